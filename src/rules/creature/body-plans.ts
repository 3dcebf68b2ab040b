import { full, LIMITS, recordOf } from "../basics.ts";
import { PARTS, type Body, type Part, type PerPart } from "./body.ts";

const without = (lacking: RegExp): Part[] => PARTS.filter((part) => !lacking.test(part));

/** The parts that each kind of creature has. */
export const BODY_PLANS = {
  human: [...PARTS],
  beast: without(/Arm|Hand/),
  winged: without(/Hand|Foot/),
  crawler: without(/Leg|Foot/),
  headless: without(/head|throat/),
  serpent: ["head", "throat", "torso"],
  machine: ["head", "torso"],
  mass: ["torso"],
} satisfies Record<string, Part[]>;

/** What a human's hit points are multiplied by. */
export const TOUGHNESS = { frail: 0.5, ordinary: 1, tough: 1.5, monstrous: 3 };

export function bodyOf(parts: readonly Part[], human: PerPart, toughness: number): Body {
  return recordOf(PARTS, (part) =>
    full(parts.includes(part) ? Math.min(LIMITS.amount, Math.ceil(human[part] * toughness)) : 0),
  );
}
