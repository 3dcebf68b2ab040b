import { choiceOf, diverAt, heldBy, Illegal, isOver, isSwimming, letGo } from "./dive.ts";
import type { Choice, Dive, Diver, Scene } from "./dive.ts";

export function mustBeUnderWay(dive: Dive): void {
  if (dive.phase === "setup") throw new Illegal("notBegun");
  if (isOver(dive)) throw new Illegal("over");
}

function actingDiver(dive: Dive, id: string): Diver {
  const diver = diverAt(dive, id);
  mustBeUnderWay(dive);
  if (dive.phase === "approach") throw new Illegal("approaching");
  if (!isSwimming(diver)) throw new Illegal(diver.out ? "out" : "unconscious");
  return diver;
}

/** The unconscious divers beside this one whom nobody else has chosen to tow. */
export function towable(dive: Dive, diver: Diver): Diver[] {
  const taken = (id: string) => dive.choices.some((choice) => choice.target === id && choice.diver !== diver.id);
  return dive.divers.filter(({ id, hp, out, place }) => hp === 0 && !out && place === diver.place && !taken(id));
}

/** Why a diver cannot do this from where they are, or null if they can. */
export function obstacle(dive: Dive, diver: Diver, { act, target }: Pick<Choice, "act" | "target">): string | null {
  if (act === "wait") return null;
  if (act === "search" || act === "collect") {
    if (diver.place > 0) return "notInChamber";
    return act === "search" || dive.finds.some(({ id, holder }) => id === target && !holder) ? null : "notFound";
  }
  if (act === "back" && diver.place === 0) return "inChamber";
  return !target || towable(dive, diver).some(({ id }) => id === target) ? null : "cannotTow";
}

/** What a diver has chosen, without a tow that is no longer possible, as when the towed diver has come round. */
export function standingChoice(dive: Dive, diver: Diver): Choice | undefined {
  const choice = choiceOf(dive, diver);
  return choice && obstacle(dive, diver, choice) === "cannotTow" ? { ...choice, target: "" } : choice;
}

export const undecided = (dive: Dive): Diver[] =>
  dive.divers.filter((diver) => isSwimming(diver) && !choiceOf(dive, diver));

export function choose({ dive, beats }: Scene, choice: Choice): void {
  const diver = actingDiver(dive, choice.diver);
  if (choiceOf(dive, diver)) throw new Illegal("twice");
  const reason = obstacle(dive, diver, choice);
  if (reason) throw new Illegal(reason);
  const aimless = choice.act === "search" || choice.act === "wait";
  dive.choices.push({ ...choice, target: aimless ? "" : choice.target });
  beats.push({ kind: "ready", diver });
}

export function withdraw({ dive, beats }: Scene, id: string): void {
  const diver = actingDiver(dive, id);
  if (!choiceOf(dive, diver)) throw new Illegal("noChoice");
  dive.choices = dive.choices.filter((choice) => choice.diver !== id);
  beats.push({ kind: "withdrew", diver });
}

/** Costs no action. */
export function drop(scene: Scene, id: string, object: string): void {
  const diver = actingDiver(scene.dive, id);
  const find = heldBy(scene.dive, diver).find((held) => held.id === object);
  if (!find) throw new Illegal("notHeld");
  letGo(scene, diver, find);
}
