import { describe, expect, test } from "vitest";
import {
  attackRoll,
  damageSteps,
  dodgeResult,
  meleeDamage,
  outcomeOf,
  profileAt,
  scatterSquares,
  UNARMED,
} from "../../../src/rules/combat/weapon.ts";
import { discharge, refill, reloadProblem, triggersOf } from "../../../src/rules/creature/ammunition.ts";
import { isDown } from "../../../src/rules/creature/body.ts";
import { strike, strikeEach } from "../../../src/rules/creature/harm.ts";
import { ailmentsOf } from "../../../src/rules/creature/sanity.ts";
import { rollModifiers } from "../../../src/rules/dice/check.ts";
import { hitChances, successChance } from "../../../src/rules/dice/odds.ts";
import { poolOf } from "../../../src/rules/dice/pool.ts";
import { DEFAULT_RULINGS } from "../../../src/rules/house.ts";
import { firearm, human, melee, roller, spareFor } from "./support.js";

const at = (weapon, feet, rulings) => profileAt(weapon, feet, { ...DEFAULT_RULINGS, ...rulings });

function penaltyDice(weapon, feet, situation, rulings) {
  const aim = { part: "torso", cover: "none", dark: false, ...situation };
  const kind = attackRoll(weapon, at(weapon, feet), aim, { ...DEFAULT_RULINGS, ...rulings });
  return poolOf(rollModifiers(roller({ agility: 3, manpower: 3 }), kind)).minus;
}

describe("worked examples", () => {
  test.each([
    [2, 0, 5, 0.625],
    [3, 0, 8, 0.5],
    [2, 1, 3, 0.5],
    [4, 0, 10, 0.5859],
  ])("%id4 − %id4 against %i succeeds with chance %f", (plus, minus, number, chance) => {
    expect(successChance({ plus, minus, flat: 0 }, number)).toBeCloseTo(chance, 4);
  });

  test("an assault rifle at 30 ft needs a 4, or a 6 counted from the shooter", () => {
    const profile = at(firearm("assault-rifle"), 30);
    expect(profile.targetNumber).toBe(4);
    expect([3, 4, 5].map((total) => outcomeOf(profile, total))).toEqual(["miss", "random", "chosen"]);
    expect(at(firearm("assault-rifle"), 30, { counting: "shooter" }).targetNumber).toBe(6);
  });

  test("a revolver at 35 ft needs a 6, takes a penalty die and deals 5", () => {
    const revolver = firearm("revolver");
    const profile = at(revolver, 35);
    expect([profile.targetNumber, penaltyDice(revolver, 35)]).toEqual([6, 1]);
    expect(damageSteps(profile, revolver.damage.flat, "none").dodged).toBe(5);
  });

  test("a sniper at 10 ft, with a tied dodge and a riot vest, deals 10, 20, 10 and then 5", () => {
    const [sniper, target] = [firearm("sniper"), human({ wearing: ["riot-vest"] })];
    const profile = at(sniper, 10);
    expect([profile.targetNumber, penaltyDice(sniper, 10)]).toEqual([1, 1]);
    const steps = damageSteps(profile, sniper.damage.flat, dodgeResult(6, 6));
    expect(steps).toEqual({ base: 10, ranged: 20, dodged: 10 });
    expect(strike(target, "torso", steps.dodged)).toMatchObject({ taken: 5, armor: { left: 4 } });
    expect(target.body.torso.value).toBe(15);
  });

  test("a Pepperbox's chain fire breaks a tactical vest and drops its wearer", () => {
    const [pepperbox, target] = [firearm("pepperbox"), human({ wearing: ["tactical-vest"] })];
    expect(discharge(pepperbox, "single", 5)).toEqual({ rounds: 1, bullets: 1 });
    expect(discharge(pepperbox, "single", 6)).toEqual({ rounds: 6, bullets: 6 });
    const wounds = strikeEach(target, "torso", pepperbox.damage.flat, 6);
    expect(wounds.map(({ damage, absorbed }) => damage - absorbed)).toEqual([2, 2, 2, 5, 5, 5]);
    expect([target.body.torso.value, isDown(target), target.armor[0].durability.value]).toEqual([0, true, 0]);
  });

  test("a sub-machine gun's attacks leave 7, 2 and 0 rounds", () => {
    const gun = firearm("sub-machine-gun");
    expect([1, 2, 3].map(() => (gun.loaded.value -= discharge(gun, "stream", null).rounds))).toEqual([7, 2, 0]);
  });

  test.each([
    ["fire-axe", [2, 3, 5, 7, 12], [0, 7, 9, 11, 11]],
    ["knife", [3, 4, 5, 6, 7], [2, 2, 3, 4, 5]],
    ["spear", [3, 7], [6, 10]],
    ["long-tongue", [3, 7], [3, 7]],
  ])("a %s with totals %j deals %j", (key, totals, damage) => {
    expect(totals.map((total) => meleeDamage(melee(key).damage, total))).toEqual(damage);
  });

  test("a head that falls from 12 to 6 at Sanity 6 costs 1 Sanity, once, and brings a fear", () => {
    const target = human({ sanity: 6 });
    const before = { ...target.sanity };
    expect([6, 1].map((damage) => strike(target, "head", damage).sanityLost)).toEqual([1, 0]);
    expect(target.sanity.value).toBe(5);
    expect([before, target.sanity].map(ailmentsOf)).toEqual([[], ["fear"]]);
  });
});

describe("range", () => {
  test.each([
    ["shotgun", 5, "close", 1, 1],
    ["shotgun", 10, "in", 1, 0],
    ["shotgun", 16, "in", 2, 0],
    ["shotgun", 30, "in", 4, 0],
    ["shotgun", 31, "beyond", 5, 1],
    ["pistol", 0, "close", 1, 0],
    ["pistol", 5, "in", 1, 0],
  ])("a %s at %i ft is %s, needs a %i and takes %i penalty dice", (key, feet, band, targetNumber, dice) => {
    expect(at(firearm(key), feet)).toMatchObject({ band, targetNumber });
    expect(penaltyDice(firearm(key), feet)).toBe(dice);
  });

  test("cover, darkness and a called shot add up, and hinder only firearms", () => {
    const worst = { cover: "heavy", dark: true, part: "head" };
    expect(penaltyDice(firearm("pistol"), 10, { cover: "partial" })).toBe(1);
    expect(penaltyDice(firearm("pistol"), 10, worst)).toBe(3);
    expect(penaltyDice(firearm("pistol"), 10, worst, { calledShotPenalty: true })).toBe(5);
    expect(penaltyDice(UNARMED, 5, worst, { calledShotPenalty: true })).toBe(0);
  });

  test("long range never heals, and a tied dodge rounds down", () => {
    expect(damageSteps(at(firearm("pistol"), 100), 4, "none").dodged).toBe(0);
    const after = (total) => damageSteps(at(firearm("revolver"), 10), 7, dodgeResult(5, total)).dodged;
    expect([4, 5, 6].map(after)).toEqual([7, 3, 0]);
  });

  test("no roll carries a cone or a blow past its end", () => {
    const pool = { plus: 8, minus: 0, flat: 0 };
    expect(hitChances(at(firearm("flamethrower"), 15), pool).randomPart).toBeCloseTo(1);
    expect(hitChances(at(firearm("flamethrower"), 20), pool).miss).toBeCloseTo(1);
    expect(hitChances(at(melee("knife"), 10), pool).miss).toBeCloseTo(1);
  });

  test("an explosive lands as many squares off as it missed by", () => {
    expect([1, 3, 4, 9].map((total) => scatterSquares(at(firearm("rpg"), 50), total))).toEqual([3, 1, 0, 0]);
  });
});

describe("ammunition", () => {
  const holding = (key, value) => ({ ...spareFor(key), rounds: { ...spareFor(key).rounds, value } });

  test("only the assault rifle has a choice of trigger", () => {
    const triggers = ["assault-rifle", "thompson", "flamethrower", "rpg"].map((key) => triggersOf(firearm(key)));
    expect(triggers).toEqual([["single", "stream"], ["stream"], ["stream"], ["single"]]);
  });

  test("the fullest magazine goes in, and the old one keeps its rounds", () => {
    const [loaded, spares] = [{ value: 2, max: 12 }, [holding("pistol", 5), holding("pistol", 9)]];
    refill(loaded, spares);
    expect([loaded, ...spares.map(({ rounds }) => rounds)].map(({ value }) => value)).toEqual([9, 5, 2]);
  });

  test("loose rounds top a gun up from several heaps", () => {
    const [loaded, spares] = [{ value: 1, max: 6 }, [holding("revolver", 2), holding("revolver", 6)]];
    refill(loaded, spares);
    expect([loaded, ...spares.map(({ rounds }) => rounds)].map(({ value }) => value)).toEqual([6, 0, 3]);
  });

  test.each([
    [12, [12], "full"],
    [3, [], "noSpares"],
    [3, [0], "noSpares"],
    [3, [3], "noBetterSpare"],
    [3, [4], null],
  ])("a pistol with %i rounds and spares of %j: %s", (value, spares, problem) => {
    const magazines = spares.map((rounds) => holding("pistol", rounds));
    expect(reloadProblem({ value, max: 12 }, magazines)).toBe(problem);
  });
});
