import { expect, test } from "vitest";
import { createGrid } from "../../../table/client/canvas/grid.ts";

const feet = (config, i, j) =>
  createGrid({ distance: 5, ...config }).measurePath([
    { i: 0, j: 0 },
    { i, j },
  ]).distance;

test.each([15, 15 * Math.SQRT2, 22.5, 30, 20, 25, 30].map((distance, rule) => [rule, distance]))(
  "under diagonal rule %i, three diagonal squares are %d ft",
  (diagonals, distance) => expect(feet({ type: 1, diagonals }, 3, 3)).toBeCloseTo(distance),
);

test("a gridless scene measures in a straight line", () => {
  expect(feet({ type: 0 }, 300, 400)).toBe(25);
});

test.each([2, 3, 4, 5])("a hex of grid type %i holds its own centre and has six neighbours", (type) => {
  const grid = createGrid({ type, distance: 5 });
  for (const hex of [
    { i: 2, j: 3 },
    { i: 3, j: 2 },
  ]) {
    expect(grid.getOffset(grid.getCenterPoint(hex))).toEqual(hex);
    expect(grid.getAdjacentOffsets(hex).map((next) => grid.measurePath([hex, next]).distance)).toEqual(
      Array(6).fill(5),
    );
  }
});
