import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/rules/basics.ts";
import { makingWay, mustBeRaisable } from "../../../src/rules/campaign/awards.ts";
import { wayIn } from "../../../src/rules/campaign/locks.ts";
import { NO_CHOICES } from "../../../src/rules/dice/check.ts";
import { Game, told } from "./game.js";

function refusalOf(run) {
  try {
    return void run();
  } catch (error) {
    return error.key ?? error;
  }
}

describe("the dying rule", () => {
  const cast = {
    Ada: { type: "character" },
    Ben: { type: "character", at: [1, 1] },
    Cy: { type: "character", at: [2, 0] },
    Guard: { at: [5, 5] },
  };
  function fallen(rulings = { dying: true }) {
    const game = new Game(cast, rulings);
    return { game, fall: game.damage("Ada", "throat", 12) };
  }
  const turns = (game, count, name = "Ada") =>
    Array.from({ length: count }, () => game.act(name, { type: "turnStart" }));
  const steady = (game, name) => game.act(name, { type: "steady", patient: "Ada" });

  test("a character who is down dies at the start of their third turn", () => {
    const { game, fall } = fallen();
    expect(fall.entries.at(-1)).toMatchObject({ type: "dying", turns: 3 });
    expect(turns(game, 4).map(({ entries }) => entries)).toMatchObject([
      [{ type: "dying", turns: 2 }],
      [{ type: "dying", turns: 1 }],
      [{ type: "killed" }],
      [],
    ]);
    expect(game.Ada.dead).toBe(true);
  });

  test("it is off unless chosen, and is never for an NPC", () => {
    const [off, on] = [fallen({}).game, fallen().game];
    on.damage("Guard", "head", 12);
    expect([...turns(off, 4), ...turns(on, 4, "Guard")].flatMap(told)).toEqual([]);
    expect(refusalOf(() => steady(off, "Ben"))).toBe("notDying");
  });

  test("healing above 0 ends the count, and the next fall starts a new one", () => {
    const { game } = fallen();
    turns(game, 2);
    game.act("Ada", { type: "heal", part: "throat", amount: 1 });
    game.damage("Ada", "throat", 1);
    turns(game, 2);
    expect(game.Ada.dead).toBe(false);
  });

  test("healing that leaves them down does not", () => {
    const { game } = fallen();
    game.damage("Ada", "leftLeg", 4);
    turns(game, 2);
    game.act("Ada", { type: "heal", part: "leftLeg", amount: 4 });
    expect(turns(game, 1).flatMap(told)).toEqual(["killed"]);
  });

  test("steadying takes an action from the next square, and holds until they are hurt again", () => {
    const { game } = fallen();
    turns(game, 2);
    expect([refusalOf(() => steady(game, "Cy")), refusalOf(() => steady(game, "Ada"))]).toEqual(["notBeside", "down"]);
    game.Ben.turn = { round: "fight 2", own: true };
    expect(told(steady(game, "Ben"))).toEqual(["steadied"]);
    expect(game.Ben.acted).toBe("fight 2");
    expect(turns(game, 5).flatMap(told)).toEqual([]);
    expect(game.damage("Ada", "torso", 1).entries.at(-1)).toMatchObject({ type: "dying", turns: 3 });
    expect(turns(game, 3).flatMap(told)).toEqual(["dying", "dying", "killed"]);
  });

  test("undoing the hit takes back the death that followed", () => {
    const { game, fall } = fallen();
    const cards = turns(game, 3);
    game.undo(fall);
    expect(game.Ada).toMatchObject({ dead: false, turnsDown: 0 });
    expect(cards.flatMap(told)).toEqual([]);
  });

  test("undoing one turn gives it back", () => {
    const { game } = fallen();
    const [first, , last] = turns(game, 3);
    game.undo(first);
    expect(game.Ada.dead).toBe(false);
    expect(last.entries).toMatchObject([{ type: "dying", turns: 1 }]);
  });

  test("outside a fight, a round that the GM passes is a turn", () => {
    const { game } = fallen();
    for (let round = 0; round < 3; round++) game.act("Ada", { type: "passRound" });
    expect(game.Ada.dead).toBe(true);
  });
});

describe("a lock", () => {
  const lock = { item: "brass-key", access: "delta", attribute: "agility", targetNumber: 6, failed: ["Ben"] };
  const ada = { uuid: "Ada", items: [], access: "eta" };

  test.each([
    ["its key", { items: ["knife", "brass-key"] }, "item"],
    ["its own level", { access: "delta" }, "access"],
    ["a higher level", { access: "beta" }, "access"],
    ["a level too low", { access: "epsilon" }, "force"],
    ["a try already spent", { uuid: "Ben" }, null],
  ])("meets %s", (_, credentials, way) => {
    expect(wayIn(lock, { ...ada, ...credentials })).toBe(way);
  });

  test("with nothing set opens to no one", () => {
    const sealed = { ...lock, item: "", access: "", targetNumber: null };
    expect(wayIn(sealed, { uuid: "Ada", items: [""], access: "alpha" })).toBeNull();
  });

  test.each([
    [[3, 2], 0, false],
    [[3, 3], 0, true],
    [[3, 2, 1], 1, true],
  ])("is forced by meeting its number: %j with %i adrenaline", (faces, adrenaline, opened) => {
    const game = new Game({ Ada: { type: "character", attributes: { agility: 2, manpower: 5 } } });
    const deed = { type: "unlock", name: "Safe", lock, credentials: ada, choices: { ...NO_CHOICES, adrenaline } };
    const { entries } = game.dice(...faces).act("Ada", deed);
    expect(entries.at(-1)).toMatchObject({ type: "lockTried", way: "force", opened });
    expect(game.Ada.adrenaline.value).toBe(2 - adrenaline);
  });
});

describe("an award", () => {
  const named = (name) => ({ key: name.toLowerCase(), name });
  const five = ["Aim", "Reflex", "Memory", "Stealth", "Medical"].map(named);
  const [six, wanted] = [[...five, named("Tracking")], named("Chemistry")];

  test("adds a sixth specialty freely, and a seventh only in place of another", () => {
    expect(makingWay("specialty", five, wanted, "aim")).toBeNull();
    expect(makingWay("either", six, wanted, "memory")).toEqual(named("Memory"));
    expect(refusalOf(() => makingWay("either", six, wanted, "strategy"))).toBe("needsSwap");
  });

  test("is not spent on what is known, on the other kind, or past the highest score", () => {
    expect(refusalOf(() => makingWay("either", five, { key: "own", name: "AIM" }, ""))).toBe("alreadyKnown");
    expect(refusalOf(() => makingWay("attribute", five, wanted, ""))).toBe("awardOtherKind");
    expect(refusalOf(() => mustBeRaisable("specialty", { agility: 3 }, "agility"))).toBe("awardOtherKind");
    expect(refusalOf(() => mustBeRaisable("either", { agility: LIMITS.score }, "agility"))).toBe("scoreAtMost");
  });
});
