import { Library } from "../../../scripts/build/packs/library.ts";
import { checked } from "../../../scripts/build/packs/validate.ts";
import { ATTRIBUTES, recordOf } from "../../../src/rules/basics.ts";
import { HUMAN_HIT_FACES, HUMAN_HIT_POINTS } from "../../../src/rules/creature/body.ts";
import { PARTS } from "../../../src/rules/creature/parts.ts";
import { configOf } from "../../../table/data/host.ts";

export const library = new Library();
export const SEEDED = { seed: 117, numRuns: 200 };

function packed(key, type) {
  const { documentClass } = configOf("Item");
  return new documentClass(checked("Item", library.find("Item", key, type))).system;
}

export const keysOf = (type) => library.all("Item", type).map(({ system }) => system.key);
export const firearm = (key) => packed(key, "firearm").weapon;
export const melee = (key) => packed(key, "melee").weapon;
export const armor = (key) => packed(key, "armor").armor;

/** One full reload for a firearm. */
export function spareFor(key) {
  const { rounds, loose } = packed(packed(key, "firearm").ammunition, "ammunition");
  return { rounds: { ...rounds }, loose };
}

/** `left` gives the hit points of wounded parts, and null for parts that are missing. */
export function bodyWith(left = {}) {
  return recordOf(PARTS, (part) =>
    left[part] === null
      ? { value: 0, max: 0 }
      : { value: left[part] ?? HUMAN_HIT_POINTS[part], max: HUMAN_HIT_POINTS[part] },
  );
}

export function human({ wearing = [], left, sanity = 10, naturalArmor = 0 } = {}) {
  const worn = wearing.map(armor);
  return {
    body: bodyWith(left),
    hitFaces: HUMAN_HIT_FACES,
    naturalArmor,
    armor: worn,
    resistances: {},
    sanity: { value: sanity, max: 10 },
  };
}

export function roller(scores = {}, rest = {}) {
  return {
    attributes: recordOf(ATTRIBUTES, (attribute) => scores[attribute] ?? 0),
    bonusDice: recordOf(ATTRIBUTES, () => 0),
    body: bodyWith(),
    sanity: { value: 10, max: 10 },
    fear: { present: false },
    conditions: [],
    specialties: [],
    boosts: [],
    ...rest,
  };
}

export const specialty = (purpose, key = purpose) => ({ key, name: key, modifier: 3, purpose });
