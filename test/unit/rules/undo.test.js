import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readingsOf, isOut } from "../../../src/rules/creature/state.ts";
import { NO_CHOICES } from "../../../src/rules/dice/check.ts";
import { ability, Game, told } from "./game.js";
import { SEEDED } from "./support.js";

const duel = (gun, guard = {}, ...kit) =>
  new Game({
    Ada: { items: [gun, ...kit], attributes: { agility: 4, manpower: 4 } },
    Guard: { at: [1, 0], unaware: true, ...guard },
  });
const mercy = ({ entries }) => entries.find(({ atMercy }) => atMercy);

describe("undo is as if it never happened", () => {
  test("a later hit takes what it had no room for", () => {
    const game = duel("pistol");
    const [first, second] = [game.damage("Guard", "torso", 15), game.damage("Guard", "torso", 12)];
    expect(told(second)).toEqual(["wounded", "down"]);
    game.undo(first);
    expect(game.left("Guard")).toBe(8);
    expect(second.entries).toMatchObject([{ wound: { taken: 12 }, left: { value: 8, max: 20 } }]);
  });

  test("the second head wound becomes the one that costs Sanity", () => {
    const game = duel("pistol");
    const [first, second] = [game.damage("Guard", "head", 7), game.damage("Guard", "head", 7)];
    game.undo(first);
    expect([game.left("Guard", "head"), game.Guard.sanity.value, second.entries[0].wound.sanityLost]).toEqual([
      5, 9, 1,
    ]);
  });

  test("a vest that was spared one hit stops the next", () => {
    const game = duel("pistol", { items: ["tactical-vest"] });
    const [first] = [1, 2, 3, 4].map(() => game.attack("Ada", "Guard"));
    expect(game.left("Guard")).toBe(13);
    game.undo(first);
    expect([game.left("Guard"), game.Guard.armor[0].durability.value, game.Ada.guns[0].loaded.value]).toEqual([
      17, 0, 9,
    ]);
  });

  test("a later hit meets the armor that was worn then, although that has been thrown away", () => {
    const game = duel("pistol", { items: ["tactical-vest"] });
    const [first] = [1, 2, 3, 4].map(() => game.attack("Ada", "Guard"));
    game.Guard.armor = [];
    game.undo(first);
    expect(game.left("Guard")).toBe(17);
  });

  test("a hit that went inward comes back to the limb", () => {
    const game = duel("pistol");
    const [first] = [game.damage("Guard", "leftHand", 6), game.damage("Guard", "leftHand", 4)];
    expect(game.left("Guard", "leftArm")).toBe(6);
    game.undo(first);
    expect([game.left("Guard", "leftHand"), game.left("Guard", "leftArm")]).toEqual([2, 10]);
  });

  test("a fear that is still needed is the same fear, and one that is not goes", () => {
    const game = duel("pistol", { sanity: { value: 6 } });
    const wound = game.dice(3).damage("Guard", "head", 6);
    const loss = game.sanity("Guard", -2);
    game.dice(9).undo(wound);
    expect([game.Guard.sanity.value, game.Guard.fear.name]).toEqual([4, "mirrors"]);
    expect(loss.entries.at(-1)).toMatchObject({ type: "ailment", ailment: "fear", fear: "mirrors" });
    game.undo(loss);
    expect([game.Guard.sanity.value, game.Guard.fear.name]).toEqual([6, ""]);
  });

  test.each([
    [5, 15],
    [20, 0],
  ])("a kill needs its victim to have been down: with a second hit of %i", (amount, left) => {
    const game = duel("pistol");
    const [first, second] = [game.damage("Guard", "torso", 20), game.damage("Guard", "torso", amount)];
    game.rule(second, { type: "kill", serial: mercy(second).serial });
    expect([game.Guard.dead, mercy(second)]).toEqual([true, undefined]);
    game.undo(first);
    expect([game.Guard.dead, game.left("Guard")]).toEqual([false, left]);
  });

  test("only a hit on someone who was down can be called a kill", () => {
    const game = duel("pistol");
    const card = game.damage("Guard", "torso", 20);
    expect(() => game.rule(card, { type: "kill", serial: card.history[0].serial })).toThrow("alreadyAnswered");
  });

  test("an edit by hand is kept, whether it came between the cards or after them", () => {
    const game = duel("pistol");
    const first = game.damage("Guard", "torso", 6);
    game.Guard.body.torso.value -= 3;
    game.damage("Guard", "torso", 2);
    game.Guard.body.torso.value -= 1;
    expect(told(game.undo(first))).toEqual([]);
    expect(game.left("Guard")).toBe(14);
  });

  test("what was healed by hand cannot be given back twice, and the card says so", () => {
    const game = duel("pistol");
    const card = game.damage("Guard", "torso", 6);
    game.Guard.body.torso.value = 18;
    expect(game.undo(card).entries).toMatchObject([{ type: "inexact", path: "body.torso.value", amount: 4 }]);
    expect(game.left("Guard")).toBe(20);
  });

  test("a second action is a first one once the first is undone", () => {
    const game = duel("pistol");
    game.Ada.turn = { round: "fight 2", own: true };
    const [first, second] = [game.attack("Ada", "Guard"), game.attack("Ada", "Guard")];
    expect(told(second)).toContain("secondAction");
    game.undo(first);
    expect([told(second).includes("secondAction"), game.Ada.acted]).toEqual([false, "fight 2"]);
    game.undo(second);
    expect(game.Ada.acted).toBe("");
  });

  test("a kill's reward moves to the hit that now makes the kill, or goes", () => {
    const game = duel({
      name: "Tongue",
      type: "melee",
      system: { damage: "10", powers: [{ trigger: "kill", outcomes: [{ type: "adrenaline", amount: 1 }] }] },
    });
    // Each blow lands on the torso: four dice of 2, then a 4 on the location die.
    const [first, second, third] = [1, 2, 3].map(() => game.dice(2, 2, 2, 2, 4).attack("Ada", "Guard"));
    expect([game.Ada.adrenaline.value, told(second).at(-1)]).toEqual([3, "adrenaline"]);
    game.undo(first);
    expect([game.Ada.adrenaline.value, told(second).at(-1), told(third).at(-1)]).toEqual([3, "wounded", "adrenaline"]);
    game.undo(second);
    expect([game.Ada.adrenaline.value, isOut(game.Guard)]).toEqual([2, false]);
  });

  test("what a condition has dealt since goes with it", () => {
    const game = duel("pistol");
    const cut = game.act("Guard", { type: "inflict", key: "bleeding", turns: 3, part: "leftLeg" });
    game.act("Guard", { type: "inflict", key: "poisoned", turns: 3, part: null });
    game.pass("Guard");
    game.pass("Guard");
    expect(game.left("Guard", "leftLeg")).toBe(10);
    game.undo(cut);
    expect([game.left("Guard", "leftLeg"), game.Guard.conditions]).toMatchObject([12, [{ key: "poisoned", turns: 1 }]]);
  });

  test("a burst on death is taken back from those it caught", () => {
    const burst = { trigger: "down", target: "around", outcomes: [{ type: "damage", amount: 5, part: "rightArm" }] };
    const game = duel("pistol", { items: [ability("Burst", burst)] });
    const [first] = [game.damage("Guard", "torso", 12), game.damage("Guard", "torso", 12)];
    expect(game.left("Ada", "rightArm")).toBe(5);
    game.undo(first);
    expect(game.left("Ada", "rightArm")).toBe(10);
  });
});

describe("rounds", () => {
  const armed = (loaded) => {
    const game = duel(["pistol", { loaded: { value: loaded } }], {}, "pistol-magazine");
    const reload = () => game.act("Ada", { type: "reload", weapon: game.Ada.guns[0].id });
    const rounds = () => [game.Ada.guns[0].loaded.value, ...game.Ada.spares.map(({ rounds }) => rounds.value)];
    return { game, reload, rounds };
  };

  test.each([
    ["reload", "shot"],
    ["shot", "reload"],
  ])("a %s and then a %s are undone in either order", (...order) => {
    for (const undone of [order, order.toReversed()]) {
      const { game, reload, rounds } = armed(6);
      const cards = Object.fromEntries(
        order.map((what) => [what, what === "shot" ? game.attack("Ada", "Guard") : reload()]),
      );
      for (const what of undone) expect(told(game.undo(cards[what]))).not.toContain("inexact");
      expect(rounds()).toEqual([6, 12]);
    }
  });

  test("without its reload, a later shot came from the old magazine", () => {
    const { game, reload, rounds } = armed(6);
    const card = reload();
    game.attack("Ada", "Guard");
    game.undo(card);
    expect(rounds()).toEqual([5, 12]);
  });

  test("a reload is not undone while later shots need its rounds", () => {
    const { game, reload } = armed(0);
    const card = reload();
    game.attack("Ada", "Guard");
    expect(() => game.undo(card)).toThrow("firedSince");
  });

  test("nor once the gun has been handed on, with its rounds", () => {
    const { game, reload } = armed(6);
    const card = reload();
    game.Ada.guns = [];
    expect(() => game.undo(card)).toThrow("changedSince");
  });

  test("a round whose magazine has been thrown away is reported, and the gun keeps its own", () => {
    const { game, reload, rounds } = armed(1);
    const shot = game.attack("Ada", "Guard");
    reload();
    game.Ada.spares = [];
    expect(game.undo(shot).entries.at(-1)).toMatchObject({ type: "inexact", path: "rounds.value", amount: 1 });
    expect(rounds()).toEqual([12]);
  });
});

describe("a correction takes the card's own place in history", () => {
  test("a smaller first hit still leaves the second enough", () => {
    const game = duel(["pistol", { damage: "15" }]);
    const first = game.attack("Ada", "Guard");
    const second = game.damage("Guard", "torso", 12);
    game.correct(first, { damage: 10 });
    expect([game.left("Guard"), isOut(game.Guard), second.entries[0].wound.taken]).toEqual([0, true, 10]);
    game.correct(first, { damage: 3 });
    expect([game.left("Guard"), told(second)]).toEqual([5, ["wounded"]]);
    game.undo(first);
    expect(game.left("Guard")).toBe(8);
  });

  test("a miss that becomes a hit comes before a later healing", () => {
    const game = duel("pistol", { body: { torso: { value: 19 } } });
    const miss = game.attack("Ada", "Guard", { distance: 25, choices: { ...NO_CHOICES, penalty: 3 } });
    game.act("Guard", { type: "heal", part: "torso", amount: 4 });
    expect([miss.attack.victims[0].outcome, game.left("Guard")]).toEqual(["miss", 20]);
    game.correct(miss, { damage: 5 });
    expect(game.left("Guard")).toBe(18);
  });

  test("the GM's figure overrules a dodge, and a blank one keeps it", () => {
    const game = duel("pistol", { unaware: false, attributes: { agility: 6 } });
    const card = game.attack("Ada", "Guard");
    game.correct(card, { part: "head" });
    expect([card.attack.victims[0].dodge.result, game.left("Guard", "head")]).toEqual(["evaded", 12]);
    game.correct(card, { part: "torso", damage: 5 });
    expect(game.left("Guard")).toBe(15);
    game.correct(card, { hit: false });
    expect(game.left("Guard")).toBe(20);
  });
});

test("after any undos in any history, a creature equals a twin to whom only the other cards happened", () => {
  const part = fc.constantFrom("head", "torso", "leftHand", "leftArm");
  const amount = fc.integer({ min: 1, max: 14 });
  const impact = (fields) => fc.record(fields).map((one) => ({ type: "impact", impact: one }));
  const is = fc.constant;
  const deeds = fc.oneof(
    { weight: 4, arbitrary: fc.record({ type: is("damage"), part, amount, ignoreArmor: fc.boolean() }) },
    impact({ type: is("heal"), part, amount }),
    impact({ type: is("sanity"), amount: fc.integer({ min: -5, max: 3 }) }),
    impact({ type: is("adrenaline"), amount: fc.integer({ min: -2, max: 2 }) }),
    fc.record({ type: is("rest"), night: fc.constantFrom(null, { hitPoints: 2, sanity: 1 }) }),
    fc.record({
      type: is("inflict"),
      key: fc.constantFrom("bleeding", "stunned"),
      turns: fc.constantFrom(null, 1, 3),
      part: is("head"),
    }),
  );
  const subject = () => new Game({ Bo: { items: ["tactical-vest", "tactical-helmet"], sanity: { value: 7 } } });
  const stateOf = ({ Bo }) =>
    readingsOf({ ...Bo, conditions: Bo.conditions.toSorted((a, b) => a.key.localeCompare(b.key)) });
  const shown = (cards) =>
    cards.map(({ entries }) => entries.map((event) => JSON.stringify({ ...event, serial: 0 })).sort());

  const agree = (history, picks) => {
    const game = subject();
    let standing = history.map((deed) => ({ deed, card: game.act("Bo", deed) }));
    for (const pick of picks.slice(0, history.length)) {
      const undone = standing[pick % standing.length];
      expect(told(game.undo(undone.card))).toEqual([]);
      standing = standing.filter((one) => one !== undone);
      const twin = subject();
      const cards = standing.map(({ deed }) => twin.act("Bo", deed));
      expect(stateOf(game)).toEqual(stateOf(twin));
      expect(shown(standing.map(({ card }) => card))).toEqual(shown(cards));
    }
  };
  const histories = fc.array(deeds, { minLength: 2, maxLength: 12, size: "max" });
  fc.assert(fc.property(histories, fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), agree), SEEDED);
});
