import fc from "fast-check";
import { inPolygon } from "visibility-polygon";
import { expect, test } from "vitest";
import { barriersFor, crossing, outlineFrom } from "../../../table/client/canvas/barriers.ts";

const [NORMAL, LIMITED, PROXIMITY, DISTANCE] = [20, 10, 30, 40];
const FOOT = 20;

const wall = (c, more) => ({ c, sight: NORMAL, light: NORMAL, dir: 0, door: 0, ds: 0, threshold: {}, ...more });
const across = (x, more) => wall([x, -500, x, 500], more);
const isClear = (barriers, from, to) => !barriers.some((barrier) => crossing(from, to, barrier));

function sees(walls, from, to) {
  const [a, b] = [from, to].map((x) => ({ x, y: 0 }));
  return isClear(barriersFor(walls, a, "sight", FOOT), a, b);
}

test("a wall and a shut door stop sight, and an open door and a window do not", () => {
  const kinds = [{}, { door: 1 }, { door: 1, ds: 2 }, { door: 1, ds: 1 }, { sight: 0 }];
  expect(kinds.map((kind) => sees([across(100, kind)], 0, 200))).toEqual([false, false, false, true, true]);
});

test("a terrain wall stops it at the second crossing", () => {
  const rock = [across(100, { sight: LIMITED }), across(300, { sight: LIMITED })];
  expect([sees(rock, 0, 200), sees(rock, 0, 400), sees(rock, 200, 400)]).toEqual([true, false, true]);
});

test("a one-way wall stops it from one side, and the other kind from the other", () => {
  const both = (dir) => [sees([across(100, { dir })], 0, 200), sees([across(100, { dir })], 200, 0)];
  expect([both(1), both(2)]).toEqual([
    [true, false],
    [false, true],
  ]);
});

test("a proximity wall lets it through from near, and a distance wall from far", () => {
  const from = (sight) => [400, 0].map((x) => sees([across(500, { sight, threshold: { sight: 10 } })], x, 600));
  expect([...from(PROXIMITY), ...from(DISTANCE)]).toEqual([true, false, false, true]);
});

test("what is drawn as seen is what a ray reaches, among walls that cross and touch", () => {
  const corner = fc.integer({ min: 0, max: 8 }).map((square) => square * 100);
  const anyWall = fc
    .tuple(fc.tuple(corner, corner, corner, corner), fc.constantFrom(NORMAL, LIMITED))
    .map(([c, sight]) => wall(c, { sight }));
  const property = fc.property(fc.array(anyWall, { maxLength: 10 }), corner, corner, (walls, x, y) => {
    const eye = { x: x + 50, y: y + 50 };
    const barriers = barriersFor(walls, eye, "sight", FOOT);
    const outline = outlineFrom(eye, barriers, 1000);
    for (let n = 0; n < 25; n++) {
      const point = { x: 13.37 + 187.1 * (n % 5), y: 29.71 + 173.3 * Math.floor(n / 5) };
      expect(inPolygon([point.x, point.y], outline)).toBe(isClear(barriers, eye, point));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
