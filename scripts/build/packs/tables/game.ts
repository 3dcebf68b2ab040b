import { sum } from "../../../../src/rules/basics.ts";
import { HUMAN_HIT_FACES, HUMAN_HIT_POINTS } from "../../../../src/rules/creature/body.ts";
import { PARTS } from "../../../../src/rules/creature/parts.ts";
import { TARGET_PRESETS } from "../../../../src/rules/dice/check.ts";
import { successChance } from "../../../../src/rules/dice/odds.ts";
import { FEARS } from "../../../../src/rules/creature/sanity.ts";
import { english } from "../words.ts";
import type { Table } from "./shelf.ts";

const SCORES = [1, 2, 3, 4, 5, 6];

function faces(index: number): string {
  const upTo = (count: number) => sum(PARTS.slice(0, count).map((part) => HUMAN_HIT_FACES[part]));
  return [...new Set([upTo(index) + 1, upTo(index + 1)])].join("–");
}

/** Rounding never turns a chance into a certainty. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return rounded === 100 && chance < 1 ? "over 99%" : `${rounded}%`;
}

/** The tables that are drawn from the rules' own code. */
export const GAME_TABLES: Record<string, () => Table> = {
  body: () => [
    ["Part", "HP", "d20"],
    ...PARTS.map((part, index) => [english(`Part.${part}`), HUMAN_HIT_POINTS[part], faces(index)]),
  ],
  fears: () => [["d12", "Fear"], ...FEARS.map((fear, index) => [index + 1, english(`Fear.${fear}`)])],
  chances: () => [
    ["Dice", ...TARGET_PRESETS.map((number) => `Needs ${number}`)],
    ...SCORES.map((plus) => [
      `${plus}d4`,
      ...TARGET_PRESETS.map((number) => percent(successChance({ plus, minus: 0, flat: 0 }, number))),
    ]),
  ],
};
