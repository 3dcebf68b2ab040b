import { expect, test } from "vitest";
import { shortenSightInDark } from "../../src/data/format-2/sight.ts";

const METRE = 5 / 1.5;

function upgraded(sight, { vision, type = "character", unit = 1 } = {}) {
  const token = { sight: { visionMode: "basic", ...sight }, flags: vision ? { terminals: { vision } } : {} };
  shortenSightInDark(token, type, unit);
  return [token.sight.range, ...(vision ?? []).map(({ own }) => own)];
}
const helmet = (own, ours) => [
  { path: "sight.range", own, ours },
  { path: "sight.visionMode", own: "basic", ours: "lightAmplification" },
];

test("the old 30 ft become 5, in the scene's unit", () => {
  expect(upgraded({ range: 30 })).toEqual([5]);
  expect(upgraded({ range: 9 }, { unit: METRE, type: "npc" })).toEqual([1.5]);
  expect(upgraded({ range: 30 }, { unit: METRE })).toEqual([1.5]);
});

test("what a GM chose is kept", () => {
  expect(upgraded({ range: 60 })).toEqual([60]);
  expect(upgraded({ range: 9 })).toEqual([9]);
  expect(upgraded({ range: 30, visionMode: "darkvision" })).toEqual([30]);
  expect(upgraded({ range: 30 }, { type: "tunnel" })).toEqual([30]);
});

test("a helmet keeps its 30 ft, and gives back 5 when it comes off", () => {
  const worn = { range: 30, visionMode: "lightAmplification" };
  expect(upgraded(worn, { vision: helmet(30, 30) })).toEqual([30, 5, "basic"]);
  expect(upgraded(worn, { vision: helmet(15, 30) })).toEqual([30, 15, "basic"]);
  expect(upgraded({ range: 30 }, { vision: [{ path: "light.dim", own: 0, ours: 20 }] })).toEqual([5, 0]);
});
