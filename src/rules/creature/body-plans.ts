import { full, LIMITS, recordOf } from "../basics.ts";
import { HUMAN_HIT_FACES, HUMAN_HIT_POINTS, type Body } from "./body.ts";
import type { Creature } from "./harm.ts";
import { PARTS, type PerPart, type StandardPart } from "./parts.ts";

const without = (lacking: RegExp): StandardPart[] => PARTS.filter((part) => !lacking.test(part));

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
} satisfies Record<string, StandardPart[]>;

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
