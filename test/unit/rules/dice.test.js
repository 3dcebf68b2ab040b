import { describe, expect, test } from "vitest";
import { canonical, isSame } from "../../../src/rules/basics.ts";
import { profileAt } from "../../../src/rules/combat/weapon.ts";
import { amountText, parseAmount, rollAmount } from "../../../src/rules/dice/amount.ts";
import {
  compareInitiative,
  isAutomatic,
  NO_CHOICES,
  pushedModifiers,
  rollModifiers,
} from "../../../src/rules/dice/check.ts";
import { damageFormula, parseDamage } from "../../../src/rules/dice/damage.ts";
import { diceDistribution } from "../../../src/rules/dice/distribution.ts";
import { attackOdds } from "../../../src/rules/dice/odds.ts";
import { poolFormula, poolOf } from "../../../src/rules/dice/pool.ts";
import { rolledWith, rollPool } from "../../../src/rules/dice/rolling.ts";
import { DEFAULT_RULINGS } from "../../../src/rules/house.ts";
import { refusal } from "./game.js";
import { bodyWith, firearm, human, melee, roller, specialty } from "./support.js";

const showing =
  (...faces) =>
  () =>
    faces.shift();

describe("a roll's modifiers", () => {
  const burdened = (more) =>
    roller(
      { manpower: 3 },
      {
        specialties: [specialty("melee", "Boxing")],
        boosts: [
          { key: "glove", name: "Glove", attribute: "manpower", dice: 2 },
          { key: "hat", name: "Hat", attribute: "agility", dice: 1 },
        ],
        bonusDice: { manpower: -3 },
        body: bodyWith({ leftHand: 3 }),
        sanity: { value: 5, max: 10 },
        fear: { present: true },
        conditions: [{ key: "blinded" }, { key: "petrified" }],
        ...more,
      },
    );
  const CHOICES = { ...NO_CHOICES, adrenaline: 1, bonus: 4, penalty: 2 };
  const blow = (choices, more) =>
    rollModifiers(burdened(more), { attribute: "manpower", purpose: "melee" }, { ...CHOICES, ...choices });
  const ids = (modifiers) => modifiers.map(({ id }) => id);

  test("each have a name, and come in the order that the card shows", () => {
    expect(blow().map(({ id, name, dice, flat }) => [id, name, dice, flat])).toEqual([
      ["score", "", 3, 0],
      ["specialty", "Boxing", 0, 3],
      ["gear:glove", "Glove", 2, 0],
      ["effects", "", -3, 0],
      ["hands", "", -1, 0],
      ["fear", "", -1, 0],
      ["condition:blinded", "", -2, 0],
      ["adrenaline", "", 1, 0],
      ["bonus", "", 4, 0],
      ["penalty", "", -2, 0],
    ]);
    expect(ids(rollModifiers(roller({ charisma: 2 }), { attribute: "charisma" }))).toEqual(["score"]);
  });

  test("can be switched off one by one, if they are automatic", () => {
    const modifiers = blow({ without: ["fear", "gear:glove", "score", "penalty"] });
    expect(ids(modifiers.filter(({ off }) => off))).toEqual(["gear:glove", "fear"]);
    expect(ids(modifiers.filter((one) => !isAutomatic(one)))).toEqual([
      "score",
      "specialty",
      "adrenaline",
      "bonus",
      "penalty",
    ]);
    expect(poolOf(modifiers)).toEqual({ plus: 8, minus: 8, flat: 3 });
  });

  test("count a fear only while it is present and Sanity is 5 or less", () => {
    const afraid = (more) => ids(blow({}, more)).includes("fear");
    expect([{ fear: { present: false } }, { sanity: { value: 6, max: 10 } }].map(afraid)).toEqual([false, false]);
  });

  test.each([
    ["ranged", 2],
    ["melee", 2],
    ["dodge", 3],
    ["psychosis", 0],
    [undefined, 0],
  ])("for the purpose %s cost the blind and grabbed %i dice", (purpose, minus) => {
    const hindered = roller({}, { conditions: [{ key: "blinded" }, { key: "grabbed" }] });
    expect(poolOf(rollModifiers(hindered, { attribute: "agility", purpose })).minus).toBe(minus);
  });

  test("lose only their adrenaline when the check is pushed", () => {
    expect(pushedModifiers(blow())).toEqual(blow({ adrenaline: 0 }));
  });

  test("add the first faces, and subtract the rest", () => {
    const modifiers = rollModifiers(roller({ charisma: 2 }), { attribute: "charisma" }, { ...NO_CHOICES, penalty: 2 });
    expect(rolledWith(showing(4, 3, 2, 1), rollPool(modifiers))).toEqual({ modifiers, faces: [4, 3, 2, 1], total: 4 });
  });
});

test("initiative has one order, whichever two are compared first", () => {
  const order = [
    { id: "d", initiative: 15, agility: 0 },
    { id: "e", initiative: 9, agility: 3 },
    { id: "a", initiative: 9, agility: 2 },
    { id: "b", initiative: 9, agility: 2 },
    { id: "f", initiative: -1, agility: 5 },
    { id: "c", initiative: null, agility: 9 },
  ];
  for (const [index, earlier] of order.entries())
    for (const later of order.slice(index + 1))
      expect([compareInitiative(earlier, later), compareInitiative(later, earlier)].map(Math.sign)).toEqual([-1, 1]);
});

describe("an amount", () => {
  test.each([
    [-4, [], -4, "4"],
    ["+3", [], 3, "3"],
    ["  − 2", [], -2, "2"],
    ["2D6+1", [3, 5], 9, "2d6 + 1"],
    ["-d4 + 1", [3], -2, "1d4 - 1"],
    ["-1d4 - 2", [3], -5, "1d4 + 2"],
    ["2-5", [3], 4, "2-5"],
    ["-2-5", [3], -4, "2-5"],
  ])("of %j with the faces %j is %i, and is told as %j", (amount, faces, total, text) => {
    expect([rolledWith(showing(...faces), rollAmount(amount)), amountText(amount)]).toEqual([{ faces, total }, text]);
  });

  test("that cannot be read is refused by name, and told as it was written", () => {
    expect([parseAmount("dozens"), amountText("dozens")]).toEqual([null, "dozens"]);
    expect(refusal(() => rollAmount("dozens").next())).toEqual(["badValue", { field: "amount", value: "dozens" }]);
  });

  test("with no dice throws none, and dice have no name unless they are given one", () => {
    expect(rollAmount("7").next()).toEqual({ done: true, value: { faces: [], total: 7 } });
    expect(rollAmount("2d6 + 1").next().value).toEqual({ name: "", faces: 6, plus: 2, minus: 0, flat: 1 });
  });
});

describe("damage", () => {
  test.each([
    ["7", "7"],
    ["12d10   +  25", "12d10 + 25"],
    ["10 - 12", "1d3 + 9"],
    ["50d100+9999", "50d100 + 9999"],
    ["1d1", "1d1"],
  ])("%j is written %j", (typed, formula) => expect(damageFormula(parseDamage(typed))).toBe(formula));

  test.each(["51d6", "1d101", "1d6+10000", "1d6-10000", "x2d6"])("%j is refused", (typed) => {
    expect(parseDamage(typed)).toBeNull();
  });
});

test("a pool of no dice is its number", () => expect(poolFormula({ plus: 0, minus: 0, flat: 3 })).toBe("3"));

test("2d2 + 1 is 3, 4 or 5", () => {
  expect(diceDistribution(2, 2, 1)).toEqual({ least: 3, chances: [0.25, 0.5, 0.25] });
});

describe("the odds of one d4 at a torso with no armor", () => {
  const odds = (weapon, feet, flat = 0) =>
    attackOdds({
      weapon,
      profile: profileAt(weapon, feet, DEFAULT_RULINGS),
      pool: { plus: 1, minus: 0, flat },
      part: "torso",
      target: human(),
      dodge: null,
    });

  test("with a pistol that needs a 2", () => {
    expect(odds(firearm("pistol"), 15)).toEqual({
      targetNumber: 2,
      miss: 0.25,
      randomPart: 0.25,
      chosenPart: 0.5,
      expectedDamage: expect.closeTo(3),
    });
  });

  test.each([
    [6, (5 * 5 + 30) / 6],
    [1, 5],
  ])("with a Pepperbox that holds %i, which all fire one time in six", (value, mean) => {
    expect(odds({ ...firearm("pepperbox"), loaded: { value, max: 6 } }, 10).expectedDamage).toBeCloseTo(mean);
  });

  test("with a rocket that needs a 7, and still catches its target from 5 squares off", () => {
    expect(odds(firearm("rpg"), 65)).toMatchObject({ miss: 1, expectedDamage: expect.closeTo(13 * 0.75) });
  });

  test("with a spear, whose totals of 3 to 6 deal 6 to 9", () => {
    expect(odds(melee("spear"), 5, 2).expectedDamage).toBeCloseTo(7.5);
  });
});

test("data is the same whatever order its keys are in, but not its lists", () => {
  expect(canonical({ b: [2, 1], c: null, a: { z: "text", y: 0 } })).toBe('{"a":{"y":0,"z":"text"},"b":[2,1],"c":null}');
  expect([
    isSame({ a: 1, b: 2 }, { b: 2, a: 1 }),
    isSame([1, 2], [2, 1]),
    isSame(null, NaN),
    isSame(NaN, null),
  ]).toEqual([true, false, false, false]);
});

test("only a blast can hurt with a miss", () => {
  const weapon = { ...firearm("pistol"), radius: 25 };
  const profile = profileAt(weapon, 15, DEFAULT_RULINGS);
  const question = { weapon, profile, pool: { plus: 1, minus: 0, flat: 0 }, part: "torso", dodge: null };
  expect(attackOdds({ ...question, target: human({ naturalArmor: 1 }) }).expectedDamage).toBeCloseTo(0.75 * 3);
});
