import fc from "fast-check";
import { expect, test } from "vitest";
import { readNumber, readWithin } from "../../../src/rules/numbers.ts";

test.each([
  ["1,000", 1000, false],
  ["2.000", 2000, false],
  ["1\u202f234", 1234, false],
  ["1,234.5", 1234.5, false],
  ["2.0", 2, false],
  ["7,5", 7.5, false],
  ["0.500", 0.5, false],
  ["12.", 12, false],
  [" 30 FT", 30, false],
  ["１２", 12, false],
  ["+2", 2, true],
  ["− 3", -3, true],
  ["-0", 0, true],
])("%j is %d", (typed, number, signed) => {
  expect(readNumber(typed)).toEqual({ number, signed });
});

test.each(["", "-", ".", "abc", "1e3", "0x10", "1 2", "1,00,0", "1.000.00", "2d4", "--2", "3-"])(
  "%j is no number",
  (typed) => expect(readNumber(typed)).toBeNull(),
);

test("a whole number is read back as any of these countries writes it", () => {
  const written = (number, country) => readNumber(number.toLocaleString(country))?.number === number;
  const countries = fc.constantFrom("en-US", "de-DE", "fr-FR", "sv-SE", "pt-BR");
  fc.assert(fc.property(fc.integer({ min: -9_999_999, max: 9_999_999 }), countries, written), { seed: 14 });
});

test("a number that cannot be used says why", () => {
  const bounds = { min: 1, max: 30 };
  const read = ["30", "31", "0", "2.5", "lots"].map((typed) => readWithin(typed, bounds));
  expect(read).toEqual([{ number: 30, signed: false }, "outOfBounds", "outOfBounds", "notWhole", "notWhole"]);
  expect(["2.5", "lots"].map((typed) => readWithin(typed, { ...bounds, fractions: true }))).toEqual([
    { number: 2.5, signed: false },
    "notNumber",
  ]);
});

test("a number may be at its least, in feet, or have thousands and several decimals", () => {
  expect(readWithin("1", { min: 1, max: 30 })).toEqual({ number: 1, signed: false });
  expect(["30ft. ", "1,234.56", "0001,234.5"].map((typed) => readNumber(typed)?.number)).toEqual([
    30,
    1234.56,
    undefined,
  ]);
});
