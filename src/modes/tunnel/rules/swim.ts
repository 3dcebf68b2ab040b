import { exitOf, heldBy, type Diver, type Position, type Scene } from "./dive.ts";

/** What each face of the second die does to the first. */
export const CURRENT = [3, 2, 2, 2, 2, 1, 1, 1, 0, -1] as const;

export function modifierOf({ dive, numbers }: Position, diver: Diver, towing = false): number {
  return diver.modifier - numbers.weight * heldBy(dive, diver).length - (towing ? numbers.towing : 0);
}

/** `boost` is 2 for a burst of strength or the trap, and otherwise 1. */
export function strokeOf(first: number, second: number, boost: number, modifier: number): number {
  return first * (CURRENT[second - 1] ?? 1) * boost + modifier;
}

export interface Swimmer {
  diver: Diver;
  towed?: Diver;
}

/** Moves divers from one place by the sum of their rolls. Heading in, a negative sum only gets them nowhere. */
export async function swim(scene: Scene, group: Swimmer[], heading: "out" | "in", surge = 1): Promise<void> {
  let distance = 0;
  for (const { diver, towed } of group) {
    const [first, second] = [await scene.roll(scene.numbers.moveDie), await scene.roll(CURRENT.length)];
    const [boost, modifier] = [surge * (diver.burst ? 2 : 1), modifierOf(scene, diver, Boolean(towed))];
    const total = strokeOf(first, second, boost, modifier);
    diver.burst = false;
    distance += total;
    const factor = CURRENT[second - 1] ?? 1;
    const sum = [
      `${first} × ${factor}`,
      boost > 1 && `× ${boost}`,
      modifier && `${modifier > 0 ? "+" : "-"} ${Math.abs(modifier)}`,
    ];
    const working = `${sum.filter(Boolean).join(" ")} = ${total}`.replaceAll("-", "−");
    scene.beats.push({ kind: "stroke", diver, values: { first, second, working } });
  }

  const exit = exitOf(scene);
  for (const { diver, towed } of group) {
    const from = diver.place;
    diver.place = Math.max(0, Math.min(exit, heading === "out" ? from + distance : from - Math.max(0, distance)));
    const way = heading === "in" ? "deeper" : diver.place < from ? "dragged" : "advanced";
    const values = { place: diver.place, exit };
    scene.beats.push({ kind: diver.place === from ? "stalled" : way, diver, values });
    if (!towed) continue;
    towed.place = diver.place;
    scene.beats.push({ kind: "towed", diver: towed });
  }
}
