import { expect, test } from "vitest";
import { seeded } from "../../../src/rules/dice/random.ts";

function faces(seed, sides, count) {
  const die = seeded(seed);
  return Array.from({ length: count }, () => die(sides));
}

test("a seed repeats its faces, and another seed does not", () => {
  expect(faces(7, 20, 50)).toEqual(faces(7, 20, 50));
  expect(faces(7, 20, 50)).not.toEqual(faces(8, 20, 50));
});

test.each([4, 6, 20])("a d%i shows each of its faces equally often", (sides) => {
  const counts = new Map();
  for (const face of faces(0, sides, sides * 5000)) counts.set(face, (counts.get(face) ?? 0) + 1);
  expect([...counts.keys()].sort((a, b) => a - b)).toEqual(Array.from({ length: sides }, (_, index) => index + 1));
  for (const count of counts.values()) expect(Math.abs(count - 5000)).toBeLessThan(300);
});
