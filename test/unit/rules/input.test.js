import { describe, expect, test } from "vitest";
import { COMPASS, feetPerUnit, inCone, mostSideways, tidyFeet } from "../../../src/rules/combat/geometry.ts";
import { crosses } from "../../../src/rules/combat/walls.ts";
import { damageFormula, leastDamage, mostDamage, parseDamage } from "../../../src/rules/dice/damage.ts";
import { poolFormula } from "../../../src/rules/dice/pool.ts";

describe("damage as people type it", () => {
  test.each([
    ["7", 7, 7],
    [" 2D8 ", 2, 16],
    ["2 d 8 + 1", 3, 17],
    ["d6", 1, 6],
    ["1d4−2", 0, 2],
    ["6-10", 6, 10],
    ["6 – 10", 6, 10],
    ["6 to 10", 6, 10],
    ["0-3", 0, 3],
    ["２ｄ８\u00a0+\u00a01", 3, 17],
  ])("%j runs from %i to %i, and survives being written out", (typed, least, most) => {
    const damage = parseDamage(typed);
    expect([leastDamage(damage), mostDamage(damage)]).toEqual([least, most]);
    expect(parseDamage(damageFormula(damage))).toEqual(damage);
  });

  test.each(["", "lots", "-3", "1.5", "10-6", "2d", "1d0", "2d8+", "1d6+1d4", "999999d6", "1d1000", "@abilities"])(
    "%j is refused",
    (typed) => expect(parseDamage(typed)).toBeNull(),
  );
});

test.each([
  [2, 1, 3, "2d4 - 1d4 + 3"],
  [2, 0, -1, "2d4 - 1"],
  [0, 0, 0, "0"],
  [0, 0, -2, "0 - 2"],
  [0, 2, 3, "3 - 2d4"],
  [0, 1, -2, "0 - 1d4 - 2"],
])("%i dice, %i penalty dice and %i is written %j", (plus, minus, flat, formula) => {
  expect(poolFormula({ plus, minus, flat })).toBe(formula);
});

describe("a scene's units", () => {
  test.each([
    [30, "ft"],
    [30, " Feet "],
    [30, "ft."],
    [30, "'"],
    [9, "m"],
    [9, "Metres"],
    [9, "meters"],
    [10, "yd"],
    [6, "squares"],
    [6, "hex"],
  ])("%i %s is exactly 30 ft", (amount, unit) => expect(tidyFeet(amount * feetPerUnit(unit))).toBe(30));

  test.each(["", "mi", "km", "parsecs"])("%j is unknown", (unit) => expect(feetPerUnit(unit)).toBeNull());
});

describe("shapes", () => {
  const at = (x, y) => ({ x, y });

  test("a cone is as wide at its end as it is long", () => {
    const caught = (point) => inCone(at(0, 0), at(9, 0), point);
    expect([at(1, 0), at(4, 2), at(4, -2)].map(caught)).toEqual([true, true, true]);
    expect([at(0, 1), at(-1, 0), at(3, 2)].map(caught)).toEqual([false, false, false]);
  });

  test("a dodger steps sideways first, and away rather than toward", () => {
    const steps = [...COMPASS];
    const order = COMPASS.map(() => steps.splice(steps.indexOf(mostSideways(at(-5, 0), at(0, 0), steps)), 1)[0].x);
    expect(order).toEqual([0, 0, 1, 1, -1, -1, 1, -1]);
  });

  test("a wall stops a line through it or its end, and none that stops short", () => {
    const stopped = (to) => crosses(at(0, 0), to, { from: at(1, -1), to: at(1, 1) });
    expect([at(2, 0), at(2, 2), at(2, 3), at(0.5, 0)].map(stopped)).toEqual([true, true, false, false]);
  });
});
