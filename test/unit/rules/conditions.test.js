import { describe, expect, onTestFinished, test } from "vitest";
import { CONDITIONS } from "../../../src/rules/creature/conditions.ts";
import { NO_CHOICES } from "../../../src/rules/dice/check.ts";
import { ability, Game, told, wall } from "./game.js";

const scores = { attributes: { manpower: 2, agility: 3, willpower: 2, perception: 2 } };
const causing = (key, more) => ({ target: "other", range: 15, outcomes: [{ type: "condition", key }], ...more });

/** Ada is a character, who is asked before she dodges. Bo is beside her, and the Thing is on her other side. */
function scene({ ada, bo, thing, ...rulings } = {}) {
  const powers = [
    ability("Grab", causing("grabbed", { part: "leftArm" })),
    ...["willpower", "perception"].map((name) =>
      ability(name, causing("stunned", { resist: { attribute: name, targetNumber: 7 } })),
    ),
  ];
  const cast = {
    Ada: { type: "character", at: [5, 5], items: ["thompson"], ...scores, ...ada },
    Bo: { at: [4, 5], ...scores, ...bo },
    Thing: { at: [6, 5], items: ["pistol", ...powers], ...scores, ...thing },
  };
  return new Game(cast, rulings);
}

const inflict = (game, name, key, turns = null, part = null) => game.act(name, { type: "inflict", key, turns, part });
const escape = (game, name, key) => game.act(name, { type: "escape", bearer: "Ada", key, choices: NO_CHOICES });
const had = ({ conditions }) =>
  conditions.map(({ key, part, turns }) => [key, part, turns].filter((one) => one !== null).join(" "));
const diceOf = ({ modifiers }, key) => modifiers.find(({ id }) => id === `condition:${key}`)?.dice ?? 0;
const inFight = (game, name) => (game[name].turn = { round: "fight 1", own: true });

function shootAda(game) {
  return game.dice(4, 4, 4).attack("Thing", "Ada", { part: "rightLeg" });
}

function dodged(game) {
  return game.answer(shootAda(game), { type: "dodge", choices: NO_CHOICES, audience: [] }).attack.victims[0].dodge;
}

/** Bo's roll against one of the Thing's powers. */
const resisted = (game, attribute) =>
  game.use("Thing", attribute, { target: "Bo" }).entries.find(({ type }) => type === "checked").roll;

test.each([
  [{ when: "bleeding" }, [0, 2, 0]],
  [{ unless: "bleeding" }, [2, 0, 2]],
  [{ part: "leftHand" }, [2, 2, 0]],
])("dice that always hold, but need %j, come and go with it", (needs, dice) => {
  const outcomes = [{ type: "dice", amount: 2, attribute: "agility" }];
  const game = scene({ ada: { items: ["pistol", ability("Frenzy", { trigger: "always", outcomes, ...needs })] } });
  const bonus = () =>
    game.attack("Ada", "Bo").attack.roll.modifiers.find(({ id }) => id.startsWith("gear:"))?.dice ?? 0;
  const before = bonus();
  const cut = inflict(game, "Ada", "bleeding", null, "torso");
  const during = bonus();
  game.undo(cut);
  game.damage("Ada", "leftHand", 6);
  expect([before, during, bonus()]).toEqual(dice);
});

describe("bleeding", () => {
  test("takes 1 from the wounded part as each turn starts, past armor that does not wear", () => {
    const game = scene({ ada: { items: ["riot-vest"] } });
    inflict(game, "Ada", "bleeding", null, "torso");
    game.act("Ada", { type: "turnStart" });
    expect(game.left("Ada")).toBe(19);
    game.act("Ada", { type: "turnEnd" });
    game.pass("Bo");
    expect(game.left("Ada")).toBe(19);
    game.pass("Ada");
    expect([game.left("Ada"), game.Ada.armor[0].durability.value]).toEqual([18, 5]);
  });

  test("is per part, and ends only in the part that is healed", () => {
    const game = scene();
    for (const part of ["leftLeg", "rightArm", "leftLeg"]) inflict(game, "Ada", "bleeding", null, part);
    game.pass("Ada");
    expect([game.left("Ada", "leftLeg"), game.left("Ada", "rightArm")]).toEqual([11, 9]);
    game.act("Ada", { type: "heal", part: "leftLeg", amount: 1 });
    expect(had(game.Ada)).toEqual(["bleeding rightArm"]);
  });

  test("from a weapon is in the part that was hit", () => {
    const game = scene({
      thing: {
        items: [
          ["pistol", { powers: [{ trigger: "hit", outcomes: [{ type: "condition", key: "bleeding", turns: 2 }] }] }],
        ],
      },
    });
    game.answer(shootAda(game), { type: "takeHit" });
    expect(had(game.Ada)).toEqual(["bleeding rightLeg 2"]);
  });

  test("from a ruined limb goes inward, and healing the limb still stops it", () => {
    const game = scene();
    inflict(game, "Ada", "bleeding", null, "leftHand");
    game.damage("Ada", "leftHand", 6);
    game.pass("Ada");
    game.act("Ada", { type: "heal", part: "leftHand", amount: 2 });
    expect([game.left("Ada", "leftArm"), had(game.Ada)]).toEqual([9, []]);
  });
});

describe("burning", () => {
  test.each([
    [1, 17],
    [0.5, 19],
    [2, 14],
    [0, 20],
  ])("deals 1d4 fire to a random part, past armor: a 3 at ×%d leaves %d", (fire, left) => {
    const game = scene({ ada: { items: ["riot-vest"], resistances: { fire } } });
    inflict(game, "Ada", "burning");
    game.dice(3, 6).pass("Ada");
    expect(game.left("Ada")).toBe(left);
  });

  test("finds another part each turn", () => {
    const game = scene();
    inflict(game, "Ada", "burning");
    game.dice(2, 15).pass("Ada");
    game.dice(4, 20).pass("Ada");
    expect([game.left("Ada", "leftLeg"), game.left("Ada", "rightFoot")]).toEqual([10, 2]);
  });

  test.each(["Ada", "Bo"])("is put out for %s's action, with no roll", (helper) => {
    const game = scene();
    inflict(game, "Ada", "burning");
    inFight(game, helper);
    const card = escape(game, helper, "burning");
    expect([had(game.Ada), game[helper].acted, told(card)]).toEqual([[], "fight 1", ["conditionEnded"]]);
  });

  test.each([
    ["two squares off", { bo: { at: [3, 5] } }],
    ["behind a wall", { walls: [wall([5, 0], [5, 10])] }],
  ])("cannot be put out from %s, which costs nothing", (_where, setting) => {
    const game = scene(setting);
    inflict(game, "Ada", "burning");
    inFight(game, "Bo");
    expect(() => escape(game, "Bo", "burning")).toThrow("notBeside");
    expect([had(game.Ada), game.Bo.acted]).toEqual([["burning"], ""]);
  });
});

test("poison is a penalty die on an attack, a dodge and any other roll, and no action ends it", () => {
  const game = scene();
  for (const name of ["Ada", "Bo"]) inflict(game, name, "poisoned");
  const dodge = dodged(game);
  const shot = game.dice(4, 3, 2, 4).attack("Ada", "Thing").attack.roll;
  expect([dodge, shot, resisted(game, "willpower")].map((roll) => diceOf(roll, "poisoned"))).toEqual([-1, -1, -1]);
  expect(shot.faces.slice(0, 4)).toEqual([4, 3, 2, 4]);
  expect(() => escape(game, "Ada", "poisoned")).toThrow("noWayOut");
});

describe("the stunned", () => {
  test("take no action", () => {
    const game = scene();
    for (const name of ["Ada", "Thing"]) inflict(game, name, "stunned");
    inflict(game, "Ada", "burning");
    expect(() => game.attack("Ada", "Thing")).toThrow("stunned");
    expect(() => game.act("Ada", { type: "other", text: "A door" })).toThrow("stunned");
    expect(() => escape(game, "Ada", "burning")).toThrow("stunned");
    expect(() => game.use("Thing", "Grab", { target: "Ada" })).toThrow("stunned");
    expect(game.Ada.guns[0].loaded.value).toBe(40);
  });

  test("are hit with no dodge", () => {
    const game = scene();
    inflict(game, "Ada", "stunned");
    expect([shootAda(game).attack.victims[0].awaits, game.left("Ada", "rightLeg")]).toEqual(["nothing", 8]);
  });

  test("stop their stream, which an undo starts again", () => {
    const game = scene();
    game.attack("Ada", "Thing");
    const card = inflict(game, "Ada", "stunned");
    expect([game.Ada.stream, card.entries.at(-1).reason]).toEqual([null, "stunned"]);
    game.undo(card);
    expect(game.Ada.stream.target).toBe("Thing");
  });
});

describe("the grabbed", () => {
  function held(setting) {
    const game = scene(setting);
    game.use("Thing", "Grab", { target: "Ada" });
    expect(had(game.Ada)).toEqual(["grabbed"]);
    return game;
  }

  test("dodge with a penalty die and do not step, but attack as ever", () => {
    const [game, free] = [held({ dodgeStep: true }), scene({ dodgeStep: true })];
    expect([diceOf(dodged(game), "grabbed"), diceOf(dodged(free), "grabbed")]).toEqual([-1, 0]);
    expect(game.squareOf("Ada")).toMatchObject({ x: 5, y: 5 });
    expect(free.squareOf("Ada")).not.toMatchObject({ x: 5, y: 5 });
    expect(diceOf(game.attack("Ada", "Thing").attack.roll, "grabbed")).toBe(0);
  });

  test("stay held when their holder dodges, unless its only free square is out of reach", () => {
    const afterDodge = (walls) => {
      const game = held({ dodgeStep: true, bo: { at: [3, 8], items: ["pistol"] }, walls });
      game.dice(4, 4, 4).attack("Bo", "Thing");
      const { x, y } = game.squareOf("Thing");
      return [had(game.Ada), x, y];
    };
    expect(afterDodge([])).toEqual([["grabbed"], 5, 4]);
    const corridor = [wall([5, 5], [8, 5]), wall([6.5, 6], [8, 6]), wall([5, 6], [6.5, 6], { sight: "clear" })];
    expect(afterDodge(corridor)).toEqual([[], 7, 5]);
  });

  test("cannot take back the step of the dodge that got them grabbed", () => {
    const lash = { name: "Lash", type: "melee", system: { powers: [{ ...causing("grabbed"), trigger: "hit" }] } };
    const game = scene({ dodgeStep: true, thing: { items: [lash] } });
    const card = game.dice(4, 4).attack("Thing", "Ada");
    game.answer(card, { type: "dodge", choices: NO_CHOICES, audience: [] });
    const stepBack = () => game.answer(card, { type: "step", way: { x: -1, y: 0 } });
    expect(stepBack).toThrow("cannotStep");
    game.act("Ada", { type: "impact", impact: { type: "cure", key: "grabbed", reason: "cured" } });
    stepBack();
    expect(game.squareOf("Ada").x).toBe(4);
  });

  // The holder rolls first, and makes 5.
  test.each([
    ["Ada", [2, 2], ["grabbed"]],
    ["Ada", [2, 3], []],
    ["Bo", [4, 4], []],
  ])("%s's action and a Manpower roll of %j leave %j", (helper, faces, left) => {
    const game = held();
    inFight(game, helper);
    escape(game.dice(1, 4, ...faces), helper, "grabbed");
    expect([had(game.Ada), game[helper].acted]).toEqual([left, "fight 1"]);
  });

  test("by no one break free on a 5", () => {
    const game = scene();
    inflict(game, "Ada", "grabbed");
    escape(game.dice(1, 3), "Ada", "grabbed");
    expect(had(game.Ada)).toEqual(["grabbed"]);
    escape(game.dice(2, 3), "Ada", "grabbed");
    expect(had(game.Ada)).toEqual([]);
  });

  test.each([
    ["is down", "torso", 20],
    ["loses the arm that holds", "leftArm", 10],
  ])("are let go when the holder %s, and held again if that is undone", (_how, part, amount) => {
    const game = held();
    game.damage("Thing", part, amount - 1);
    expect(had(game.Ada)).toEqual(["grabbed"]);
    const last = game.damage("Thing", part, 1);
    expect(had(game.Ada)).toEqual([]);
    game.undo(last);
    expect(had(game.Ada)).toEqual(["grabbed"]);
  });

  test("are let go when the holder is parted from them, and not while it circles", () => {
    const game = held();
    const step = (way) => (game.shift(game.Thing, way), game.act("Thing", { type: "moved" }), had(game.Ada));
    expect([step({ x: 0, y: 1 }), step({ x: 1, y: 0 })]).toEqual([["grabbed"], []]);
  });
});

test("blindness is 2 penalty dice on attacks, dodges and Perception, by any light, and on nothing else", () => {
  const game = scene({ ada: { items: ["revolver", "night-vision-helmet", ["flashlight", { equipped: true }]] } });
  for (const name of ["Ada", "Bo"]) inflict(game, name, "blinded");
  const rolls = [
    dodged(game),
    game.attack("Ada", "Thing").attack.roll,
    game.attack("Bo", "Ada").attack.roll,
    resisted(game, "perception"),
    resisted(game, "willpower"),
  ];
  expect(rolls.map((roll) => diceOf(roll, "blinded"))).toEqual([-2, -2, -2, -2, 0]);
});

describe("a duration", () => {
  test("counts the bearer's own turns, and runs out at the end of the last", () => {
    const game = scene();
    inflict(game, "Ada", "bleeding", 2, "torso");
    const turns = [
      ["Bo", "turnStart"],
      ["Bo", "turnEnd"],
      ...[1, 2, 3].flatMap(() => [
        ["Ada", "turnStart"],
        ["Ada", "turnEnd"],
      ]),
    ];
    const left = turns.map(([name, type]) => (game.act(name, { type }), game.Ada.conditions[0]?.turns));
    expect(left).toEqual([2, 2, 1, 1, 0, undefined, undefined, undefined]);
    expect(game.left("Ada")).toBe(18);
  });

  test("does not count the turn in which it began", () => {
    const game = scene();
    game.act("Ada", { type: "turnStart" });
    inflict(game, "Ada", "stunned", 1);
    game.act("Ada", { type: "turnEnd" });
    game.act("Ada", { type: "turnStart" });
    expect(() => game.attack("Ada", "Thing")).toThrow("stunned");
    game.act("Ada", { type: "turnEnd" });
    expect(had(game.Ada)).toEqual([]);
  });

  test.each([
    [2, 5, "poisoned 5"],
    [5, 2, "poisoned 5"],
    [null, 2, "poisoned"],
    [2, null, "poisoned"],
  ])("of %s with a second dose of %s is %s, and one die", (first, second, kept) => {
    const game = scene();
    for (const turns of [first, second]) inflict(game, "Ada", "poisoned", turns);
    expect([had(game.Ada), diceOf(dodged(game), "poisoned")]).toEqual([[kept], -1]);
  });

  test("that is not given lasts until the condition is ended", () => {
    const game = scene();
    inflict(game, "Ada", "blinded");
    for (let round = 0; round < 12; round++) game.pass("Ada");
    expect(had(game.Ada)).toEqual(["blinded"]);
  });
});

describe("outside a fight", () => {
  test("nothing ticks until the GM passes a round, which can be undone", () => {
    const game = scene();
    inflict(game, "Ada", "bleeding", 1, "throat");
    game.act("Ada", { type: "other", text: "A door" });
    expect(game.left("Ada", "throat")).toBe(12);
    const round = game.act("Ada", { type: "passRound" });
    expect([game.left("Ada", "throat"), had(game.Ada)]).toEqual([11, []]);
    game.undo(round);
    expect([game.left("Ada", "throat"), had(game.Ada)]).toEqual([12, ["bleeding throat 1"]]);
  });

  test("and only there can a round be passed", () => {
    const game = scene();
    inFight(game, "Ada");
    expect(() => game.act("Ada", { type: "passRound" })).toThrow("roundInFight");
  });
});

test("a rest ends them all", () => {
  const game = scene();
  for (const key of Object.keys(CONDITIONS)) inflict(game, "Ada", key, 9);
  expect(game.Ada.conditions).toHaveLength(6);
  game.act("Ada", { type: "rest", night: null });
  expect(had(game.Ada)).toEqual([]);
});

test("a condition that is added as data hurts, hinders and ends like ours", () => {
  const tick = { amount: "1d6", kind: "shock", part: "random" };
  CONDITIONS.charged = { name: "Charged", img: "", dice: { agility: 2, dodge: -3 }, tick, escape: "action" };
  onTestFinished(() => delete CONDITIONS.charged);
  const game = scene({ ada: { resistances: { shock: 2 } } });
  inflict(game, "Ada", "charged");
  game.dice(5, 6).pass("Ada");
  expect([game.left("Ada"), diceOf(dodged(game), "charged")]).toEqual([10, -1]);
  escape(game, "Bo", "charged");
  expect(had(game.Ada)).toEqual([]);
});
