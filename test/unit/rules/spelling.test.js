import { expect, test } from "vitest";
import { isTypoOf, plain } from "../../../src/rules/spelling.ts";

test("plain text has no case, accents or spaces, and punctuation alone is kept", () => {
  expect(["Café  No. 9", " ? "].map(plain)).toEqual(["cafeno9", "?"]);
});

test.each([
  ["cell", 0],
  ["cel", 1],
  ["celll", 1],
  ["ceell", 1],
  ["call", 1],
  ["clel", 1],
  ["ecll", 1],
  ["exll", 2],
  ["xcll", 2],
  ["xyll", 2],
  ["ll", 2],
  ["xyzl", 3],
])("%j is %i slips from cell", (typed, slips) => {
  expect([0, 1, 2, 3].findIndex((allowed) => isTypoOf(typed, "cell", allowed))).toBe(slips);
});
