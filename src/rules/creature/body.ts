import { SQUARE_FEET, sum, type Gauge } from "../basics.ts";
import { Refusal } from "../refusal.ts";
import { isStandardPart, layoutOf, ownNameOf, traitsOf, type Part, type PerPart, type Shaped } from "./parts.ts";

/** A part with a maximum of 0 is one that the creature lacks. */
export type Body = Record<Part, Gauge>;

export const HUMAN_HIT_POINTS: PerPart = {
  head: 12,
  throat: 12,
  torso: 20,
  leftArm: 10,
  rightArm: 10,
  leftHand: 6,
  rightHand: 6,
  leftLeg: 12,
  rightLeg: 12,
  leftFoot: 6,
  rightFoot: 6,
};

/** How many faces of the location die each part takes. */
export const HUMAN_HIT_FACES: PerPart = {
  head: 2,
  throat: 1,
  torso: 5,
  leftArm: 2,
  rightArm: 2,
  leftHand: 1,
  rightHand: 1,
  leftLeg: 2,
  rightLeg: 2,
  leftFoot: 1,
  rightFoot: 1,
};

export const STANDARD_SPEED = 30;
const HEAVY_ARMOR_DRAG = 5;

export interface Bodied extends Shaped {
  body: Body;
}

export interface Anatomy extends Bodied {
  hitFaces: Record<Part, number>;
}

/** A card can name a part that its creature has not got. Nothing that is done to that one lasts. */
export const gaugeOf = ({ body }: Bodied, part: Part): Gauge => body[part] ?? { value: 0, max: 0 };

export const hasPart = (creature: Bodied, part: Part): boolean => gaugeOf(creature, part).max > 0;
export const presentParts = (creature: Bodied): Part[] =>
  layoutOf(creature).parts.filter((part) => hasPart(creature, part));

/** A standard part can always be named, as a trap names it for everyone: a hit on a missing one goes inward. */
export const canBeNamed = (creature: Bodied, part: Part): boolean => hasPart(creature, part) || isStandardPart(part);

export function mustHavePart(creature: Bodied, part: Part): void {
  if (!canBeNamed(creature, part)) throw new Refusal("noSuchPart", { part: ownNameOf(creature, part) ?? part });
}

export const isHalved = ({ value, max }: Gauge): boolean => max > 0 && value * 2 <= max;
export const isRuined = ({ value, max }: Gauge): boolean => max > 0 && value <= 0;
const isPresent = ({ max }: Gauge): boolean => max > 0;
const isLeft = ({ value }: Gauge): boolean => value > 0;

/** How badly a part is hurt, as far as anyone can see. */
export type Severity = "whole" | "hurt" | "halved" | "ruined";

export function severityOf(gauge: Gauge): Severity {
  if (isRuined(gauge)) return "ruined";
  if (isHalved(gauge)) return "halved";
  return gauge.value < gauge.max ? "hurt" : "whole";
}

function first(creature: Bodied, parts: readonly Part[], test: (gauge: Gauge) => boolean): Part | undefined {
  for (const part of parts) if (test(gaugeOf(creature, part))) return part;
  return undefined;
}

const any = (creature: Bodied, parts: readonly Part[], test: (gauge: Gauge) => boolean): boolean =>
  first(creature, parts, test) !== undefined;

/** A creature with no vital part goes down when nothing of it is left. */
export function isDown(creature: Bodied): boolean {
  const { vitals, parts } = layoutOf(creature);
  let hasVitals = false;
  for (const part of vitals) {
    const gauge = gaugeOf(creature, part);
    if (isRuined(gauge)) return true;
    hasVitals ||= isPresent(gauge);
  }
  return !hasVitals && !any(creature, parts, isLeft);
}

export const hasBadHands = (creature: Bodied): boolean => any(creature, layoutOf(creature).upperLimbs, isHalved);
export const hasRuinedGrip = (creature: Bodied): boolean => any(creature, layoutOf(creature).upperLimbs, isRuined);
const hasBadLegs = (creature: Bodied): boolean => any(creature, layoutOf(creature).lowerLimbs, isHalved);

function crawls(creature: Bodied): boolean {
  const { legs } = layoutOf(creature);
  return any(creature, legs, isRuined) && !any(creature, legs, isLeft);
}

export const impairments = (creature: Bodied) => ({
  hands: hasBadHands(creature),
  legs: hasBadLegs(creature),
  grip: hasRuinedGrip(creature),
  crawling: crawls(creature),
});
export type Impairments = ReturnType<typeof impairments>;

export function speedOf(base: number, creature: Bodied, heavyArmor: boolean): number {
  const laden = Math.max(0, base - (heavyArmor ? HEAVY_ARMOR_DRAG : 0));
  if (!hasBadLegs(creature)) return laden;
  const crawl = Math.min(laden, SQUARE_FEET);
  return crawls(creature) ? crawl : Math.max(crawl, Math.floor(laden / 2 / SQUARE_FEET) * SQUARE_FEET);
}

/** A base speed from which `speedOf` gives this one, for the same body. */
export const baseSpeedFor = (speed: number, creature: Bodied): number => (hasBadLegs(creature) ? speed * 2 : speed);

/** The whole body as one gauge, for a token's bar. It is empty when the creature is down. */
export function overallHealth(creature: Bodied): Gauge {
  const total = (key: keyof Gauge) => sum(Object.values(creature.body).map((gauge) => gauge[key]));
  return { value: isDown(creature) ? 0 : total("value"), max: total("max") };
}

/** Where a hit goes when it has nowhere else to go: the torso, or what stands in for one. */
export function mainPart(creature: Bodied): Part {
  if (hasPart(creature, "torso")) return "torso";
  const { vitals, parts } = layoutOf(creature);
  return (
    first(creature, vitals, isLeft) ?? first(creature, parts, isLeft) ?? first(creature, parts, isPresent) ?? "torso"
  );
}

/** Where a hit on a part really lands: past ruined limbs and missing parts. */
export function landingPart(creature: Bodied, aimed: Part): Part {
  let part = aimed;
  // A GM can lead parts into each other in a ring.
  for (let steps = layoutOf(creature).parts.length; steps > 0; steps--) {
    const { value, max } = gaugeOf(creature, part);
    if (value > 0) return part;
    const { inward } = traitsOf(creature, part);
    if (!inward) return max > 0 ? part : mainPart(creature);
    part = inward;
  }
  return mainPart(creature);
}

/** The part itself, or for one that the creature lacks, where a hit on it would land. */
export const nearestPart = (creature: Bodied, part: Part): Part =>
  hasPart(creature, part) ? part : landingPart(creature, part);

export function locationDie(anatomy: Anatomy): number {
  let faces = 0;
  for (const part of layoutOf(anatomy).parts) faces += anatomy.hitFaces[part] ?? 0;
  return faces;
}

/** The part for a face of the location die, or null if the die must be rolled again. */
export function partAt(anatomy: Anatomy, face: number): Part | null {
  let highest = 0;
  for (const part of layoutOf(anatomy).parts) {
    highest += anatomy.hitFaces[part] ?? 0;
    if (face <= highest) return hasPart(anatomy, part) ? part : null;
  }
  return null;
}

/** Rerolling until a present part comes up, done as one roll of a die that has only those parts' faces. */
export function rerollTable(anatomy: Anatomy): Part[] {
  const table: Part[] = [];
  for (const part of presentParts(anatomy))
    for (let faces = anatomy.hitFaces[part] ?? 0; faces > 0; faces--) table.push(part);
  return table.length > 0 ? table : [mainPart(anatomy)];
}
