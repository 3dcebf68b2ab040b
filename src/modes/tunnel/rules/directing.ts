import { approachStep, submerge, takeBreath } from "./approach.ts";
import { mustBeUnderWay } from "./choices.ts";
import { diverAt, exitOf, heldBy, Illegal, letGo, type Diver, type Scene } from "./dive.ts";
import { playRound } from "./round.ts";
import { DIVER_NUMBERS } from "./tables.ts";

// What only the GM does.

const MOST_DIVERS = 24;

function newDiver(id: string, name: string, hp: number): Diver {
  return { id, name, hp, air: null, place: 0, modifier: 0, burst: false, out: false, kept: [] };
}

/** A latecomer to the approach starts with the hindmost; any other, in the chamber. */
export async function addDiver(scene: Scene, id: string, name: string): Promise<void> {
  const { dive, numbers } = scene;
  if (dive.divers.some((diver) => diver.id === id)) throw new Illegal("alreadyDiver", { name });
  if (dive.divers.length >= MOST_DIVERS) throw new Illegal("tooMany", { limit: MOST_DIVERS });
  const diver = newDiver(id, name, numbers.hp);
  if (dive.phase === "approach") diver.place = Math.max(0, ...dive.divers.map(({ place }) => place));
  dive.divers.push(diver);
  scene.beats.push({ kind: "joined", diver });
  if (dive.phase === "dive") await takeBreath(scene, diver);
}

export function removeDiver(scene: Scene, id: string): void {
  const { dive } = scene;
  const diver = diverAt(dive, id);
  scene.beats.push({ kind: "gone", diver });
  for (const find of heldBy(dive, diver)) letGo(scene, diver, find);
  dive.divers = dive.divers.filter((other) => other !== diver);
  dive.choices = dive.choices.filter((choice) => choice.diver !== id);
}

export function mustBeWithin(value: number | null, { min, max }: { min: number; max: number }): number {
  if (value === null || !Number.isInteger(value) || value < min || value > max)
    throw new Illegal("badNumber", { min, max });
  return value;
}

const isDiverNumber = (field: string): field is keyof typeof DIVER_NUMBERS => Object.hasOwn(DIVER_NUMBERS, field);

/** Breath may be left blank until the dive, to be rolled then. A burst is 1 or 0. */
export function editDiver(scene: Scene, id: string, field: string, value: number | null): void {
  const diver = diverAt(scene.dive, id);
  if (diver.out) throw new Illegal("out");
  if (field === "burst") diver.burst = Boolean(value);
  else if (field === "air" && value === null && scene.dive.phase !== "dive") diver.air = null;
  else if (field === "place") diver.place = mustBeWithin(value, { min: 0, max: exitOf(scene) });
  else if (isDiverNumber(field)) diver[field] = mustBeWithin(value, DIVER_NUMBERS[field]);
  else throw new Illegal("noSuchNumber");
  scene.beats.push({ kind: "edited", diver });
  if (diver.hp === 0) for (const find of heldBy(scene.dive, diver)) letGo(scene, diver, find);
}

/** `where` is "hidden", "found", or the diver who is to carry it. */
export function placeObject({ dive, objects, beats }: Scene, id: string, where: string): void {
  if (!objects.some((object) => object.id === id)) throw new Illegal("notFound");
  const diver = where === "hidden" || where === "found" ? undefined : diverAt(dive, where);
  if (diver?.out) throw new Illegal("out");
  if (diver?.hp === 0) throw new Illegal("unconscious");
  dive.finds = dive.finds.filter((find) => find.id !== id);
  if (where !== "hidden") dive.finds.push({ id, holder: diver?.id ?? "", progress: 0 });
  beats.push(where === "hidden" ? { kind: "stirred" } : { kind: diver ? "freed" : "found", diver, object: id });
}

export async function begin(scene: Scene, withApproach: boolean): Promise<void> {
  const { dive } = scene;
  if (dive.phase !== "setup") throw new Illegal("begun");
  if (dive.divers.length === 0) throw new Illegal("noDivers");
  dive.party = dive.divers.length;
  if (!withApproach) return submerge(scene);
  dive.phase = "approach";
  for (const diver of dive.divers) diver.place = exitOf(scene);
  scene.beats.push({ kind: "entered" });
}

/** The next step of the approach, or the round as it has been chosen so far. */
export function advance(scene: Scene): Promise<void> {
  mustBeUnderWay(scene.dive);
  return scene.dive.phase === "approach" ? approachStep(scene) : playRound(scene);
}

/** The same divers, fresh, with whatever is left hidden again. */
export function reset({ dive, numbers, beats }: Scene): void {
  const divers = dive.divers.map(({ id, name }) => newDiver(id, name, numbers.hp));
  Object.assign(dive, { phase: "setup", round: 0, party: 0, searched: 0, divers, finds: [], choices: [] });
  beats.push({ kind: "reset" });
}
