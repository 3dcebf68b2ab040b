import * as v from "valibot";
import { LIMITS } from "../rules/basics.ts";
import { PART_LIMITS } from "../rules/creature/parts.ts";
import { wholeBetween } from "../rules/whole.ts";

const TEXT_LENGTH = 500;

export const Whole = wholeBetween(0, LIMITS.amount);
export const Feet = v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.amount));
export const Words = v.pipe(v.string(), v.trim(), v.maxLength(TEXT_LENGTH));
/** Whether the creature has it is for the rules to say. */
export const BodyPart = v.pipe(v.string(), v.nonEmpty(), v.maxLength(PART_LIMITS.name));
export const Place = v.object({ x: v.pipe(v.number(), v.finite()), y: v.pipe(v.number(), v.finite()) });
export const Nothing = v.object({});

export const Choices = v.object({
  specialty: v.nullable(v.string()),
  bonus: wholeBetween(0, LIMITS.poolDice),
  penalty: wholeBetween(0, LIMITS.poolDice),
  adrenaline: wholeBetween(0, LIMITS.poolDice),
  without: v.array(v.string()),
});

export const Rolled = v.object({
  modifiers: v.array(
    v.object({ id: v.string(), name: v.string(), dice: v.number(), flat: v.number(), off: v.boolean() }),
  ),
  faces: v.array(v.number()),
  total: v.number(),
});
