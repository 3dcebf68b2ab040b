import * as v from "valibot";
import { describe, expect, onTestFinished, test } from "vitest";
import { inEnglish } from "../../../../scripts/build/packs/words.ts";
import { ModuleImpacts } from "../../../../src/rules/powers/module-impacts.ts";
import { missingFrom, OUTCOME_KINDS } from "../../../../src/rules/powers/outcomes.ts";
import { passiveOutcomes, steadyAmount } from "../../../../src/rules/powers/outcomes/passive.ts";
import { POWER_TRIGGERS, readPower } from "../../../../src/rules/powers/power.ts";
import { PRESETS } from "../../../../src/rules/powers/presets.ts";
import { relevantTo, suitsTrigger } from "../../../../src/rules/powers/relevance.ts";
import { describePower } from "../../../../src/rules/powers/sentence.ts";
import { gives, hurts, shakes } from "./cast.js";

const sentence = (power, wording) => describePower(readPower(power), { words: inEnglish, ...wording });

test("a power with nothing set is used, on its bearer, for an action and at no cost", () => {
  expect(readPower({})).toEqual({
    name: "",
    trigger: "use",
    target: "self",
    radius: 5,
    range: 0,
    cost: { adrenaline: 0, sanity: 0, uses: 0 },
    when: "",
    unless: "",
    part: "",
    resist: null,
    free: false,
    meleeOnly: false,
    bySense: false,
    sound: "",
    outcomes: [],
  });
  expect([readPower({ resist: {} }).resist, readPower("junk")]).toEqual([
    { attribute: "willpower", targetNumber: 7 },
    null,
  ]);
  expect(POWER_TRIGGERS.filter((trigger) => readPower({ trigger }).target === "other")).toEqual([
    "hit",
    "attacked",
    "struck",
  ]);
});

test("of the presets, only the grenade and the stimulant are used up", () => {
  expect(Object.keys(PRESETS).filter((name) => PRESETS[name].once)).toEqual(["grenade", "stimulant"]);
});

describe("a new outcome", () => {
  test.each([
    ["damage", "use", "takes 1d4 damage to a random part"],
    ["heal", "use", "regains 4 HP in a chosen part"],
    ["sanity", "use", "loses 1 Sanity"],
    ["adrenaline", "use", "gains 1 adrenaline"],
    ["condition", "use", "is poisoned for 3 turns"],
    ["cure", "use", "is no longer poisoned"],
    ["push", "use", "is pushed 10 ft away"],
    ["hinder", "attacked", "the attack's roll is lowered by 2d4"],
    ["switchOn", "use", "can draw on it for 60 minutes"],
    ["treat", "always", "may add 1d4 to a medical kit, taking 2 damage to each hand on the highest roll"],
    ["light", "always", "has light for 20 ft ahead"],
    ["dice", "equipped", "adds 1d4 to Agility rolls"],
    ["room", "always", "has +2 carrying slots"],
  ])("of the kind %s, on %s, starts as: %s", (type, trigger, told) => {
    expect(sentence({ trigger, outcomes: [{ type, ...OUTCOME_KINDS[type].fields }] })).toContain(` ${told}.`);
  });

  test("suits only some triggers", () => {
    const suited = (type) => POWER_TRIGGERS.filter((trigger) => suitsTrigger(OUTCOME_KINDS[type], trigger));
    expect(["hinder", "light", "push"].map(suited)).toEqual([
      ["attacked"],
      ["always", "equipped"],
      POWER_TRIGGERS.slice(0, 7),
    ]);
  });
});

test.each([
  ["use", "self", "happens free"],
  ["use", "around", "happens radius range free bySense"],
  ["hit", "other", "happens range meleeOnly bySense"],
  ["attacked", "self", "happens meleeOnly"],
  ["struck", "around", "happens radius meleeOnly bySense"],
  ["kill", "self", "happens"],
  ["always", "around", ""],
  ["equipped", "other", ""],
])("on %s, at %s, what matters is: %s", (trigger, target, expected) => {
  const relevant = relevantTo({ trigger, target });
  expect(
    Object.keys(relevant)
      .filter((field) => relevant[field])
      .join(" "),
  ).toBe(expected);
});

describe("a sentence", () => {
  const anywhere = (amount) => ({ type: "damage", amount });
  const HEAL = { type: "heal", amount: 3 };

  test.each([
    [{}, "As an action: see the description."],
    [
      { free: true, meleeOnly: true, cost: { adrenaline: 1, sanity: 2, uses: 3 } },
      "Without an action, for 1 adrenaline, 2 Sanity and 3 uses: see the description.",
    ],
    [
      { trigger: "kill", free: true, cost: { adrenaline: 1, uses: 1 } },
      "On a kill, for 1 adrenaline and 1 use: see the description.",
    ],
    [
      { target: "other", outcomes: [{ type: "push", amount: -15 }] },
      "As an action: a target within 5 ft is pulled 15 ft closer.",
    ],
    [
      { target: "other", range: 20, outcomes: [HEAL] },
      "As an action: a target within 20 ft regains 3 HP in the most hurt part.",
    ],
    [
      { outcomes: [{ ...HEAL, kit: true }, anywhere(1)] },
      "As an action: the bearer regains 3 HP in a chosen part (as a medical kit) and takes 1 damage to a chosen part.",
    ],
    [
      { outcomes: [{ type: "adrenaline", amount: -2 }, shakes(1), shakes(1)] },
      "As an action: the bearer loses 2 adrenaline, loses 1 Sanity and loses 1 Sanity.",
    ],
    [
      { outcomes: [hurts(1), hurts(2)] },
      "As an action: the bearer takes 1 damage to the torso and takes 2 damage to the torso.",
    ],
    [
      { outcomes: [hurts(1, { part: "tailFin", kind: "cold" })] },
      "As an action: the bearer takes 1 cold damage to the tail fin.",
    ],
    [
      { outcomes: [gives("bleeding", { turns: 1 })] },
      "As an action: the bearer is bleeding from a random part for 1 turn.",
    ],
    [{ target: "around", outcomes: [shakes(1)] }, "As an action: everyone else within 5 ft loses 1 Sanity."],
    [
      { trigger: "down", target: "around", range: 20, outcomes: [shakes(1)] },
      "On going down: everyone else within 5 ft loses 1 Sanity.",
    ],
    [{ trigger: "hit", outcomes: [anywhere(2)] }, "On a hit: the one hit takes 2 damage to the part that was hit."],
    [
      { trigger: "hit", outcomes: [hurts(2, { part: "random" })] },
      "On a hit: the one hit takes 2 damage to a random part.",
    ],
    [
      { trigger: "hit", target: "self", outcomes: [anywhere(2)] },
      "On a hit: the bearer takes 2 damage to a random part.",
    ],
    [
      { trigger: "struck", target: "self", outcomes: [HEAL] },
      "When hit: the bearer regains 3 HP in the part that was hit.",
    ],
    [
      { trigger: "struck", range: 15, outcomes: [anywhere(2)] },
      "When hit: the attacker, if within 15 ft, takes 2 damage to a random part.",
    ],
    [
      { trigger: "attacked", outcomes: [{ type: "hinder", amount: 2 }] },
      "When attacked: the attack's roll is lowered by 2.",
    ],
    [
      { trigger: "always", target: "around", part: "head", resist: {}, outcomes: [{ type: "room", amount: 3 }] },
      "Always: the bearer has +3 carrying slots; this needs the bearer's head.",
    ],
  ])("for %j", (power, expected) => expect(sentence(power)).toBe(expected));

  test("names the item's sense, or else sight", () => {
    const power = { target: "around", radius: 20, bySense: true, outcomes: [shakes(4)] };
    expect([{ sense: "smell" }, {}].map((wording) => sentence(power, wording))).toEqual(
      ["smell", "sight"].map(
        (sense) => `As an action: everyone else within 20 ft who perceives it by ${sense} loses 4 Sanity.`,
      ),
    );
  });

  test("names the bearer's own part as the GM does", () => {
    expect(sentence({ outcomes: [hurts(1)] }, { partNames: { torso: "Hull" } })).toBe(
      "As an action: the bearer takes 1 damage to the hull.",
    );
  });

  test("for a module's outcome is the module's own, or else gives its name", () => {
    onTestFinished(() => delete OUTCOME_KINDS.warp);
    const fields = { where: "", colour: "red", shade: null, tone: "low", part: "" };
    const power = { trigger: "down", outcomes: [{ type: "warp", amount: -2, tone: "high" }] };
    OUTCOME_KINDS.warp = { name: "Warp", fields };
    expect(sentence(power)).toBe("On going down: the bearer is affected by “Warp”.");
    OUTCOME_KINDS.warp.sentence = "glows {colour}{shade} and hums {tone} in {where}";
    expect(sentence(power)).toBe("On going down: the bearer glows red and hums high in the torso.");
  });
});

test("a power lacks the first outcome or condition that nothing defines", () => {
  const lacking = (...outcomes) => missingFrom({ outcomes });
  expect([
    lacking(hurts(1), { type: "cure", key: "petrified" }),
    lacking({ type: "cure" }),
    lacking({ type: "toString" }),
  ]).toEqual(["petrified", "", "toString"]);
});

test("a passive outcome holds always, or while its item is worn, and is never rolled", () => {
  const held = (trigger, equipped, amount) => ({
    trigger,
    item: { equipped },
    outcomes: [
      { type: "room", amount: 9 },
      { type: "light", amount },
    ],
  });
  const powers = [
    held("always", false, 1),
    held("equipped", true, "2"),
    held("equipped", false, 3),
    held("use", true, 4),
    held("always", true, "1d4"),
  ];
  expect(passiveOutcomes(powers, "light").map(({ outcome }) => steadyAmount(outcome))).toEqual([1, 2, 0]);
});

describe("what a module's outcome asks for", () => {
  const dose = (key, turns, part) => ({ type: "condition", condition: { key, turns, part, grip: null } });

  test.each(
    [
      [{ type: "hit", part: "head", amount: 3, kind: "fire", ignoreArmor: true }],
      [{ type: "heal", part: "head", amount: 3 }],
      [{ type: "sanity", amount: -3 }],
      [{ type: "adrenaline", amount: 3 }],
      [
        { type: "cure", key: "burning" },
        { type: "cure", key: "burning", reason: "cured" },
      ],
      [{ type: "condition", key: "bleeding" }, dose("bleeding", null, "torso")],
      [{ type: "condition", key: "stunned", turns: 2, part: "head" }, dose("stunned", 2, null)],
    ].map(([given, impact = given]) => [given, impact]),
  )("%j is done", (given, impact) => expect(v.parse(ModuleImpacts, [given])).toEqual([impact]));

  test.each([
    { type: "hit", part: "head", amount: -1 },
    { type: "heal", amount: 1 },
    { type: "sanity", amount: 1.5 },
    { type: "cure", key: "petrified" },
    { type: "condition", key: "stunned", turns: 0 },
    { type: "rest" },
  ])("%j is refused", (given) => expect(v.is(ModuleImpacts, [given])).toBe(false));
});
