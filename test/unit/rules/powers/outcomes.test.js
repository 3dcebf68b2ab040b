import { describe, expect, test } from "vitest";
import { ability, afflict, brawl, claw, conditionsOf, Game, gives, hurts, refusalOf, takeTurn, wall } from "./cast.js";

/** The dice of a melee attack, before its location die. */
const SEVEN = Array(7).fill(1);

const power = (...outcomes) => ability("Power", { target: "other", range: 30, outcomes });

/** Uses one outcome on Ada, with these dice. */
function after(outcome, ada = {}, faces = [], using = {}) {
  const game = brawl([power(outcome)], ada);
  game.dice(...faces).use("Thing", "Power", { target: "Ada", ...using });
  return game;
}

describe("damage", () => {
  test.each([
    [6, [], 14],
    ["2d6 + 1", [5, 2], 12],
    ["3-6", [2], 16],
    ["1d4 - 3", [2], 20],
  ])("of %s", (amount, faces, left) => {
    expect(after(hurts(amount), {}, faces).left("Ada")).toBe(left);
  });

  test("meets armor and wears it, unless it ignores armor", () => {
    const results = [false, true].map((ignoreArmor) => {
      const game = after(hurts(7, { ignoreArmor }), { items: ["tactical-vest"] });
      return [game.left("Ada"), game.Ada.armor[0].durability.value];
    });
    expect(results).toEqual([
      [16, 2],
      [13, 3],
    ]);
  });

  test.each([
    [0, 20],
    [0.5, 19],
    [2, 8],
  ])("of a kind is multiplied by %d before armor, rounding down", (acid, left) => {
    expect(after(hurts(7, { kind: "acid" }), { resistances: { acid }, naturalArmor: 2 }).left("Ada")).toBe(left);
  });

  test.each([
    ["the part that it names", "throat", { part: "head" }, "throat", 9],
    ["a random part", "random", { part: "head" }, "leftLeg", 9],
    ["the part that was chosen", undefined, { part: "head" }, "head", 9],
    ["a random part if none was chosen", undefined, {}, "leftLeg", 9],
    ["a random part if the target has no such part", "tail", {}, "leftLeg", 9],
  ])("goes to %s", (_name, part, using, lands, left) => {
    expect(after({ type: "damage", amount: 3, ...(part && { part }) }, {}, [15], using).left("Ada", lands)).toBe(left);
  });

  test("on a hit goes to the part that was hit", () => {
    const game = brawl([claw({ trigger: "hit", outcomes: [{ type: "damage", amount: 3 }] })]);
    game.dice(...SEVEN, 17).attack("Thing", "Ada");
    expect(game.left("Ada", "rightLeg")).toBe(12 - 4 - 3);
  });

  test("is rolled for each target of an area", () => {
    const blast = ability("Blast", { target: "around", outcomes: [hurts("1d6")] });
    const game = new Game({ Thing: { items: [blast] }, Ada: { at: [1, 0] }, Bo: { at: [0, 1] } });
    game.dice(5, 2).use("Thing", "Blast");
    expect([game.left("Ada"), game.left("Bo")]).toEqual([15, 18]);
  });
});

describe("heal", () => {
  const HURT = { body: { torso: { value: 17 }, leftArm: { value: 2 } } };
  const left = (game) => [game.left("Ada"), game.left("Ada", "leftArm")];

  test("goes to the most hurt part, unless one is named or chosen, and stops at its maximum", () => {
    expect(left(after({ type: "heal", amount: "1d6" }, HURT, [5]))).toEqual([17, 7]);
    expect(left(after({ type: "heal", amount: 5, part: "torso" }, HURT))).toEqual([20, 2]);
    expect(left(after({ type: "heal", amount: 2 }, HURT, [], { part: "torso" }))).toEqual([19, 2]);
  });

  test("goes first to the vital part that keeps someone down", () => {
    const game = after({ type: "heal", amount: 3 }, { body: { throat: { value: 0 }, torso: { value: 2 } } });
    expect([game.left("Ada", "throat"), game.left("Ada")]).toEqual([3, 2]);
  });

  test("stops a bleeding that has yet to hurt", () => {
    const game = brawl([power({ type: "heal", amount: 2 })]);
    afflict(game, "Ada", "bleeding", { part: "leftFoot" });
    game.use("Thing", "Power", { target: "Ada" });
    expect(conditionsOf(game.Ada)).toEqual([]);
  });
});

describe("sanity and adrenaline", () => {
  test.each([
    ["sanity", -3, [], 4],
    ["sanity", "-1d4 + 1", [4], 4],
    ["sanity", "+1d6", [6], 10],
    ["sanity", -9, [], 0],
    ["adrenaline", 3, [], 5],
    ["adrenaline", "-1d4", [4], 0],
  ])("%s changes by %s", (type, amount, faces, value) => {
    expect(after({ type, amount }, { sanity: { value: 7 } }, faces).Ada[type].value).toBe(value);
  });
});

describe("condition and cure", () => {
  test("a condition lasts its turns, or with none until it is ended", () => {
    const game = brawl([power(gives("poisoned", { turns: 2 }), gives("blinded"))]);
    game.use("Thing", "Power", { target: "Ada" });
    expect([1, 2].map(() => (game.pass("Ada"), conditionsOf(game.Ada)))).toEqual([
      ["poisoned", "blinded"],
      ["blinded"],
    ]);
  });

  test("bleeding stays in the part that was hit", () => {
    const game = brawl([claw({ trigger: "hit", outcomes: [gives("bleeding")] })]);
    game.dice(...SEVEN, 15).attack("Thing", "Ada");
    game.pass("Ada");
    expect(game.left("Ada", "leftLeg")).toBe(12 - 4 - 1);
  });

  test("a grab from afar holds at that distance, until its holder is down", () => {
    const game = after(gives("grabbed"), { at: [3, 0] });
    game.pass("Ada");
    expect(conditionsOf(game.Ada)).toEqual(["grabbed"]);
    game.damage("Thing", "head", 12);
    expect(conditionsOf(game.Ada)).toEqual([]);
  });

  test("no one holds a thrown net, so it outlasts its thrower", () => {
    const game = brawl([ability("Net", { target: "around", range: 20, outcomes: [gives("grabbed")] })], { at: [3, 0] });
    game.use("Thing", "Net", { target: "Ada" });
    game.damage("Thing", "head", 12);
    expect(game.Ada.conditions).toMatchObject([{ key: "grabbed", grip: null }]);
  });

  test("a cure ends that condition in every part, and no other", () => {
    const game = brawl([power({ type: "cure", key: "bleeding" })]);
    for (const part of ["head", "torso"]) afflict(game, "Ada", "bleeding", { part });
    afflict(game, "Ada", "poisoned");
    game.use("Thing", "Power", { target: "Ada" });
    expect(conditionsOf(game.Ada)).toEqual(["poisoned"]);
  });
});

describe("push", () => {
  const place = (game) => [game.squareOf("Ada").x, game.squareOf("Ada").y];

  test.each([
    [10, [1, 0], [3, 0]],
    [12, [1, 1], [3, 3]],
    [-10, [5, 0], [3, 0]],
    [-30, [4, 0], [1, 0]],
  ])("of %i ft moves someone from %j to %j", (amount, at, to) => {
    expect(place(after({ type: "push", amount }, { at }))).toEqual(to);
  });

  test("stops at a wall", () => {
    const cast = { Thing: { items: [power({ type: "push", amount: 20 })] }, Ada: { at: [1, 0] } };
    const game = new Game(cast, { walls: [wall([3, -9], [3, 9])] });
    const { entries } = game.use("Thing", "Power", { target: "Ada" });
    expect([place(game), entries.at(-1).feet]).toEqual([[2, 0], 5]);
  });

  test("from a thrown thing is away from where it lands", () => {
    const bomb = ability("Bomb", { target: "around", range: 30, outcomes: [{ type: "push", amount: 10 }] });
    const game = brawl([bomb], { at: [4, 0] });
    game.use("Thing", "Bomb", { point: { x: 5, y: 0 } });
    expect(place(game)).toEqual([2, 0]);
  });

  test("parts someone from their holder", () => {
    const game = brawl([claw({ trigger: "hit", outcomes: [gives("grabbed")] }), power({ type: "push", amount: 5 })]);
    game.attack("Thing", "Ada");
    game.use("Thing", "Power", { target: "Ada" });
    expect(conditionsOf(game.Ada)).toEqual([]);
  });
});

describe("a use that would do nothing", () => {
  test.each([
    [{ type: "heal", amount: 3 }, "nothingToHeal"],
    [{ type: "sanity", amount: 2 }, "sanityFull"],
    [{ type: "cure", key: "poisoned" }, "nothingToCure"],
  ])("%o is refused, and spends no action", (outcome, refusal) => {
    const game = brawl([power(outcome)]);
    const hasActed = takeTurn(game.Thing);
    expect([refusalOf(() => game.use("Thing", "Power", { target: "Ada" })), hasActed()]).toEqual([refusal, false]);
  });

  test("goes ahead if one of its outcomes would do something", () => {
    const game = brawl([power({ type: "heal", amount: 3 }, { type: "adrenaline", amount: 1 })]);
    game.use("Thing", "Power", { target: "Ada" });
    expect(game.Ada.adrenaline.value).toBe(3);
  });
});

describe("a weapon's own fields", () => {
  test.each([
    [{}, 20],
    [{ piercing: 3 }, 18],
    [{ piercing: 9 }, 16],
    [{ damageKind: "shock" }, 17],
  ])("with %o, 4 damage on a riot vest leaves %i", (fields, left) => {
    const game = brawl([[claw(), fields]], { items: ["riot-vest"], resistances: { shock: 2 } });
    game.attack("Thing", "Ada");
    expect(game.left("Ada")).toBe(left);
  });

  test("a natural ranged attack needs no ammunition", () => {
    const spit = {
      name: "Spit",
      type: "firearm",
      system: { natural: true, damage: "3", loaded: { value: 0, max: 1 }, range: { min: 5, max: 30 } },
    };
    const game = brawl([spit], { at: [3, 0] });
    game.attack("Thing", "Ada");
    game.attack("Thing", "Ada");
    expect(game.left("Ada")).toBe(14);
  });
});
