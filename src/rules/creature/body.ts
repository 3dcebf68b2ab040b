import { SQUARE_FEET, sum, type Gauge } from "../basics.ts";

/** In the order of the location die. */
export const PARTS = [
  "head",
  "throat",
  "torso",
  "leftArm",
  "rightArm",
  "leftHand",
  "rightHand",
  "leftLeg",
  "rightLeg",
  "leftFoot",
  "rightFoot",
] as const;
export type Part = (typeof PARTS)[number];
export const isPart = (key: string): key is Part => PARTS.some((part) => part === key);
export type PerPart = Record<Part, number>;

/** A part with a maximum of 0 is one that the creature lacks. */
export type Body = Record<Part, Gauge>;

export const HANDS = ["leftHand", "rightHand"] as const;
const VITALS = ["head", "throat", "torso"] as const;
const UPPER_LIMBS = ["leftArm", "rightArm", ...HANDS] as const;
const LEGS = ["leftLeg", "rightLeg"] as const;
const LOWER_LIMBS = [...LEGS, "leftFoot", "rightFoot"] as const;

const INWARD: Partial<Record<Part, Part>> = {
  leftHand: "leftArm",
  rightHand: "rightArm",
  leftFoot: "leftLeg",
  rightFoot: "rightLeg",
  leftArm: "torso",
  rightArm: "torso",
  leftLeg: "torso",
  rightLeg: "torso",
};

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

export interface Anatomy {
  body: Body;
  hitFaces: PerPart;
}

export const isHalved = ({ value, max }: Gauge): boolean => max > 0 && value * 2 <= max;
export const isRuined = ({ value, max }: Gauge): boolean => max > 0 && value <= 0;
export const presentParts = (body: Body): Part[] => PARTS.filter((part) => body[part].max > 0);

/** A creature with no vital part goes down when nothing of it is left. */
export function isDown(body: Body): boolean {
  if (VITALS.some((part) => body[part].max > 0)) return VITALS.some((part) => isRuined(body[part]));
  return PARTS.every((part) => body[part].value <= 0);
}

/** What a part impairs once it is at half its hit points. */
export function impairmentOf(part: Part): "hands" | "legs" | null {
  if (UPPER_LIMBS.some((limb) => limb === part)) return "hands";
  return LOWER_LIMBS.some((limb) => limb === part) ? "legs" : null;
}

export function impairments(body: Body) {
  return {
    hands: UPPER_LIMBS.some((part) => isHalved(body[part])),
    legs: LOWER_LIMBS.some((part) => isHalved(body[part])),
    grip: UPPER_LIMBS.some((part) => isRuined(body[part])),
    crawling: LEGS.some((part) => isRuined(body[part])) && LEGS.every((part) => body[part].value <= 0),
  };
}
export type Impairments = ReturnType<typeof impairments>;

export function speedOf(base: number, body: Body, heavyArmor: boolean): number {
  const { legs, crawling } = impairments(body);
  const laden = Math.max(0, base - (heavyArmor ? HEAVY_ARMOR_DRAG : 0));
  const crawl = Math.min(laden, SQUARE_FEET);
  if (crawling) return crawl;
  return legs ? Math.max(crawl, Math.floor(laden / 2 / SQUARE_FEET) * SQUARE_FEET) : laden;
}

/** A base speed from which `speedOf` gives this one, for the same body. */
export const baseSpeedFor = (speed: number, body: Body): number => (impairments(body).legs ? speed * 2 : speed);

/** The whole body as one gauge, for a token's bar. It is empty when the creature is down. */
export function overallHealth(body: Body): Gauge {
  const total = (key: keyof Gauge) => sum(PARTS.map((part) => body[part][key]));
  return { value: isDown(body) ? 0 : total("value"), max: total("max") };
}

/** Where a hit on a part really lands: past ruined limbs and missing parts. */
export function landingPart(body: Body, part: Part): Part {
  const inward = INWARD[part];
  if (inward && body[part].value <= 0) return landingPart(body, inward);
  if (body[part].max > 0) return part;
  return body.torso.max > 0 ? "torso" : (PARTS.find((other) => body[other].value > 0) ?? part);
}

export const locationDie = ({ hitFaces }: Anatomy): number => PARTS.reduce((faces, part) => faces + hitFaces[part], 0);

function locatableParts({ body, hitFaces }: Anatomy): Part[] {
  return presentParts(body).filter((part) => hitFaces[part] > 0);
}

/** The part for a face of the location die, or null if the die must be rolled again. */
export function partAt({ body, hitFaces }: Anatomy, face: number): Part | null {
  let highest = 0;
  for (const part of PARTS) {
    highest += hitFaces[part];
    if (face <= highest) return body[part].max > 0 ? part : null;
  }
  return null;
}

/** Rerolling until a present part comes up, done as one roll of a die that has only those parts' faces. */
export function rerollTable(anatomy: Anatomy): Part[] {
  const table = locatableParts(anatomy).flatMap((part) => Array.from({ length: anatomy.hitFaces[part] }, () => part));
  return table.length > 0 ? table : ["torso"];
}
