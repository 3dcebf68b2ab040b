import { describe, expect, test } from "vitest";
import { canRaise, isTwin, makingWay, mustBeRaisable } from "../../../src/rules/campaign/awards.ts";
import { loadOf } from "../../../src/rules/creature/carrying.ts";
import { houseChange, houseValue, spanOf } from "../../../src/rules/house-fields.ts";
import { DEFAULT_FIGHT, HOUSE_NUMBERS } from "../../../src/rules/house.ts";
import { refusal } from "./game.js";

describe("the house's numbers", () => {
  const { hitPoints, ...plain } = HOUSE_NUMBERS;

  test("start with every optional rule off, and all that the rules do by themselves on", () => {
    const optional = { calledShotPenalty: false, dying: false, confirmResults: false };
    expect(DEFAULT_FIGHT).toMatchObject({ ...optional, dodgeStep: true, armorWear: true, autoPsychosis: true });
  });

  test.each([...Object.keys(plain), "head"])("give %s a span that holds its usual value", (field) => {
    const [least, most] = spanOf(field);
    expect(least).toBe(["sanity", "head"].includes(field) ? 1 : 0);
    expect(most).toBeGreaterThan(houseValue(HOUSE_NUMBERS, field));
  });

  test("allow as many points as six scores of 30 take", () => expect(spanOf("startingPoints")).toEqual([0, 180]));

  test("change one at a time", () => {
    expect(houseChange(HOUSE_NUMBERS, "slots", 9)).toEqual({ slots: 9 });
    expect(houseChange(HOUSE_NUMBERS, "head", 9)).toEqual({ hitPoints: { ...hitPoints, head: 9 } });
    expect(["slots", "torso"].map((field) => houseValue(HOUSE_NUMBERS, field))).toEqual([6, 20]);
  });
});

describe("carrying", () => {
  const [light, heavy, magazine] = [{ size: "light" }, { size: "heavy" }, { size: "none", magazine: true }];
  const [pack, vest] = [
    { size: "none", extraSlots: 2 },
    { size: "none", extraMagazines: 2 },
  ];

  test.each([
    ["two heavy things and two light fill the 6 slots", [heavy, heavy, light, light, magazine], [6, 6], [1, 2], false],
    ["a third magazine takes a slot", [heavy, heavy, heavy, magazine, magazine, magazine], [7, 6], [3, 2], true],
    ["a pack and a vest make room", [heavy, pack, vest, ...Array(5).fill(magazine)], [3, 8], [5, 4], false],
  ])("%s", (_, burdens, slots, magazines, overloaded) => {
    const gauge = ([value, max]) => ({ value, max });
    expect(loadOf(burdens, HOUSE_NUMBERS)).toEqual({ slots: gauge(slots), magazines: gauge(magazines), overloaded });
  });
});

describe("an award", () => {
  test("raises a score as far as 30", () => {
    const raise = (agility) => refusal(() => mustBeRaisable("attribute", { agility }, "agility"));
    expect([canRaise(29), raise(29), raise(30)]).toEqual([true, null, ["scoreAtMost", { most: 30 }]]);
  });

  test("knows a specialty by its key, or by its name however that is accented", () => {
    const known = { key: "cafe", name: "Café lore" };
    const others = [
      { key: "cafe", name: "Coffee" },
      { key: "lore", name: "CAFE LORE" },
      { key: "tea", name: "Tea lore" },
    ];
    expect(others.map((other) => isTwin(known, other))).toEqual([true, true, false]);
    expect(refusal(() => makingWay("specialty", [known], others[0], ""))).toEqual([
      "alreadyKnown",
      { name: "Café lore" },
    ]);
  });

  test("says how many specialties there is room for", () => {
    const [wanted, ...six] = "abcdefg".split("").map((key) => ({ key, name: key }));
    expect(refusal(() => makingWay("either", six, wanted, "z"))).toEqual(["needsSwap", { limit: 6 }]);
  });
});
