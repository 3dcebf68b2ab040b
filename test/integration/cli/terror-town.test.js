import { Command } from "commander";
import { afterEach, expect, test, vi } from "vitest";
import { addSimulate } from "../../../cli/simulate.ts";

afterEach(() => vi.restoreAllMocks());

function run(line) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  addSimulate(program);
  program.parse(["simulate", ...line.split(" ")], { from: "user" });
  return log.mock.lastCall[0];
}

test("--json gives rates that a seed repeats, however the number of games is typed", () => {
  const summary = JSON.parse(run("terror-town --policy fight --games 1,000 --seed 0 --json"));
  expect(Object.keys(summary)).toEqual(["major", "minor", "defeat", "medianTurns"]);
  expect(summary.major + summary.minor + summary.defeat).toBeCloseTo(1);
  expect(JSON.parse(run("terror-town --policy fight --games 1000 --seed 0 --json"))).toEqual(summary);
});

test.each([
  ["terror-town --games 0", /from 1 to 1,000,000/],
  ["terror-town --games 1000001", /from 1 to 1,000,000/],
  ["terror-town --games 1,5", /whole number/],
  ["terror-town --seed abc", /whole number/],
  ["terror-town --policy hide", /flee, fight, advisor/],
  ["tunnel", /terror-town/],
])("%s is refused", (line, message) => {
  expect(() => run(line)).toThrow(message);
});
