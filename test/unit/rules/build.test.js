import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ATTRIBUTES, recordOf } from "../../../src/rules/basics.ts";
import * as build from "../../../src/rules/creature/build.ts";
import { seeded } from "../../../src/rules/dice/random.ts";

const KEYS = ["aim", "reflex", "stealth", "memory", "medical", "tracking", "strategy", "chemistry"];
const TERMS = { points: 11, cap: 0, extraSpecialties: false, offered: KEYS, known: [] };
const specialty = (key) => ({ type: "specialty", key, name: key });
const scores = (...values) => recordOf(ATTRIBUTES, () => values.shift() ?? 0);
const roleOf = (lines, freeSpecialties = 0) => ({ lines: lines.map((line) => line.map(specialty)), freeSpecialties });
const problem = (role, choices, terms) =>
  build.choiceProblem(role, { ...build.noChoices(), ...choices }, { ...TERMS, ...terms })?.key;

describe("points", () => {
  test("takes exactly 11, even on one attribute", () => {
    expect(build.scoreProblem(scores(11), TERMS)).toBeNull();
    expect(build.scoreProblem(scores(6, 6), TERMS)).toEqual({ key: "overspent", values: { points: 11, by: 1 } });
    expect(build.scoreProblem(scores(4, 4), TERMS)).toEqual({ key: "unspent", values: { points: 11, by: 3 } });
  });

  test("holds to a cap, and asks for no more points than fit under it", () => {
    expect(build.scoreProblem(scores(5, 4, 2), { ...TERMS, cap: 4 }).key).toBe("overCap");
    expect(build.scoreProblem(scores(1, 1, 1, 1, 1, 1), { ...TERMS, cap: 1 })).toBeNull();
  });
});

describe("specialties", () => {
  const anyThree = roleOf([], 3);

  test("counts a role's free picks, and the same one only once", () => {
    expect(problem(anyThree, { specialties: KEYS.slice(0, 3) })).toBeUndefined();
    expect(problem(anyThree, { specialties: ["aim", "aim", "reflex"] })).toBe("tooFewPicks");
    expect(problem(anyThree, { specialties: KEYS.slice(0, 4) })).toBe("tooManyPicks");
  });

  test("allows six with further specialties, and never a seventh", () => {
    expect(problem(anyThree, { specialties: KEYS.slice(0, 6) }, { extraSpecialties: true })).toBeUndefined();
    expect(problem(anyThree, { specialties: KEYS.slice(0, 7) }, { extraSpecialties: true })).toBe("overLimit");
  });

  test("makes room for a role's by forgetting one's own", () => {
    const [role, terms] = [roleOf([["aim"], ["reflex"]]), { known: KEYS.slice(2, 7) }];
    expect(problem(role, {}, terms)).toBe("overLimit");
    expect(problem(role, { forgotten: ["memory"] }, terms)).toBeUndefined();
  });

  test("refuses a choice that is wasted, and merges one that cannot be helped", () => {
    expect(problem(roleOf([["aim"], ["aim", "reflex"]]), {})).toBe("twice");
    expect(problem(roleOf([["aim"], ["aim", "reflex"]]), { picks: [0, 1] })).toBeUndefined();
    expect(problem(roleOf([["aim"], ["aim"]]), {})).toBeUndefined();
  });
});

test("makes a legal random build for any role and any house rules", () => {
  const keys = (maxLength, minLength = 0) => fc.uniqueArray(fc.constantFrom(...KEYS), { minLength, maxLength });
  const roles = fc.tuple(fc.array(keys(3, 1), { maxLength: 6 }), fc.nat(6)).map((parts) => roleOf(...parts));
  const houses = fc.record({ points: fc.nat(40), cap: fc.nat(6), extraSpecialties: fc.boolean(), known: keys(6) });
  const legal = fc.property(roles, houses, fc.nat(), (role, house, seed) => {
    const [terms, die] = [{ ...TERMS, ...house }, seeded(seed)];
    const choices = build.randomChoices(role, terms, die);
    const { all } = build.specialtiesOf(role, choices, terms);
    expect(build.scoreProblem(build.randomScores(terms, die), terms)).toBeNull();
    expect(build.choiceProblem(role, choices, terms)).toBeNull();
    expect(new Set(all).size).toBe(all.length);
    expect(all.length).toBeLessThanOrEqual(6);
  });
  fc.assert(legal, { seed: 4, numRuns: 500 });
});

describe("a build that does not fit says by how much", () => {
  const whole = (role, choices, terms) =>
    build.choiceProblem(role, { ...build.noChoices(), ...choices }, { ...TERMS, ...terms });

  test.each([[[12, -1]], [[10.5, 0.5]], [[31]]])("with the scores %j", (values) => {
    expect(build.scoreProblem(scores(...values), TERMS)).toEqual({ key: "overCap", values: { cap: 30 } });
  });

  test.each([
    [1, "tooFewPicks", { by: 2 }],
    [5, "tooManyPicks", { allowed: 3, by: 2 }],
    [8, "overLimit", { count: 8, limit: 6 }],
  ])("with %i of 3 picks", (count, key, values) => {
    expect(whole(roleOf([], 3), { specialties: KEYS.slice(0, count) })).toEqual({ key, values });
  });

  test("with a specialty that is picked twice", () => {
    expect(whole(roleOf([["aim"], ["reflex", "aim"]]), { picks: [0, 1] })).toEqual({
      key: "twice",
      values: { name: "aim" },
    });
  });
});

describe("a role's kit", () => {
  const thing = (type, key) => ({ type, key, name: key });

  test("has two of a gun, but one of a specialty or an ability", () => {
    const kit = ["firearm", "specialty", "ability"].map((type) => thing(type, "aim"));
    expect(build.withoutRepeats([...kit, ...kit, specialty("reflex")])).toEqual([...kit, kit[0], specialty("reflex")]);
  });

  test("gives a line's first option for a pick that is not on it", () => {
    expect(
      build.picked(
        [
          ["a", "b"],
          ["c", "d"],
          ["e", "f"],
        ],
        { picks: [1, 7] },
      ),
    ).toEqual(["b", "c", "e"]);
  });

  test("gives back a pick that the character has already", () => {
    const role = { lines: [[specialty("aim")], [thing("firearm", "pistol")]], freeSpecialties: 2 };
    const choices = {
      ...build.noChoices(),
      specialties: ["aim", "reflex", "memory", "juggling"],
      forgotten: ["stealth"],
    };
    expect(
      build.specialtiesOf(role, choices, { ...TERMS, known: ["aim", "reflex", "stealth"], extraSpecialties: true }),
    ).toEqual({
      given: ["aim"],
      own: ["reflex", "stealth"],
      kept: ["reflex"],
      open: KEYS.slice(3),
      chosen: ["memory"],
      required: 2,
      allowed: 4,
      all: ["aim", "reflex", "memory"],
    });
  });

  test("is drawn by the dice, from nothing chosen", () => {
    const highest = (faces) => faces;
    expect(build.noChoices()).toEqual({ picks: [], specialties: [], forgotten: [], sense: "sight" });
    expect(build.randomChoices(roleOf([["aim", "reflex"]], 1), TERMS, highest)).toEqual({
      picks: [1],
      specialties: ["chemistry"],
      forgotten: [],
      sense: "touch",
    });
    expect(build.randomScores({ ...TERMS, cap: 4 }, highest)).toEqual(scores(0, 0, 0, 3, 4, 4));
  });
});
