import { LIMITS, SQUARE_FEET } from "../rules/basics.ts";
import { parseDamage } from "../rules/dice/damage.ts";

export const { fields } = foundry.data;

type Initial = number | (() => number);

export function whole(initial: Initial, min = 0, max: number = LIMITS.amount) {
  return new fields.NumberField({ required: true, nullable: false, integer: true, min, max, initial });
}

export function gauge(initial: Initial) {
  return new fields.SchemaField({ value: whole(initial), max: whole(initial) });
}

export const feet = (initial = SQUARE_FEET) => whole(initial);
export const flag = (initial = false) => new fields.BooleanField({ required: true, initial });
export const text = () => new fields.StringField({ required: true, nullable: false, blank: true, initial: "" });
export const html = () => new fields.HTMLField({ required: true, nullable: false, blank: true, initial: "" });

export function choice<const Choice extends string>(choices: readonly Choice[], initial: NoInfer<Choice>) {
  type Options = { required: true; nullable: false; blank: false; choices: string[]; initial: string };
  return new fields.StringField<Options, Choice, Choice, Choice>({
    required: true,
    nullable: false,
    blank: false,
    choices: [...choices],
    initial,
  });
}

/** Kept as it was typed, and read by the rules. */
export function damage(initial: string) {
  return new fields.StringField({
    required: true,
    nullable: false,
    blank: false,
    initial,
    validate: (typed: unknown) => typeof typed === "string" && parseDamage(typed) !== null,
    validationError: "is not damage such as 7, d6, 2d8 + 1 or 6-10",
  });
}

/** Plain data whose shape is ours to keep right, since Foundry checks only that it is an object. */
export function record<Shape extends Record<string, unknown> = Record<string, unknown>>() {
  return new fields.ObjectField<{ required: true }, Shape, Shape, Shape>({ required: true });
}
