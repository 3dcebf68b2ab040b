import { expect, test } from "vitest";
import { english, inEnglish } from "../../../scripts/build/packs/words.ts";
import { ACCESS_LEVELS, ATTRIBUTES } from "../../../src/rules/basics.ts";
import { AWARD_KINDS } from "../../../src/rules/campaign/awards.ts";
import { COVERS, FIRE_MODES } from "../../../src/rules/combat/weapon.ts";
import { PLANS } from "../../../src/rules/creature/body-plans.ts";
import { SIZES } from "../../../src/rules/creature/carrying.ts";
import { CONDITIONS } from "../../../src/rules/creature/conditions.ts";
import { IMPAIRS } from "../../../src/rules/creature/parts.ts";
import { AILMENTS, FEARS } from "../../../src/rules/creature/sanity.ts";
import { PURPOSES } from "../../../src/rules/dice/check.ts";
import { AIMS, USUAL_AIMS } from "../../../src/rules/forecast/setup.ts";
import { COUNTINGS } from "../../../src/rules/house.ts";
import { SENSES } from "../../../src/rules/powers/power.ts";
import { DOOR_SWITCHES, FILE_KINDS, LIGHT_SWITCHES } from "../../../src/rules/terminal/terminal.ts";

test.each([
  ["Access", 7, ACCESS_LEVELS],
  ["Ailment", 3, AILMENTS],
  ["Anatomy.Impairs", 3, IMPAIRS],
  ["Attribute", 6, ATTRIBUTES],
  ["Award.kind", 3, AWARD_KINDS],
  ["Cover", 3, COVERS],
  ["Fear", 12, FEARS],
  ["FireMode", 5, FIRE_MODES],
  ["Forecast.Aim", 3, [...AIMS, ...Object.values(USUAL_AIMS)]],
  ["QuickNpc.Plan", 8, PLANS],
  ["Sense", 5, SENSES],
  ["Settings.counting", 2, COUNTINGS],
  ["Size", 3, SIZES],
  ["SpecialtyUse", 5, PURPOSES],
  ["Terminal.kind", 3, FILE_KINDS],
  ["Terminal.switch", 7, [...DOOR_SWITCHES, ...LIGHT_SWITCHES]],
])("each choice of %s has words of its own, %i in all", (group, count, choices) => {
  expect(new Set(choices.map((choice) => english(`${group}.${choice}`))).size).toBe(count);
});

test("each condition has its name and a picture of its own, and a fire says how it is ended", () => {
  const rules = Object.values(CONDITIONS);
  expect(rules.map(({ name }) => inEnglish(name).toLowerCase())).toEqual(Object.keys(CONDITIONS));
  expect(new Set(rules.map(({ img }) => img).filter((img) => img.endsWith(".svg"))).size).toBe(6);
  expect(inEnglish(CONDITIONS.burning.escapeLabel)).toMatch(/put/i);
});
