import { describe, expect, test } from "vitest";
import { DODGE } from "../../../src/rules/combat/weapon.ts";
import { isDown, landingPart, locationDie, partAt, rerollTable, speedOf } from "../../../src/rules/creature/body.ts";
import { PARTS } from "../../../src/rules/creature/parts.ts";
import { displacedBy, strike } from "../../../src/rules/creature/harm.ts";
import { ailmentsOf, horrorLoss } from "../../../src/rules/creature/sanity.ts";
import { compareInitiative, initiativeBonus, NO_CHOICES, rollModifiers } from "../../../src/rules/dice/check.ts";
import { poolOf } from "../../../src/rules/dice/pool.ts";
import { armor, bodyWith, human, roller, specialty } from "./support.js";

describe("the body", () => {
  test("the location die follows the table", () => {
    const target = human();
    const lastFaces = PARTS.map((part) =>
      Array.from({ length: 21 }, (_, face) => partAt(target, face)).lastIndexOf(part),
    );
    expect([locationDie(target), lastFaces]).toEqual([20, [2, 3, 8, 10, 12, 13, 14, 16, 18, 19, 20]]);
  });

  test("a missing part is rolled again", () => {
    const headless = human({ left: { head: null } });
    expect(partAt(headless, 1)).toBeNull();
    expect(rerollTable(headless)).toHaveLength(18);
    expect(rerollTable(headless)).not.toContain("head");
  });

  test.each([
    ["leftHand", { leftHand: 0 }, "leftArm"],
    ["leftHand", { leftHand: 0, leftArm: 0 }, "torso"],
    ["rightFoot", { rightFoot: 0 }, "rightLeg"],
    ["rightFoot", { rightLeg: 0 }, "rightFoot"],
    ["head", { head: null }, "torso"],
  ])("a hit on %s with %j lands on %s", (part, left, landing) => {
    expect(landingPart(human({ left }), part)).toBe(landing);
  });

  test("only a vital part at 0 is down", () => {
    expect(PARTS.filter((part) => isDown(human({ left: { [part]: 0 } })))).toEqual(["head", "throat", "torso"]);
    expect(isDown(human({ left: { throat: null } }))).toBe(false);
  });

  test.each([
    [30, { leftLeg: 7 }, false, 30],
    [30, {}, true, 25],
    [30, { leftLeg: 6 }, false, 15],
    [30, { leftLeg: 6, rightFoot: 0 }, true, 10],
    [30, { leftLeg: 0, rightLeg: 0 }, false, 5],
    [30, { leftLeg: 0, rightLeg: null }, false, 5],
    [30, { leftLeg: null, rightLeg: null }, false, 30],
    [5, { leftLeg: 6 }, false, 5],
    [0, { leftLeg: 0, rightLeg: 0 }, false, 0],
  ])("speed %i with %j (heavy armor: %s) is %i", (base, left, heavy, speed) => {
    expect(speedOf(base, human({ left }), heavy)).toBe(speed);
  });
});

describe("armor", () => {
  test("wears when it absorbs a whole hit, and not from a hit of 0 or cranial damage", () => {
    const target = human({ wearing: ["tactical-helmet"] });
    const hits = [
      strike(target, "head", 0),
      strike(target, "head", 1, { ignoreArmor: true }),
      strike(target, "head", 2),
    ];
    expect(hits.map(({ taken }) => taken)).toEqual([0, 1, 0]);
    expect(target.armor[0].durability.value).toBe(2);
  });

  test("pads share their durability between both limbs", () => {
    const target = human({ wearing: ["tactical-arm-pads"] });
    const parts = ["leftArm", "rightArm", "leftArm", "rightArm"];
    expect(parts.map((part) => strike(target, part, 4).taken)).toEqual([1, 1, 1, 4]);
  });

  test("natural armor and the ammo vest never wear", () => {
    const target = human({ wearing: ["ammo-vest"], naturalArmor: 2 });
    expect([1, 2, 3, 4, 5].map(() => strike(target, "torso", 3).taken)).toEqual([1, 1, 1, 1, 1]);
    expect(target.armor).toEqual([armor("ammo-vest")]);
  });

  test("one piece goes on each part, and the ammo vest over it", () => {
    const worn = ["tactical-vest", "ammo-vest", "riot-helmet"].map(armor);
    expect(displacedBy(armor("riot-vest"), worn)).toEqual([worn[0]]);
  });
});

describe("rolls", () => {
  const pool = (who, kind, choices) => poolOf(rollModifiers(who, kind, { ...NO_CHOICES, ...choices }));

  test("bonus and penalty dice do not cancel", () => {
    const chosen = { bonus: 1, penalty: 2, adrenaline: 1 };
    expect(pool(roller({ charisma: 2 }), { attribute: "charisma" }, chosen)).toEqual({ plus: 4, minus: 2, flat: 0 });
  });

  test("one specialty counts: the preselected one, another, or none", () => {
    const who = roller({}, { specialties: [specialty("dodge"), { ...specialty("none", "stealth"), modifier: 2 }] });
    expect([null, "stealth", ""].map((key) => pool(who, DODGE, { specialty: key }).flat)).toEqual([3, 2, 0]);
    expect(pool(who, { attribute: "agility" }).flat).toBe(0);
  });

  test("hurt hands cost one die in all, on Manpower only, and a fear one on anything", () => {
    const hurt = roller({}, { body: bodyWith({ leftHand: 3, rightArm: 5 }) });
    expect(["manpower", "agility"].map((attribute) => pool(hurt, { attribute }).minus)).toEqual([1, 0]);
    expect(
      pool({ ...hurt, fear: { present: true }, sanity: { value: 5, max: 10 } }, { attribute: "manpower" }).minus,
    ).toBe(2);
    expect(pool(hurt, { attribute: "manpower" }, { without: ["hands"] }).minus).toBe(0);
  });

  test("initiative adds Strategy only, and a tie goes to Agility", () => {
    expect(initiativeBonus(roller({ agility: 4 }, { specialties: [specialty("dodge")] }))).toBe(0);
    expect(initiativeBonus(roller({}, { specialties: [specialty("initiative")] }))).toBe(3);
    const order = [
      { id: "unrolled", initiative: null, agility: 9 },
      { id: "slow", initiative: 12, agility: 1 },
      { id: "swift", initiative: 12, agility: 3 },
      { id: "lucky", initiative: 20, agility: 0 },
    ];
    expect(order.sort(compareInitiative).map(({ id }) => id)).toEqual(["lucky", "swift", "slow", "unrolled"]);
  });
});

test("ailments add up at 5, 2 and 0, and spare the mindless", () => {
  expect([6, 5, 3, 2, 1, 0].map((value) => ailmentsOf({ value, max: 10 }).length)).toEqual([0, 1, 1, 2, 2, 3]);
  expect(ailmentsOf({ value: 0, max: 0 })).toEqual([]);
});

test("resisting a horror halves its cost, rounded down", () => {
  expect([horrorLoss(5, false), horrorLoss(5, true)]).toEqual([5, 2]);
});
