import type { Gauge } from "../basics.ts";

export const AILMENTS = ["fear", "psychosis", "insanity"] as const;
export type Ailment = (typeof AILMENTS)[number];

/** Each ailment holds at this Sanity or less. */
export const AILMENT_LINES: Record<Ailment, number> = { fear: 5, psychosis: 2, insanity: 0 };

/** In the order of the d12. */
export const FEARS = [
  "darkness",
  "blood",
  "mirrors",
  "water",
  "confinement",
  "solitude",
  "machines",
  "fire",
  "corpses",
  "vermin",
  "voices",
  "eyes",
] as const;

export const HORROR = { attribute: "willpower" } as const;
export const PSYCHOSIS = { attribute: "willpower", purpose: "psychosis" } as const;

export const PSYCHOSIS_DIE = 6;
export const PSYCHOSIS_DAMAGE = 1;
export const ALLY_NEAR_DAMAGE = 2;

/** A creature whose maximum is 0 has no mind to lose. */
export function ailmentsOf({ value, max }: Gauge): Ailment[] {
  return max > 0 && value <= AILMENT_LINES.fear ? AILMENTS.filter((ailment) => value <= AILMENT_LINES[ailment]) : [];
}

export const horrorLoss = (cost: number, resisted: boolean): number => (resisted ? Math.floor(cost / 2) : cost);

/** Whether the d6 at the start of a psychotic's turn calls for a Willpower check. */
export const psychosisStirs = (face: number): boolean => face === 1;
