import { describe, expect, test } from "vitest";
import { COMPASS, feetPerUnit, inCone, mostSideways, straightest } from "../../../src/rules/combat/geometry.ts";
import {
  areaAround,
  displaced,
  feetApart,
  feetFor,
  gap,
  isWalledOff,
  middleOf,
  nearestPair,
  passingOf,
} from "../../../src/rules/combat/ground.ts";
import { coverOf, crosses, stops } from "../../../src/rules/combat/walls.ts";
import { firearm, melee } from "./support.js";

// As on a scene: in pixels, away from the origin, and with a ruler that measures true diagonals.
const at = (x, y, elevation = 0) => ({ x, y, elevation });
const groundOf = ({ spaceFeet = 5, ...more } = {}) => ({
  isSquare: true,
  spaceSize: 100,
  spaceFeet,
  walls: [],
  feet: (a, b) =>
    Math.hypot(((a.x - b.x) * spaceFeet) / 100, ((a.y - b.y) * spaceFeet) / 100, a.elevation - b.elevation),
  ...more,
});
const solid = (from, to, more) => ({ from, to, move: true, sight: "opaque", ...more });
const block = (x, y, elevation) => [0, 100].flatMap((dx) => [0, 100].map((dy) => at(x + dx, y + dy, elevation)));

describe("large creatures", () => {
  test("are measured between their nearest spaces", () => {
    const [one, other] = [block(150, 650), block(550, 150)];
    expect(nearestPair(one, other)).toEqual([at(250, 650), at(550, 250)]);
    expect(nearestPair(other, one)).toEqual([at(550, 250), at(250, 650)]);
    expect([feetApart(groundOf(), one, other), gap(at(250, 650), at(550, 250))]).toEqual([25, 500 ** 2]);
  });

  test("have their middle between their spaces", () => {
    expect(middleOf(block(150, 650, 10))).toEqual(at(200, 700, 10));
  });

  test("are walled off only if all of them is", () => {
    const behind = (end) =>
      isWalledOff(groundOf({ walls: [solid(at(500, 0), at(500, end))] }), [at(150, 250)], block(550, 150), "shot");
    expect([200, 400].map(behind)).toEqual([false, true]);
  });
});

describe("arm's length", () => {
  test.each([
    ["a diagonal neighbour", at(450, 350), {}, 5],
    ["a neighbour 5 ft up", at(450, 350, 5), {}, 5],
    ["one straight above", at(350, 250, 3), {}, 3],
    ["a neighbour 12 ft up", at(450, 250, 12), {}, 13],
    ["one three across and four down", at(650, 650), {}, 25],
    ["a neighbour on a grid of 10 ft", at(250, 150), { spaceFeet: 10 }, 10],
    ["one on no square grid", at(410, 330), { isSquare: false }, 5],
  ])("to %s", (_, to, ground, feet) => expect(feetFor(groundOf(ground), melee("knife"), at(350, 250), to)).toBe(feet));

  test("is for blows, and a shot goes by the ruler", () => {
    const [knife, pistol] = [melee("knife"), firearm("pistol")];
    const feet = (weapon) => feetFor(groundOf(), weapon, at(350, 250), at(450, 350));
    expect([feet(knife), feet(pistol), passingOf(knife), passingOf(pistol)]).toEqual([
      5,
      expect.closeTo(7.07),
      "move",
      "shot",
    ]);
  });
});

test.each([
  [{}, at(1300, 400, 7)],
  [{ spaceFeet: 10 }, at(1150, 550, 7)],
  [{ isSquare: false }, at(expect.closeTo(1212.13), expect.closeTo(487.87), 7)],
])("three squares north-east, on ground with %j", (ground, expected) => {
  expect(displaced(groundOf(ground), at(1000, 700, 7), COMPASS[1], 3)).toEqual(expected);
});

test("a cone spreads from wherever its shooter stands, in any direction", () => {
  // Along this line 3 across and 4 down is 5, and 4 across and 3 up is 5 to the side.
  const caught = ([along, aside]) =>
    inCone(at(70, 30), at(73, 34), at(70 + 3 * along + 4 * aside, 30 + 4 * along - 3 * aside));
  expect(
    [
      [4, 2],
      [4, -2],
      [4, 2.1],
      [4, -2.1],
      [-4, 0],
    ].map(caught),
  ).toEqual([true, true, false, false, false]);
});

describe("steps", () => {
  const way = (x, y) => ({ x, y });

  test.each([
    ["the west", way(2, 5), way(0, -1)],
    ["the north", way(5, 2), way(-1, 0)],
    ["the north-west", way(2, 2), way(1, -1)],
    ["the dodger's own square", way(5, 5), way(0, -1)],
  ])("aside from a threat in %s do not depend on the order that a map lists them in", (_, threat, expected) => {
    const chosen = [COMPASS, COMPASS.toReversed()].map((steps) => mostSideways(threat, way(5, 5), steps));
    expect(chosen).toEqual([expected, expected]);
  });

  test("that are as sideways go away from the threat, in either order", () => {
    const steps = [way(-1, -1), way(1, 1)];
    expect([steps, steps.toReversed()].map((some) => mostSideways(way(2, 5), way(5, 5), some))).toEqual([
      way(1, 1),
      way(1, 1),
    ]);
  });

  test.each([
    [way(10, 3), way(1, 0)],
    [way(10, 5), way(1, 1)],
    [way(-10, -4), way(-1, 0)],
    [way(0, 7), way(0, 1)],
    [way(0, 0), undefined],
  ])("toward %j begin with %j", (direction, expected) => {
    expect([COMPASS, COMPASS.toReversed()].map((steps) => straightest(direction, steps))).toEqual([expected, expected]);
  });
});

describe("a wall", () => {
  test("does not stop a line that starts or ends on it, and stops one that grazes either end", () => {
    const line = solid(at(3, 1), at(3, 5));
    const lines = [
      [at(3, 2), at(6, 2)],
      [at(0, 2), at(3, 2)],
      [at(0, 1), at(6, 1)],
      [at(0, 5), at(6, 5)],
    ];
    expect(lines.map(([from, to]) => crosses(from, to, line))).toEqual([false, false, true, true]);
  });

  test.each([
    [at(126, 332), false],
    [at(122, 335), true],
  ])("that is seen through from within 50 pixels, from %j, stops sight: %s", (viewer, stopped) => {
    // The wall's nearest point is 166, 302, which is 50 from the first viewer and 55 from the second.
    const slanted = solid(at(106, 222), at(226, 382), { sight: "near", threshold: 50.001 });
    expect(stops([slanted], viewer, at(206, 272), "sight")).toBe(stopped);
  });

  test("that hides only the middle of a space is partial cover", () => {
    const pillar = solid(at(500, 240), at(500, 260), { move: false });
    expect(coverOf(groundOf({ walls: [pillar] }), at(150, 250), at(550, 250))).toBe("partial");
  });

  test("that is only a curtain shields no one from a blast", () => {
    const reaches = (move) =>
      areaAround(groundOf({ walls: [solid(at(500, 0), at(500, 900), { move })] }), [at(350, 250)], 25)(at(650, 250));
    expect([false, true].map(reaches)).toEqual([true, false]);
  });

  test("that is a window cuts off the corners that poke through it", () => {
    // The two far corners are beyond the window, and the two near ones are behind the curtain.
    const walls = [
      solid(at(500, 270), at(600, 270), { sight: "clear" }),
      solid(at(480, 100), at(480, 240), { move: false }),
    ];
    expect(coverOf(groundOf({ walls }), at(150, 250), at(550, 250))).toBe("heavy");
  });
});

test.each(["f.t", "draft", "feet2", "dm", "backyard", "yardarm", "aerospace", "sqm"])("%j is no unit", (unit) => {
  expect(feetPerUnit(unit)).toBeNull();
});

test("units may be singular or plural", () => {
  expect(["yds", "yard", "yards", "square", "space", "spaces", "hexes", "foot"].map(feetPerUnit)).toEqual([
    3, 3, 3, 5, 5, 5, 5, 1,
  ]);
  expect(feetPerUnit("metre") * 1.5).toBe(5);
});
