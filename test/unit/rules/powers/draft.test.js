import { describe, expect, test } from "vitest";
import { turnEffectIntoPowers } from "../../../../src/data/format-2/powers.ts";
import { library } from "../support.js";
import { brawl, claw, Game, refusalOf, takeTurn, told, wall } from "./cast.js";

// The draft's abilities and gear, as the packs have them.

const nameOf = (key) => library.find("Item", key).name;
const holder = (items, ada = {}, others = {}, ground = {}) =>
  new Game({ Ada: { type: "character", items, ...ada }, ...others }, ground);
const use = (game, key, using) => game.use("Ada", nameOf(key), using);
const rest = (game) => game.act("Ada", { type: "rest", night: null });
const WOUNDED = { body: { torso: { value: 3 } }, sanity: { value: 6 } };

describe("gear", () => {
  test.each([
    ["bandage", [3 + 4, 6, 2]],
    ["medical-kit", [3 + 7, 6, 2]],
    ["scientists-med-kit", [3 + 10, 6, 2]],
    ["suspicious-pills", [3, 6 + 2, 2]],
    ["adrenaline-syringe", [3, 6, 2 + 2]],
  ])("%s takes an action, and is used up", (key, expected) => {
    const game = holder([key], WOUNDED);
    const hasActed = takeTurn(game.Ada);
    expect(told(use(game, key, { part: "torso" }))).toContain("consumed");
    expect([game.left("Ada"), game.Ada.sanity.value, game.Ada.adrenaline.value]).toEqual(expected);
    expect([hasActed(), refusalOf(() => use(game, key))]).toEqual([true, "itemGone"]);
  });

  test("a rest ends a syringe's points", () => {
    const game = holder(["adrenaline-syringe"]);
    use(game, "adrenaline-syringe");
    rest(game);
    expect(game.Ada.adrenaline.value).toBe(2);
  });

  test("the pickled toad gives 1 Sanity once per rest", () => {
    const game = holder(["pickled-toad"], WOUNDED);
    use(game, "pickled-toad");
    expect(refusalOf(() => use(game, "pickled-toad"))).toBe("noUses");
    rest(game);
    use(game, "pickled-toad");
    expect(game.Ada.sanity.value).toBe(8);
  });

  test("SAP-002 adds a die to Agility while it is worn", () => {
    const total = (equipped) => brawl(["pistol", ["sap-002", { equipped }]]).attack("Thing", "Ada").attack.roll.total;
    expect([total(false), total(true)]).toEqual([4, 5]);
  });
});

describe("the Scientist", () => {
  const ward = (...items) => holder(items, {}, { Bo: { at: [1, 0], ...WOUNDED } });
  const treat = (game, key, risky) => use(game, key, { target: "Bo", part: "torso", risky });

  test("alone can treat another", () => {
    expect(refusalOf(() => treat(ward("bandage"), "bandage"))).toBe("notMedic");
    const game = ward("bandage", "field-medic");
    treat(game, "bandage");
    expect(game.left("Bo")).toBe(3 + 4);
  });

  test.each([
    [3, 6],
    [4, 6 - 2],
  ])("adds a d4 of %i to a kit, and their hands are left at %i", (face, hands) => {
    const game = ward("medical-kit", "field-medic");
    treat(game.dice(face), "medical-kit", true);
    expect([game.left("Bo"), game.left("Ada", "leftHand"), game.left("Ada", "rightHand")]).toEqual([
      3 + 7 + face,
      hands,
      hands,
    ]);
  });

  test("cannot add it to a bandage", () => {
    expect(refusalOf(() => treat(ward("bandage", "field-medic"), "bandage", true))).toBe("notRisky");
  });
});

test("Experimented Upon gives 2 adrenaline three times per rest, without an action", () => {
  const game = holder(["experimented-upon"]);
  const hasActed = takeTurn(game.Ada);
  const tries = [1, 2, 3, 4].map(() => refusalOf(() => use(game, "experimented-upon")));
  expect([tries, game.Ada.adrenaline.value, hasActed()]).toEqual([[null, null, null, "noUses"], 2 + 6, false]);
  rest(game);
  use(game, "experimented-upon");
  expect(game.Ada.adrenaline.value).toBe(2 + 2);
});

describe("Cognitohazard Host", () => {
  test("for 1 Sanity, all within 20 ft who perceive it lose 4, walls or no walls", () => {
    const others = {
      Ally: { type: "character", at: [0, 4] },
      Walled: { at: [2, 0] },
      Deaf: { at: [0, 1] },
      Far: { at: [0, -5] },
    };
    const game = holder(["cognitohazard-host"], {}, others, { walls: [wall([1, -9], [1, 9])] });
    game.rule(use(game, "cognitohazard-host"), { type: "expose", exposed: ["Ally", "Walled", "Far"] });
    expect(["Ada", ...Object.keys(others)].map((name) => game[name].sanity.value)).toEqual([9, 6, 6, 10, 10]);
  });

  test("cannot be paid for at 0 Sanity", () => {
    const game = holder(["cognitohazard-host"], { sanity: { value: 0 } });
    expect(refusalOf(() => use(game, "cognitohazard-host"))).toBe("noSanity");
  });
});

describe("PSI-capable", () => {
  const HOUR = 3600;
  const buy = (game, way) => use(game, "psi-capable", { power: game.Ada.powers[way].id });

  test.each([
    ["adrenaline", 0, [1, 10]],
    ["Sanity", 1, [2, 9]],
    ["the full moon", 2, [2, 10]],
  ])("%s buys an hour", (_name, way, left) => {
    const game = holder(["psi-capable"]);
    game.now = 500;
    buy(game, way);
    expect([game.Ada.charges[0].until, game.Ada.adrenaline.value, game.Ada.sanity.value]).toEqual([
      500 + HOUR,
      ...left,
    ]);
  });

  test("a second hour follows the first, and a rest ends both", () => {
    const game = holder(["psi-capable"]);
    buy(game, 0);
    buy(game, 1);
    expect(game.Ada.charges[0].until).toBe(2 * HOUR);
    rest(game);
    expect(game.Ada.charges[0].until).toBeNull();
  });
});

test("Long Tongue deals 3 to 7, gives 1 adrenaline for a kill, and has nothing to use", () => {
  const items = ["ability", "melee"].map((type) => library.find("Item", "long-tongue", type));
  const game = brawl(items, { body: { torso: { value: 14 } } });
  const after = [1, 2].map(() => (game.attack("Thing", "Ada"), [game.left("Ada"), game.Thing.adrenaline.value]));
  expect(after).toEqual([
    [7, 2],
    [0, 3],
  ]);
  expect(game.Thing.powers.map(({ trigger }) => trigger)).toEqual(["kill"]);
});

describe("Acid Sweat", () => {
  const sweating = (weapon, ada) =>
    brawl([weapon], { type: "character", unaware: false, items: ["acid-sweat"], ...ada });
  const sweat = (game, ...faces) => {
    const card = game.attack("Thing", "Ada");
    return game.dice(...faces).answer(card, { type: "react", power: "" });
  };
  const hands = (game) => [game.left("Thing", "leftHand"), game.left("Thing", "rightHand")];

  test("for 1 adrenaline takes 2d4 off a melee attack, and burns each hand if it still hits", () => {
    const game = sweating("fire-axe");
    const hasActed = takeTurn(game.Ada);
    game.answer(sweat(game, 1, 1, 2, 4), { type: "takeHit" });
    // A total of 7 − 2 deals 9 with a fire axe.
    expect([hands(game), game.left("Ada"), game.Ada.adrenaline.value, hasActed()]).toEqual([[4, 2], 20 - 9, 1, false]);
  });

  test("burns no one when the attack now misses", () => {
    const game = sweating(claw());
    const card = sweat(game, 4, 1);
    expect([hands(game), game.left("Ada"), card.attack.victims[0].awaits]).toEqual([[6, 6], 20, "nothing"]);
  });

  test("is no answer to a shot, or without adrenaline", () => {
    const games = [sweating("pistol"), sweating(claw(), { adrenaline: { value: 0 } })];
    expect(games.map((game) => refusalOf(() => sweat(game)))).toEqual(["noReaction", "noReaction"]);
  });
});

test("from format 1, an ability that only grants a weapon gets nothing to use", () => {
  const powers = (grants) => turnEffectIntoPowers({ effect: "none", grants }, "ability").powers;
  expect([powers(["Item.tongue"]), powers([])]).toMatchObject([[], [{ trigger: "use" }]]);
});
