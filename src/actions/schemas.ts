import * as v from "valibot";
import { LIMITS } from "../rules/basics.ts";
import { PART_LIMITS } from "../rules/creature/parts.ts";

const TEXT_LENGTH = 500;

export const count = (max: number, min = 0) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const Whole = count(LIMITS.amount);
export const Feet = v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.amount));
export const Words = v.pipe(v.string(), v.trim(), v.maxLength(TEXT_LENGTH));
/** Whether the creature has it is for the rules to say. */
export const BodyPart = v.pipe(v.string(), v.nonEmpty(), v.maxLength(PART_LIMITS.name));
export const Place = v.object({ x: v.pipe(v.number(), v.finite()), y: v.pipe(v.number(), v.finite()) });
export const Nothing = v.object({});

export const Choices = v.object({
  specialty: v.nullable(v.string()),
  bonus: count(LIMITS.poolDice),
  penalty: count(LIMITS.poolDice),
  adrenaline: count(LIMITS.poolDice),
  without: v.array(v.string()),
});

export const Rolled = v.object({
  modifiers: v.array(
    v.object({ id: v.string(), name: v.string(), dice: v.number(), flat: v.number(), off: v.boolean() }),
  ),
  faces: v.array(v.number()),
  total: v.number(),
});
