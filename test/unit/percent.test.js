import { expect, test } from "vitest";
import { percent } from "../../src/percent.ts";

test.each([
  [0, "0%"],
  [1 - 0.7 - 0.3, "0%"],
  [0.3 - 0.1 - 0.2, "0%"],
  [4 ** -16, "<0.1%"],
  [150 / 256, "58.6%"],
  [0.5, "50%"],
  [1 - 4 ** -16, ">99.9%"],
  [0.7 + 0.2 + 0.1, "100%"],
])("a chance of %d reads %s", (chance, text) => expect(percent(chance)).toBe(text));
