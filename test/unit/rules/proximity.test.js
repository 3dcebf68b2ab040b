import { expect, test } from "vitest";
import { isAlarmed, mayStrikeLeaver } from "../../../src/rules/combat/proximity.ts";

const ready = { unaware: false, stream: null, conditions: [] };
const under = (key) => ({ conditions: [{ key, turns: 1, part: null, grip: null }] });

test.each([
  [["fear", "psychosis", "insanity"], 10, 5, true],
  [["fear", "psychosis", "insanity"], Infinity, 5, true],
  [["fear", "psychosis", "insanity"], 5, 5, false],
  [["fear", "psychosis", "insanity"], 15, 10, false],
  [["fear", "psychosis"], 10, 5, false],
])("with %j, an ally who goes from %d ft to %d ft alarms: %s", (ailments, before, after, alarmed) => {
  expect(isAlarmed({ ailments }, { before, after })).toBe(alarmed);
});

test.each([
  [5, 5, 10, true],
  [10, 5, 10, false],
  [10, 10, 15, true],
  [5, 10, 15, false],
])("a reach of %d ft strikes one who goes from %d ft to %d ft: %s", (reach, before, after, strikes) => {
  expect(mayStrikeLeaver(ready, reach, { before, after })).toBe(strikes);
});

test("one who is unaware, firing a stream or stunned lets an enemy go, but not one who is only bleeding", () => {
  const states = [{ unaware: true }, { stream: { weapon: "gun" } }, under("stunned"), under("bleeding")];
  const strikes = states.map((state) => mayStrikeLeaver({ ...ready, ...state }, 5, { before: 5, after: 10 }));
  expect(strikes).toEqual([false, false, false, true]);
});
