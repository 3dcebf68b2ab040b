import { exitOf, heldBy, type Diver, type Position, type Scene } from "./dive.ts";
import type { Numbers } from "./tables.ts";

/** A group of more than this has its move told in one line. */
const FEW = 4;

/** The faces of the GM's die. Each diver has so many in a row, and the last of those is theirs. */
export const burstDieOf = ({ dive, numbers }: Position): number => numbers.burstFaces * dive.divers.length;

/** The index of the diver to whom a face of the GM's die gives a burst, or -1. */
export const burstFor = ({ burstFaces }: Numbers, face: number): number =>
  face % burstFaces === 0 ? face / burstFaces - 1 : -1;

export function modifierOf({ dive, numbers }: Position, diver: Diver, towing = false): number {
  return diver.modifier - numbers.weight * heldBy(dive, diver).length - (towing ? numbers.towing : 0);
}

/** `boost` is what a burst of strength and the trap multiply the dice by, and otherwise 1. */
export function strokeOf(first: number, multiplier: number, boost: number, modifier: number): number {
  return first * multiplier * boost + modifier;
}

export interface Swimmer {
  diver: Diver;
  towed?: Diver;
}

/** The place of the nearest unconscious diver behind a group that has turned back with a hand free. */
function friendBehind({ dive }: Position, group: Swimmer[], from: number): number | undefined {
  if (dive.phase !== "dive" || group.every(({ towed }) => towed)) return undefined;
  const places = dive.divers.filter(({ hp, out, place }) => hp === 0 && !out && place < from).map(({ place }) => place);
  return places.length > 0 ? Math.max(...places) : undefined;
}

/** Moves divers from one place by the sum of their rolls. Heading in, a negative sum only gets them nowhere. */
export async function swim(scene: Scene, group: Swimmer[], heading: "out" | "in", surge = 1): Promise<void> {
  const { numbers, beats } = scene;
  let distance = 0;
  for (const { diver, towed } of group) {
    const [first, second] = [await scene.roll(numbers.moveDie), await scene.roll(numbers.current.length)];
    const [boost, modifier] = [surge * (diver.burst ? numbers.burst : 1), modifierOf(scene, diver, Boolean(towed))];
    const multiplier = numbers.current[second - 1] ?? 1;
    const total = strokeOf(first, multiplier, boost, modifier);
    diver.burst = false;
    distance += total;
    const sum = [
      `${first} × ${multiplier}`,
      boost !== 1 && `× ${boost}`,
      modifier && `${modifier > 0 ? "+" : "-"} ${Math.abs(modifier)}`,
    ];
    const working = `${sum.filter(Boolean).join(" ")} = ${total}`.replaceAll("-", "−");
    beats.push({ kind: "stroke", diver, values: { first, second, working } });
  }

  const exit = exitOf(scene);
  const from = group[0]?.diver.place ?? 0;
  const friend = heading === "in" ? friendBehind(scene, group, from) : undefined;
  const aim = heading === "out" ? from + distance : from - Math.max(0, distance);
  const place = Math.max(friend ?? 0, Math.min(exit, aim));
  const kind = place === from ? "stalled" : heading === "in" ? "deeper" : place < from ? "dragged" : "advanced";
  if (group.length > FEW) beats.push({ kind: `group.${kind}`, values: { count: group.length, place, exit } });
  for (const { diver, towed } of group) {
    diver.place = place;
    if (group.length <= FEW) beats.push({ kind, diver, values: { place, exit } });
    if (place === friend && !towed) beats.push({ kind: "reached", diver });
    if (!towed) continue;
    towed.place = place;
    beats.push({ kind: "towed", diver: towed });
  }
}
