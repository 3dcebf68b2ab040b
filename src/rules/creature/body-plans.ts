import { full, LIMITS, recordOf } from "../basics.ts";
import { hasPart, HUMAN_HIT_FACES, HUMAN_HIT_POINTS, type Bodied, type Body } from "./body.ts";
import type { Creature } from "./harm.ts";
import { PARTS, type PerPart, type StandardPart } from "./parts.ts";

export const PLANS = ["human", "beast", "winged", "crawler", "headless", "serpent", "machine", "mass"] as const;
export type Plan = (typeof PLANS)[number];

const without = (lacking: RegExp): StandardPart[] => PARTS.filter((part) => !lacking.test(part));

/** The parts that each kind of creature has. */
export const BODY_PLANS: Record<Plan, readonly StandardPart[]> = {
  human: PARTS,
  beast: without(/Arm|Hand/),
  winged: without(/Hand|Foot/),
  crawler: without(/Leg|Foot/),
  headless: without(/head|throat/),
  serpent: ["head", "throat", "torso"],
  machine: ["head", "torso"],
  mass: ["torso"],
};

/** `none` is a body like no plan. `auto` is one that was never given a plan, and is judged by its parts. */
export const PLAN_CHOICES = ["auto", ...PLANS, "none"] as const;
export type PlanChoice = (typeof PLAN_CHOICES)[number];

export interface Planned extends Bodied {
  plan?: PlanChoice;
}

/** The plan that a creature's standard parts follow, or null. A human who has lost both arms is still a human. */
export function planOf(creature: Planned): Plan | null {
  const { plan = "auto" } = creature;
  const own = PARTS.filter((part) => hasPart(creature, part));
  const fits = (one: Plan) => own.every((part) => BODY_PLANS[one].includes(part));
  if (plan === "none" || own.length === 0) return null;
  if (plan !== "auto" && fits(plan)) return plan;
  const exact = PLANS.find((one) => fits(one) && BODY_PLANS[one].length === own.length);
  return exact ?? (own.length > PARTS.length / 2 ? "human" : null);
}

/** What a human's hit points are multiplied by. */
export const TOUGHNESS = { frail: 0.5, ordinary: 1, tough: 1.5, monstrous: 3 };

/** For a blank sheet, or an aim at no one yet. */
export const unhurtHuman = (hitPoints = HUMAN_HIT_POINTS): Creature => ({
  body: bodyOf(PARTS, hitPoints, TOUGHNESS.ordinary),
  hitFaces: HUMAN_HIT_FACES,
  naturalArmor: 0,
  resistances: {},
  armor: [],
  sanity: full(0),
});

export function bodyOf(parts: readonly StandardPart[], human: PerPart, toughness: number): Body {
  return recordOf(PARTS, (part) =>
    full(parts.includes(part) ? Math.min(LIMITS.amount, Math.ceil(human[part] * toughness)) : 0),
  );
}
