import { afterAll, expect, test, vi } from "vitest";
import { newConditionKey } from "../../src/data/own-conditions.ts";

vi.stubGlobal("game", { settings: { get: () => ({ "deep-sleep": {} }) } });
vi.stubGlobal("CONFIG", { statusEffects: [{ id: "prone" }] });
afterAll(() => vi.unstubAllGlobals());

test.each([
  ["Light sleep", "light-sleep"],
  ["Deep sleep", "deep-sleep-2"],
  ["Prone", "prone-2"],
  ["Shift", "shift-2"],
  ["Length", "length-2"],
  ["Яд 3", "3-2"],
])("a GM's condition called %s gets a key that v14's list of statuses can hold", (name, key) => {
  expect(newConditionKey(name)).toBe(key);
});
