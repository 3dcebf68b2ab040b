import * as v from "valibot";

/** The schema of a whole number within limits. */
export const wholeBetween = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
