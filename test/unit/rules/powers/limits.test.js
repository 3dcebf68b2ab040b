import { describe, expect, test } from "vitest";
import { NO_CHOICES } from "../../../../src/rules/dice/check.ts";
import {
  ability,
  afflict,
  brawl,
  claw,
  conditionsOf,
  Game,
  gives,
  hurts,
  questionOn,
  refusalOf,
  resist,
  shakes,
  takeTurn,
  told,
  wall,
} from "./cast.js";

const zap = (more) => ability("Zap", { target: "other", outcomes: [hurts(5)], ...more });
const useZap = (game, using) => game.use("Thing", "Zap", { target: "Ada", ...using });
const BETWEEN = [wall([1, -5], [1, 5])];

describe("target", () => {
  test("self is the bearer, whoever is targeted", () => {
    const game = brawl([zap({ target: "self" })]);
    useZap(game);
    expect([game.left("Thing"), game.left("Ada")]).toEqual([15, 20]);
  });

  test.each([
    [0, 1, [], null],
    [0, 2, [], "outOfRange"],
    [0, 1, BETWEEN, "outOfRange"],
    [20, 4, [], null],
    [20, 5, [], "outOfRange"],
    [20, 4, BETWEEN, "outOfRange"],
  ])("other, with a range of %i, at %i squares", (range, x, walls, refusal) => {
    const game = new Game({ Thing: { items: [zap({ range })] }, Ada: { at: [x, 0] } }, { walls });
    expect([refusalOf(() => useZap(game)), game.left("Ada")]).toEqual([refusal, refusal ? 20 : 15]);
  });

  test("other needs someone", () => {
    const game = brawl([zap()]);
    expect(["", "Nobody"].map((target) => refusalOf(() => useZap(game, { target })))).toEqual([
      "noTarget",
      "targetGone",
    ]);
  });

  test("around is everyone else in the radius, friend or not, whom no wall shields", () => {
    const cast = {
      Thing: { items: [zap({ target: "around", radius: 10 })] },
      Friend: { at: [-1, 0] },
      Edge: { at: [0, 2], side: "party" },
      Beyond: { at: [0, -3] },
      Shielded: { at: [1, 0] },
    };
    const game = new Game(cast, { walls: BETWEEN });
    game.use("Thing", "Zap");
    expect(Object.keys(cast).map((name) => game.left(name))).toEqual([20, 15, 15, 20, 20]);
  });

  describe("around, with a range", () => {
    const range = (walls) =>
      new Game(
        {
          Thing: { items: [zap({ target: "around", radius: 5, range: 20 })] },
          Near: { at: [0, 1] },
          Ada: { at: [4, 0] },
          Bo: { at: [5, 0] },
        },
        { walls },
      );
    const left = (game) => ["Near", "Ada", "Bo"].map((name) => game.left(name));

    test("is thrown at a point, or at someone", () => {
      const game = range();
      game.use("Thing", "Zap", { point: { x: 3, y: 0 } });
      expect(left(game)).toEqual([20, 15, 20]);
      useZap(game);
      expect(left(game)).toEqual([20, 10, 15]);
    });

    test("goes no further than its range, through no wall, and not nowhere", () => {
      expect([
        refusalOf(() => range().use("Thing", "Zap", { point: { x: 5, y: 0 } })),
        refusalOf(() => range(BETWEEN).use("Thing", "Zap", { point: { x: 3, y: 0 } })),
        refusalOf(() => range().use("Thing", "Zap")),
      ]).toEqual(["outOfRange", "outOfRange", "noTarget"]);
    });
  });
});

describe("cost", () => {
  const priced = (cost, thing) => brawl([[zap({ cost }), { uses: { value: 3, max: 4 } }]], {}, thing);
  const purse = ({ Thing }) => [Thing.adrenaline.value, Thing.sanity.value, Thing.charges[0].uses.value];

  test("is paid in each currency, and Undo gives it back", () => {
    const game = priced({ adrenaline: 1, sanity: 3, uses: 2 });
    const card = useZap(game);
    expect([purse(game), game.left("Ada")]).toEqual([[1, 7, 1], 15]);
    game.undo(card);
    expect([purse(game), game.left("Ada")]).toEqual([[2, 10, 3], 20]);
  });

  test.each([
    [{ adrenaline: 3, sanity: 1 }, "noAdrenaline"],
    [{ adrenaline: 1, sanity: 11 }, "noSanity"],
    [{ adrenaline: 1, uses: 4 }, "noUses"],
  ])("%o cannot be paid, and nothing is spent", (cost, refusal) => {
    const game = priced(cost);
    const hasActed = takeTurn(game.Thing);
    expect(refusalOf(() => useZap(game))).toBe(refusal);
    expect([purse(game), game.left("Ada"), hasActed()]).toEqual([[2, 10, 3], 20, false]);
  });

  test("Sanity that is spent brings its ailments", () => {
    const game = priced({ sanity: 5 });
    expect(useZap(game).entries).toContainEqual(expect.objectContaining({ type: "ailment", ailment: "fear" }));
  });

  test("a power that sets itself off stops when it cannot be paid, and the weapon goes on", () => {
    const game = brawl([claw({ trigger: "hit", cost: { adrenaline: 2 }, outcomes: [shakes(3)] })]);
    game.attack("Thing", "Ada");
    game.attack("Thing", "Ada");
    expect([game.left("Ada"), game.Ada.sanity.value, game.Thing.adrenaline.value]).toEqual([12, 7, 0]);
  });
});

describe("when and unless", () => {
  test.each([
    ["when", "notNow", null],
    ["unless", null, "notNow"],
  ])("%s asks about the bearer", (field, without, withIt) => {
    const game = brawl([zap({ [field]: "poisoned" })]);
    afflict(game, "Ada", "poisoned");
    afflict(game, "Thing", "blinded");
    expect(refusalOf(() => useZap(game))).toBe(without);
    afflict(game, "Thing", "poisoned");
    expect(refusalOf(() => useZap(game))).toBe(withIt);
  });

  test("fire stops regeneration for as long as it burns", () => {
    const mending = ability("Mending", {
      trigger: "turnStart",
      unless: "burning",
      outcomes: [{ type: "heal", amount: 4 }],
    });
    const game = brawl([mending], {}, { body: { torso: { value: 10 } } });
    afflict(game, "Thing", "burning", { turns: 1 });
    game.dice(2, 5).pass("Thing");
    expect(game.left("Thing")).toBe(8);
    game.pass("Thing");
    expect(game.left("Thing")).toBe(12);
  });
});

describe("part", () => {
  const TONGUE = { addedParts: { tongue: { name: "Tongue", value: 5, max: 5, faces: 1 } } };

  test("the power is lost at 0, and comes back with healing", () => {
    const game = brawl([zap({ part: "tongue" })], {}, TONGUE);
    game.damage("Thing", "tongue", 5);
    expect(refusalOf(() => useZap(game))).toBe("partLost");
    game.act("Thing", { type: "heal", part: "tongue", amount: 1 });
    useZap(game);
    expect(game.left("Ada")).toBe(15);
  });

  test("shooting off the tongue ends its grab, and Undo brings that back", () => {
    const game = brawl([claw({ trigger: "hit", part: "tongue", outcomes: [gives("grabbed")] })], {}, TONGUE);
    game.attack("Thing", "Ada");
    const shot = game.damage("Thing", "tongue", 5);
    expect(conditionsOf(game.Ada)).toEqual([]);
    game.undo(shot);
    expect(conditionsOf(game.Ada)).toEqual(["grabbed"]);
  });
});

describe("resist", () => {
  const RESIST = { attribute: "willpower", targetNumber: 6 };
  const scream = (ada) =>
    brawl([zap({ resist: RESIST, outcomes: [hurts(5), gives("stunned")] })], {
      attributes: { willpower: 2, manpower: 9 },
      ...ada,
    });

  test.each([
    [[3, 2], 15, ["stunned"]],
    [[3, 3], 20, []],
  ])("an NPC rolls %j at once, and meeting the number avoids every outcome", (faces, left, conditions) => {
    const game = scream();
    useZap(game.dice(...faces));
    expect([game.left("Ada"), conditionsOf(game.Ada)]).toEqual([left, conditions]);
  });

  test("a character is asked, once, and may spend adrenaline", () => {
    const game = scream({ type: "character" });
    const card = useZap(game);
    const { serial } = questionOn(card, "Ada");
    expect(refusalOf(() => game.rule(card, { type: "resist", serial, uuid: "Thing", choices: null }))).toBe(
      "alreadyAnswered",
    );
    resist(game.dice(2, 2, 2), card, "Ada", { ...NO_CHOICES, adrenaline: 1 });
    expect([game.left("Ada"), game.Ada.adrenaline.value, questionOn(card, "Ada")]).toEqual([20, 1, undefined]);
    expect(refusalOf(() => game.rule(card, { type: "resist", serial, uuid: "Ada", choices: null }))).toBe(
      "alreadyAnswered",
    );
  });

  test("one who gives in rolls nothing, and Undo takes back what came of the answer", () => {
    const game = scream({ type: "character" });
    const card = resist(game.dice(4, 4), useZap(game), "Ada", null);
    expect([game.left("Ada"), told(card).includes("checked")]).toEqual([15, false]);
    game.undo(card);
    expect([game.left("Ada"), conditionsOf(game.Ada)]).toEqual([20, []]);
  });

  test("the down are not asked, and do not resist", () => {
    const game = scream({ type: "character", body: { head: { value: 0 } } });
    useZap(game.dice(4, 4));
    expect(game.left("Ada")).toBe(15);
  });

  test("a question goes when the hit that raised it is called a miss", () => {
    const game = brawl([claw({ trigger: "hit", resist: RESIST, outcomes: [gives("poisoned")] })], {
      type: "character",
    });
    const card = game.attack("Thing", "Ada");
    expect(questionOn(card, "Ada").asks).toBe("resist");
    expect(questionOn(game.correct(card, { hit: false }), "Ada")).toBeUndefined();
  });

  test("a question goes with the fall that raised it", () => {
    const burst = ability("Burst", { trigger: "down", target: "around", resist: RESIST, outcomes: [hurts(5)] });
    const game = brawl([burst], { type: "character" });
    const [first, second] = [game.damage("Thing", "torso", 15), game.damage("Thing", "torso", 5)];
    expect(questionOn(second, "Ada").asks).toBe("resist");
    game.undo(first);
    expect(questionOn(second, "Ada")).toBeUndefined();
  });

  test("a grab that is answered after its holder has fallen holds no one", () => {
    const game = brawl([claw({ trigger: "hit", resist: RESIST, outcomes: [gives("grabbed")] })], { type: "character" });
    const card = game.attack("Thing", "Ada");
    game.damage("Thing", "torso", 20);
    resist(game, card, "Ada", null);
    expect(conditionsOf(game.Ada)).toEqual([]);
  });
});

describe("a power that needs a module which is off", () => {
  test.each([{ type: "teleport", far: 3 }, gives("petrified")])("with %o does none of its outcomes", (unknown) => {
    const outcomes = [hurts(5), unknown];
    const game = brawl([zap({ outcomes }), claw({ trigger: "hit", outcomes })]);
    expect(refusalOf(() => useZap(game))).toBe("inactivePower");
    game.attack("Thing", "Ada");
    expect(game.left("Ada")).toBe(16);
  });

  test("gives no bonus dice either", () => {
    const grace = (...more) =>
      ability("Grace", { trigger: "always", outcomes: [{ type: "dice", amount: 2, attribute: "manpower" }, ...more] });
    const totals = [grace(), grace({ type: "hover" })].map(
      (item) => brawl([item]).attack("Thing", "Ada").attack.roll.total,
    );
    expect(totals).toEqual([9, 7]);
  });
});
