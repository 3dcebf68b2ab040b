import { ATTRIBUTES, LIMITS } from "./basics.ts";
import { isStandardPart, type StandardPart } from "./creature/parts.ts";
import type { HouseNumbers } from "./house.ts";

type Plain = Exclude<keyof HouseNumbers, "hitPoints">;
export type HouseField = Plain | StandardPart;

const MOST = 100;

/** The least and the most that a GM may set. */
const SPANS: Record<Plain, [number, number]> = {
  startingPoints: [0, ATTRIBUTES.length * LIMITS.score],
  sanity: [1, MOST],
  adrenaline: [0, MOST],
  slots: [0, MOST],
  spareMagazines: [0, MOST],
  startingReloads: [0, 20],
  horrorNumber: [0, MOST],
  psychosisNumber: [0, MOST],
  safeNightHitPoints: [0, MOST],
  safeNightSanity: [0, MOST],
};

export const spanOf = (field: HouseField): [number, number] =>
  isStandardPart(field) ? [1, LIMITS.amount] : SPANS[field];

export const houseValue = (house: HouseNumbers, field: HouseField): number =>
  isStandardPart(field) ? house.hitPoints[field] : house[field];

/** The one entry of the house's numbers that changes with a field. */
export function houseChange(house: HouseNumbers, field: HouseField, value: number): Partial<HouseNumbers> {
  return isStandardPart(field) ? { hitPoints: { ...house.hitPoints, [field]: value } } : { [field]: value };
}
