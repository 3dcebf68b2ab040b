import { describe, expect, test } from "vitest";
import { refiled } from "../../../src/rules/combat/filing.ts";
import { Log } from "../../../src/rules/combat/log.ts";
import { readingsOf } from "../../../src/rules/creature/state.ts";
import { NO_CHOICES } from "../../../src/rules/dice/check.ts";
import { ability, eventsOf, Game, refusal, told } from "./game.js";

const pair = (ada, rulings) =>
  new Game(
    {
      Ada: { type: "character", at: [10, 10], attributes: { agility: 4 }, ...ada },
      Bo: { at: [12, 10], unaware: true },
    },
    rulings,
  );
const impact = (game, given) => game.act("Ada", { type: "impact", impact: given });
const inflict = (game, key, turns = null, part = null) => game.act("Ada", { type: "inflict", key, turns, part });
const had = ({ Ada }) => Ada.conditions.map(({ key, turns }) => `${key} ${turns}`);

test("each value that a card can change is known by its item and its stored path", () => {
  const { Ada } = pair({
    body: { tail: 9 },
    items: ["riot-vest", "pistol", "pistol-magazine", "shotgun-shells", "pickled-toad"],
  });
  const paths = [...readingsOf(Ada).keys()].filter((key) => !key.startsWith(" body."));
  expect(paths).toEqual([
    ...["addedParts.tail.value", "sanity.value", "adrenaline.value", "fear.name", "fear.present"].map(
      (path) => ` ${path}`,
    ),
    ...["dead", "turnsDown", "steadied", "conditions", "stream", "acted"].map((path) => ` ${path}`),
    "0 durability.value",
    "1 loaded.max",
    "1 loaded.value",
    "2 rounds.max",
    "2 rounds.value",
    "3 rounds.value",
    "4 uses.value",
    "4 until",
  ]);
});

describe("a card remembers", () => {
  const items = [
    ["pistol", { loaded: { value: 3 } }],
    "thompson",
    "pistol-magazine",
    "drum-magazine",
    "pickled-toad",
    "experimented-upon",
  ];
  const found = ({ history }) => history.map(({ before }) => before);

  test("only the gun and the spares that it touched, and only the values that changed", () => {
    const game = pair({ items });
    const [fired] = game.attack("Ada", "Bo").history;
    expect([fired.before, fired.after]).toEqual([
      { guns: [{ id: "0", loaded: { value: 3, max: 12 } }], stream: null },
      [["0 loaded.value", 2]],
    ]);
    expect(found(game.act("Ada", { type: "reload", weapon: "0" }))).toMatchObject([
      { guns: [{ id: "0" }], spares: [{ id: "2" }] },
    ]);
  });

  test("only the item whose uses it spent", () => {
    const game = pair({ items });
    const card = impact(game, { type: "spendUses", item: "5", uses: 1 });
    expect([found(card), told(card)]).toMatchObject([[{ charges: [{ id: "5" }] }], []]);
    expect(game.Ada.charges.map(({ uses }) => uses.value)).toEqual([1, 2]);
    expect(refusal(() => impact(game, { type: "spendUses", item: "lost", uses: 1 }))).toBe("itemGone");
  });

  test("a stream that it stopped", () => {
    const game = pair({ items: ["thompson"] });
    game.attack("Ada", "Bo");
    game.undo(game.act("Ada", { type: "stopStream" }));
    expect(game.Ada.stream.target).toBe("Bo");
  });

  test("the count of the dying", () => {
    const game = pair({ body: { head: { value: 0 } }, turnsDown: 2 }, { dying: true });
    game.undo(game.act("Ada", { type: "heal", part: "head", amount: 4 }));
    expect([game.left("Ada", "head"), game.Ada.turnsDown]).toEqual([0, 2]);
  });

  test.each([
    ["torso", 19, []],
    ["leftArm", 10, ["maim"]],
    ["head", 12, ["maim", "down"]],
  ])("that a hit on the %s for %i caused %j", (part, amount, falls) => {
    const game = pair();
    expect(
      [game.damage("Ada", part, amount), game.damage("Ada", "head", 0)].map(({ history }) => history[0].falls),
    ).toEqual([falls, []]);
  });
});

test("a card's events keep their order, and its other lines stay first", () => {
  const log = new Log(() => 5);
  log.tell(pair().Ada, { type: "hit" });
  log.withdrawn.add(3).add("3 down");
  const entries = [{ key: "a line" }, { serial: 2 }, { serial: 3 }, { serial: 4, cause: "3 down" }, { serial: 8 }];
  expect(refiled({ entries, history: [] }, log).entries).toMatchObject([
    { key: "a line" },
    { serial: 2 },
    { serial: 5, scope: "" },
    { serial: 8 },
  ]);
});

describe("an undo", () => {
  test("of a condition keeps those that were added or ended by hand", () => {
    const game = pair();
    inflict(game, "blinded");
    const card = inflict(game, "poisoned", 2);
    game.Ada.conditions = [game.Ada.conditions[1], { key: "stunned", turns: 1, part: null, grip: null }];
    game.undo(card);
    expect(had(game)).toEqual(["stunned 1"]);
  });

  test("of a shot keeps a stream that was changed by hand, and says so", () => {
    const stream = (changed) => {
      const game = pair({ items: ["thompson"] });
      const card = game.attack("Ada", "Bo");
      game.Ada.stream = changed && { ...game.Ada.stream, ...changed };
      return [eventsOf(game.undo(card), "inexact").map(({ path }) => path), game.Ada.stream?.part];
    };
    expect([stream({ part: "head" }), stream(null)]).toEqual([
      [["stream"], "head"],
      [[], undefined],
    ]);
  });

  test("of a gain that has been spent since says that it went unpaid", () => {
    const game = pair({ items: ["pistol"], adrenaline: { value: 0 } });
    const gain = impact(game, { type: "adrenaline", amount: 2 });
    const shot = game.attack("Ada", "Bo", { choices: { ...NO_CHOICES, adrenaline: 2 } });
    expect(told(shot)).not.toContain("unpaid");
    game.undo(gain);
    expect([told(shot)[0], game.Ada.adrenaline.value]).toEqual(["unpaid", 0]);
  });

  test("of a gain that was taken away by hand says how much was missing", () => {
    const game = pair();
    const gain = impact(game, { type: "adrenaline", amount: 3 });
    game.Ada.adrenaline.value = 1;
    expect(game.undo(gain).entries).toMatchObject([{ type: "inexact", path: "adrenaline.value", amount: -2 }]);
  });

  test("does what it can when a victim has been deleted, and names them", () => {
    const game = pair({ items: ["pistol"] });
    const card = game.attack("Ada", "Bo");
    game.deleted = ["Bo"];
    expect(eventsOf(game.undo(card), "inexact")).toMatchObject([
      { path: "actor", amount: 1, subject: { name: "Bo" }, scope: "" },
    ]);
    expect([game.Ada.guns[0].loaded.value, card.history]).toEqual([12, []]);
  });

  test("leaves alone the cards that it makes no difference to", () => {
    const game = pair();
    const [first] = [
      game.damage("Ada", "torso", 3),
      game.damage("Bo", "torso", 3),
      impact(game, { type: "adrenaline", amount: 1 }),
    ];
    game.act("Ada", { type: "heal", part: "torso", amount: 9 });
    game.damage("Ada", "torso", 1);
    game.undo(first);
    expect([...game.log.revised]).toEqual(["card 3"]);
  });

  test("works a later hit out on the body as it was then", () => {
    const game = pair();
    const first = game.damage("Ada", "torso", 3);
    game.damage("Ada", "torso", 4);
    game.Ada.oddities = { torso: { weak: true } };
    game.undo(first);
    expect(game.left("Ada")).toBe(16);
  });

  test("does not set off again, or take back, a fall that still happens", () => {
    const game = pair({
      items: [ability("Last gasp", { trigger: "down", outcomes: [{ type: "adrenaline", amount: 3 }] })],
    });
    const first = game.damage("Ada", "head", 3);
    game.damage("Ada", "head", 12);
    game.undo(first);
    expect(game.Ada.adrenaline.value).toBe(5);
  });

  test("of a shot leaves a later reload with nothing to do", () => {
    const game = pair({ items: ["pistol", ["pistol-magazine", { rounds: { value: 11 } }]] });
    const [first] = [game.attack("Ada", "Bo"), game.attack("Ada", "Bo")];
    game.undo(game.cards[1]);
    game.attack("Ada", "Bo");
    game.act("Ada", { type: "reload", weapon: "0" });
    game.undo(first);
    game.undo(game.cards[2]);
    expect([game.Ada.guns[0].loaded.value, game.Ada.spares[0].rounds.value]).toEqual([12, 11]);
  });

  test("of a fall leaves a later steadying with nothing to do", () => {
    const game = pair({}, { dying: true }).move("Bo", 11, 10);
    const fall = game.damage("Ada", "head", 12);
    const steadying = game.act("Bo", { type: "steady", patient: "Ada" });
    game.undo(fall);
    expect([game.Ada.steadied, told(steadying)]).toEqual([false, []]);
  });
});

describe("a hit on someone who is down", () => {
  const DOWN = { body: { head: { value: 0 } }, unaware: true };

  test("offers one kill however many bullets it has, and shows each part's last hit points once", () => {
    const card = impact(pair(DOWN), { type: "hit", part: "leftHand", amount: 3, bullets: 4 });
    expect(card.entries.map(({ atMercy, left }) => [atMercy, left?.value])).toEqual([
      [true, undefined],
      [false, 0],
      [false, undefined],
      [false, 4],
    ]);
  });

  test("offers none if it does no damage, or they are dead", () => {
    const game = pair(DOWN);
    const harmless = game.damage("Ada", "torso", 0);
    game.Ada.dead = true;
    expect([harmless, game.damage("Ada", "torso", 1)].map(({ entries }) => entries[0].atMercy)).toEqual([false, false]);
  });

  test("is the only one of a card's hits that can be called a kill", () => {
    const game = new Game({
      Ada: { at: [2, 10], items: ["rpg"], attributes: { agility: 4 } },
      Bo: { at: [10, 10], unaware: true },
      Cy: { at: [11, 10], ...DOWN },
    });
    const card = game.attack("Ada", "Bo");
    const [standing, fallen] = eventsOf(card, "wounded").map(
      ({ serial }) =>
        () =>
          game.rule(card, { type: "kill", serial }),
    );
    expect([refusal(standing), refusal(fallen), game.Bo.dead, game.Cy.dead]).toEqual([
      "alreadyAnswered",
      null,
      false,
      true,
    ]);
  });
});

test("adrenaline goes no higher than the limit", () => {
  expect(impact(pair(), { type: "adrenaline", amount: 9999 }).entries).toMatchObject([{ amount: 9997 }]);
});

test("a second dose is told with the duration that then holds, and its part by the GM's name", () => {
  const game = pair({ body: { tail: { max: 9, name: "Stinger" } } });
  inflict(game, "bleeding", 5, "tail");
  expect(inflict(game, "bleeding", 2, "tail").entries).toMatchObject([
    { condition: { turns: 5 }, partName: "Stinger" },
  ]);
});

describe("a miss that the GM makes a hit", () => {
  const missBo = (game) => game.attack("Ada", "Bo", { distance: 70 });
  const heal = (game) => game.act("Bo", { type: "heal", part: "torso", amount: 9 });
  const wounds = (card) => eventsOf(card, "wounded").map(({ wound, left }) => [wound.taken, left.value]);

  test("meets its own victim as they were then, whoever was hurt next", () => {
    const game = pair({ items: ["pistol"] });
    game.damage("Ada", "torso", 18);
    const miss = missBo(game);
    game.damage("Ada", "torso", 1);
    game.damage("Bo", "torso", 5);
    expect([wounds(game.correct(miss, { damage: 9 })), game.left("Bo")]).toEqual([[[9, 11]], 6]);
  });

  test("keeps its place in history through a later undo", () => {
    const game = pair({ items: ["pistol"] });
    const [first, miss, healing] = [game.damage("Bo", "torso", 10), missBo(game), heal(game)];
    game.correct(miss, { damage: 4 });
    expect(game.left("Bo")).toBe(15);
    game.undo(first);
    expect([wounds(miss), healing.entries[0].amount, game.left("Bo")]).toEqual([[[4, 16]], 4, 20]);
  });
});
