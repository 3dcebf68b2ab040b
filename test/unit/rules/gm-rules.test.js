import { expect, test } from "vitest";
import { isCleared } from "../../../src/rules/creature/access.ts";
import { ACCESS_LEVELS } from "../../../src/rules/basics.ts";
import { BODY_PLANS, bodyOf, TOUGHNESS } from "../../../src/rules/creature/body-plans.ts";
import { HUMAN_HIT_POINTS, isDown, presentParts } from "../../../src/rules/creature/body.ts";

test("access reaches its own level and those below, and nothing that is misspelt", () => {
  const readable = (access) => [...ACCESS_LEVELS, "gama", ""].filter((level) => isCleared(access, level));
  expect(readable("epsilon")).toEqual(["epsilon", "zeta", "eta"]);
  expect(readable("alpha")).toEqual(ACCESS_LEVELS);
  expect(readable(null)).toEqual([]);
});

test.each(Object.entries(BODY_PLANS))("a %s keeps its parts and stands, however frail", (_name, parts) => {
  const tiny = Object.fromEntries(Object.keys(HUMAN_HIT_POINTS).map((part) => [part, 1]));
  const body = bodyOf(parts, tiny, TOUGHNESS.frail);
  expect(presentParts({ body })).toEqual(parts);
  expect(isDown({ body })).toBe(false);
});
