import { expect, test } from "vitest";
import { expectRefusal, terminals } from "../../support/cli.js";

const run = (line) => terminals(["odds", ...line.split(" ")]);
const odds = (line) => JSON.parse(run(`${line} --json`).stdout);
const near = (answer) => Object.fromEntries(Object.entries(answer).map(([key, n]) => [key, expect.closeTo(n, 10)]));

// Of the 16 throws of 2d4, 3 are under 4 and 3 are exactly 4.
test("an assault rifle at 30 ft needs a 4", () => {
  expect(odds("--weapon assault-rifle --distance 30 --dice 2")).toEqual(
    near({ targetNumber: 4, miss: 3 / 16, randomPart: 3 / 16, chosenPart: 10 / 16, expectedDamage: (13 / 16) * 3.5 }),
  );
});

// d4 − d4 + 3 reaches 6 in 1 throw of 16, and the bullet has lost 2 of its 7.
test("long range costs a die and damage, and a specialty adds 3", () => {
  expect(odds("--weapon revolver --distance 35 --dice 1 --specialty")).toEqual(
    near({ targetNumber: 6, miss: 15 / 16, randomPart: 1 / 16, chosenPart: 0, expectedDamage: 5 / 16 }),
  );
});

// d4 against d4: 6 throws hit in full (7 − 2), 4 tie (3 − 2) and 6 are dodged.
test("a dodge and armor lower the damage and leave the chances alone", () => {
  expect(odds("--weapon revolver --distance 10 --dice 1 --dodge 1 --armor 2")).toEqual(
    near({ targetNumber: 1, miss: 0, randomPart: 1 / 4, chosenPart: 3 / 4, expectedDamage: (6 * 5 + 4 * 1) / 16 }),
  );
});

test("a fire axe deals 7 on a 3 and 8 on a 4", () => {
  expect(odds("--weapon fire-axe --distance 5 --dice 1")).toMatchObject({ miss: 0.5, expectedDamage: 15 / 4 });
});

test("names and units work as people type them", () => {
  const { stdout } = terminals(["odds", "--weapon", "Assault Rifle", "--distance", "30 ft", "--dice", "2"]);
  expect(stdout).toContain("assault-rifle at 30 ft: 2d4 against 4");
  expect(stdout).toMatch(/Miss +18\.75%/);
});

test.each([
  ["--weapon laser --distance 10 --dice 2", /no weapon "laser".*pistol/],
  ["--weapon constructor --distance 10 --dice 2", /no weapon/],
  ["--weapon pistol --distance far --dice 2", /--distance.*number of feet/],
  ["--weapon pistol --distance -5 --dice 2", /--distance/],
  ["--weapon pistol --distance 10 --dice 2.5", /--dice.*whole number/],
  ["--weapon pistol --distance 10 --dice 1000000", /from 0 to 30/],
  ["--weapon pistol --dice 2", /--distance.*not specified/],
  ["--weapon knife --distance 20 --dice 2", /reaches 5 ft/],
])("refuses %s", (line, message) => expectRefusal(run(line), message));
