import { describe, expect, test } from "vitest";
import { inEnglish } from "../../../../scripts/build/packs/words.ts";
import { POWER_LIMITS, powersProblem, readPower } from "../../../../src/rules/powers/power.ts";
import { PRESETS } from "../../../../src/rules/powers/presets.ts";
import { describePower } from "../../../../src/rules/powers/sentence.ts";
import { library } from "../support.js";
import { gives, hurts } from "./cast.js";

const sentence = (power, wording) => describePower(readPower(power), { words: inEnglish, ...wording });

describe("a power is read back as one sentence", () => {
  test("the presets", () => {
    expect(Object.values(PRESETS).map(({ power }) => sentence(power))).toEqual([
      "On a hit: the one hit is poisoned for 3 turns, unless they roll 7 or more on Manpower.",
      "On a hit: the one hit is grabbed.",
      "As an action: everyone else within 20 ft loses 1d4 Sanity, unless they roll 7 or more on Willpower.",
      "At the start of the bearer's turn, unless burning: the bearer regains 2 HP in the most hurt part.",
      "As an action: everyone else within 10 ft of a point up to 30 ft away takes 2d6 damage to a random part.",
      "As an action: the bearer gains 2 adrenaline and loses 1 Sanity.",
      "On going down: everyone else within 10 ft takes 2d4 acid damage to a random part.",
    ]);
  });

  test("a reaction tells what needs the attack still to hit, and like outcomes once", () => {
    expect(sentence(library.find("Item", "acid-sweat").system.powers[0])).toBe(
      "When attacked in melee, for 1 adrenaline: the attack's roll is lowered by 2d4, and if it still hits, the attacker takes 1d4 acid damage to each of the left hand and the right hand.",
    );
  });

  test("costs and limits, with a part by the name that the GM gave it", () => {
    const power = {
      trigger: "hit",
      part: "leftArm",
      when: "bleeding",
      cost: { sanity: 2, uses: 1 },
      outcomes: [hurts(3, { part: "leftArm", ignoreArmor: true })],
    };
    expect(sentence(power, { partNames: { leftArm: "Hook" } })).toBe(
      "On a hit, while bleeding, for 2 Sanity and 1 use: the one hit takes 3 damage to the left arm (ignoring armor); this needs the bearer's hook.",
    );
  });

  test("one that always holds tells what it needs", () => {
    const power = { trigger: "always", unless: "burning", part: "head", outcomes: [{ type: "light", amount: 10 }] };
    expect(sentence(power)).toBe(
      "Always, unless burning: the bearer has light for 10 ft ahead; this needs the bearer's head.",
    );
  });

  test("what its trigger makes idle is left out", () => {
    const power = {
      trigger: "always",
      cost: { sanity: 2 },
      outcomes: [hurts(3), { type: "dice", amount: -2, attribute: "charisma" }],
    };
    expect(sentence(power)).toBe("Always: the bearer takes 2d4 off Charisma rolls.");
  });

  test.each([
    [{ type: "teleport" }, "teleport"],
    [gives("petrified"), "petrified"],
  ])("one with %o says what is missing", (outcome, missing) => {
    expect(sentence({ outcomes: [hurts(1), outcome] })).toMatch(new RegExp(`^Inactive: it needs “${missing}”`));
  });
});

describe("what is stored", () => {
  test.each([
    [{ trigger: "sneeze" }, "1.trigger", "sneeze"],
    [{ radius: -5 }, "1.radius", "-5"],
    [{ cost: { sanity: 1.5 } }, "1.cost.sanity", "1.5"],
    [{ resist: { attribute: "luck" } }, "1.resist.attribute", "luck"],
    [{ outcomes: [hurts(1), hurts("2d")] }, "1.outcomes.1.amount", "2d"],
    [{ outcomes: [hurts("9999d6")] }, "1.outcomes.0.amount", "9999d6"],
    [{ outcomes: [gives("stunned", { turns: 0 })] }, "1.outcomes.0.turns", "0"],
  ])("%j is refused by name", (power, field, value) => {
    expect(powersProblem([{}, power])).toEqual({ field, value });
  });

  test("has its limits", () => {
    const { powers, outcomes } = POWER_LIMITS;
    const stored = (count, each) => Array(count).fill({ outcomes: Array(each).fill(hurts(1)) });
    expect(powersProblem(stored(powers, outcomes))).toBeNull();
    expect(powersProblem(stored(powers + 1, 1))).toEqual({ field: "", value: `${powers + 1}` });
    expect(powersProblem(stored(1, outcomes + 1))).toEqual({ field: "0.outcomes", value: `${outcomes + 1}` });
  });
});
