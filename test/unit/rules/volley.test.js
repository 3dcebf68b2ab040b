import { describe, expect, test } from "vitest";
import { blowsIn, waitingFor } from "../../../src/rules/combat/attack-record.ts";
import { firstUsable } from "../../../src/rules/combat/volley.ts";
import { nameAmong } from "../../../src/rules/creature/copies.ts";
import { NO_CHOICES } from "../../../src/rules/dice/check.ts";
import { Game, wall } from "./game.js";

const GUARDS = ["Near", "Far", "Third"];
const guard = (at, items = ["pistol"]) => ({ at, items, attributes: { agility: 2 } });
const ambush = (ada = {}, rulings = {}, guards = {}) =>
  new Game(
    {
      Ada: { type: "character", side: "party", attributes: { agility: 3 }, ...ada },
      Near: guard([2, 0]),
      Far: guard([0, 5]),
      Third: guard([-3, 0]),
      ...guards,
    },
    rulings,
  );
const outcomes = ({ volley }) => blowsIn(volley.attacks).map(({ victim }) => victim.outcome);
const loaded = (game) => GUARDS.map((name) => game[name].guns[0].loaded.value);

/** Answers Ada's waiting hits: all of them, or the one with a key. */
function answer(game, card, given, key) {
  return game.rule(card, { ...given, blows: waitingFor(blowsIn(card.volley.attacks), "Ada", key) });
}
const DODGE = { type: "dodge", choices: NO_CHOICES, audience: [] };

describe("a volley", () => {
  test("holds each roll against its shooter's own distance, and spends each one's round", () => {
    const game = ambush({ unaware: true });
    // 3 is over the 1 needed at 10 ft and the 2 at 15 ft, and under the 4 at 25 ft.
    const card = game.dice(1, 2, 1, 2, 1, 2).volley(GUARDS, "Ada");
    expect(outcomes(card)).toEqual(["chosen", "miss", "chosen"]);
    expect([game.left("Ada"), loaded(game)]).toEqual([12, [11, 11, 11]]);
    game.undo(card);
    expect([game.left("Ada"), loaded(game)]).toEqual([20, [12, 12, 12]]);
  });

  test("wears armor hit by hit", () => {
    const game = ambush({ unaware: true, items: [["tactical-vest", { durability: { value: 2 } }]] });
    game.rest = 4;
    game.volley(GUARDS, "Ada");
    expect(game.left("Ada")).toBe(20 - 1 - 1 - 4);
  });

  test("leaves out, at no cost, those who cannot attack", () => {
    const guards = { Third: guard([-3, 0], [["pistol", { loaded: { value: 0 } }]]) };
    const game = ambush({ unaware: true }, { walls: [wall([-2, 2], [3, 2])] }, guards);
    game.rest = 4;
    const { volley } = game.volley(GUARDS, "Ada");
    expect(volley.idle.map(({ subject, key }) => [subject.name, key])).toEqual([
      ["Far", "walledOff"],
      ["Third", "empty"],
    ]);
    expect([game.left("Ada"), loaded(game)]).toEqual([16, [11, 12, 0]]);
  });

  test("is refused if no one can attack", () => {
    const game = ambush({}, {}, { Near: guard([2, 0], ["knife"]) });
    expect(() => game.volley(["Near"], "Ada")).toThrow("outOfReach");
  });

  test("passes over an empty gun and a knife that is out of reach", () => {
    const game = ambush({}, {}, { Near: guard([2, 0], [["pistol", { loaded: { value: 0 } }], "knife", "revolver"]) });
    const { guns, melee } = game.Near;
    const aims = [guns[0], melee[0], guns[1]].map(({ id }) => game.aim("Near", "Ada", { weapon: id }));
    expect(firstUsable(game, game.Near, aims)).toBe(aims[2]);
  });

  test("is answered one hit at a time, or all at once with a roll for each and one step", () => {
    const game = ambush({}, { dodgeStep: true });
    const card = game.dice(3, 3, 3, 3, 3, 3).volley(GUARDS, "Ada");
    expect(game.left("Ada")).toBe(20);
    answer(game, card, { type: "takeHit" }, "Ada#1");
    expect(game.left("Ada")).toBe(16);
    // Against totals of 6: a 7 avoids one hit, and a 6 halves the other.
    answer(game.dice(2, 2, 3, 2, 2, 2), card, DODGE);
    expect(game.left("Ada")).toBe(14);
    expect(card.entries.filter(({ type }) => type === "moved")).toHaveLength(1);
    expect(() => answer(game, card, DODGE)).toThrow("alreadyAnswered");
  });

  test("lets no one dodge once an earlier hit has brought them down", () => {
    const game = ambush({ body: { torso: { value: 4, max: 20 } } });
    const card = game.dice(3, 3, 3, 3, 3, 3).volley(GUARDS, "Ada");
    answer(game.dice(1, 1, 1), card, DODGE);
    expect(blowsIn(card.volley.attacks).map(({ victim }) => victim.dodge?.result)).toEqual([
      "failed",
      undefined,
      undefined,
    ]);
  });

  test("is corrected one hit at a time, and the later hits meet the armor that is then left", () => {
    const game = ambush({ unaware: true, items: [["tactical-vest", { durability: { value: 2 } }]] });
    game.rest = 4;
    const card = game.volley(GUARDS, "Ada");
    const blows = blowsIn(card.volley.attacks).slice(0, 1);
    game.rule(card, { type: "correct", hit: false, part: "torso", damage: null, blows });
    expect(game.left("Ada")).toBe(18);
  });
});

test("a private dodge that works still waits for a GM who confirms hits", () => {
  const game = ambush({}, { confirmResults: true });
  const card = game.dice(1, 2).attack("Near", "Ada");
  game.dice(4, 4, 4).answer(card, { ...DODGE, audience: ["gm"] });
  expect(card.attack.victims[0]).toMatchObject({ awaits: "confirmation", dodge: { result: "evaded" } });
});

test.each([
  ["Guard", [], "Guard"],
  ["Guard", ["Guard"], "Guard (2)"],
  ["Guard", ["Guard", "Guard (5)"], "Guard (6)"],
  ["Guard (2)", ["Guard", "Guard (2)", "Guard (3)"], "Guard (4)"],
  ["Captain", ["Guard", "Guard (2)"], "Captain"],
])("a copy called %s among %j is named %s", (name, taken, expected) => {
  expect(nameAmong(name, taken)).toBe(expected);
});
