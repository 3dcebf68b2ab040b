import { describe, expect, test } from "vitest";
import { feetToTouch, isEntangled } from "../../../src/rules/combat/grips.ts";
import { isEventful } from "../../../src/rules/combat/turns.ts";
import { NO_CHOICES } from "../../../src/rules/dice/check.ts";
import { ability, eventsOf, Game, refusal, told, wall, warnings } from "./game.js";

const withAda = (ada, { bo, ...rulings } = {}) =>
  new Game({ Ada: { type: "character", at: [10, 10], ...ada }, Bo: { at: [11, 10], ...bo } }, rulings);
const inflict = (game, key, more) => game.act("Ada", { type: "inflict", key, turns: null, part: null, ...more });
const DOOR = { type: "other", text: "opens the door" };

describe("an action", () => {
  test("that the rules do not cover is told, and spent", () => {
    const game = withAda().round("Ada", 3);
    expect([game.act("Ada", DOOR).entries, game.Ada.acted]).toMatchObject([
      [{ type: "otherAction", text: DOOR.text }],
      "fight 3",
    ]);
  });

  test.each([
    [{ own: false }, "outOfTurn"],
    [{ moved: true }, "secondAction"],
  ])("in a turn with %j is pointed out as %s", (turn, remark) => {
    expect(told(withAda().round("Ada", 1, turn).act("Ada", DOOR))).toEqual(["otherAction", remark]);
  });
});

describe("reloading", () => {
  const reload = (game, weapon = game.Ada.guns[0].id) => game.act("Ada", { type: "reload", weapon });
  const LOW = ["pistol", { loaded: { value: 3 } }];

  test("takes an action, and only a magazine that fits", () => {
    const game = withAda({ items: [LOW, "drum-magazine", "pistol-magazine"] }).round("Ada");
    expect(reload(game).entries).toMatchObject([{ type: "reloaded", item: "Pistol", loaded: { value: 12, max: 12 } }]);
    expect([game.Ada.spares.map(({ rounds }) => rounds.value), game.Ada.acted]).toEqual([[40, 3], "fight 1"]);
  });

  test("is refused by the weapon's name", () => {
    const game = withAda({ items: [LOW, "drum-magazine", "knife"] });
    expect([() => reload(game), () => reload(game, game.Ada.melee[0].id)].map(refusal)).toEqual([
      ["noSpares", { item: "Pistol" }],
      ["wrongItem", { item: "Knife" }],
    ]);
  });
});

describe("repairing armor", () => {
  const items = [
    "riot-helmet",
    ["riot-vest", { durability: { value: 4 } }],
    ["tactical-vest", { equipped: false, durability: { value: 0 } }],
  ];
  const repair = (game, item) => game.act("Ada", { type: "repair", item });

  test("makes a piece whole for an action, worn or not, and can be undone", () => {
    const game = withAda({ items }).round("Ada");
    const pieces = [game.Ada.armor[1], game.Ada.stowed[0]];
    const cards = pieces.map(({ id }) => repair(game, id));
    const left = () => pieces.map(({ durability }) => durability.value);
    expect([left(), game.Ada.acted, cards[0].entries]).toMatchObject([
      [5, 3],
      "fight 1",
      [{ type: "repaired", item: "Riot vest" }],
    ]);
    for (const card of cards) game.undo(card);
    expect(left()).toEqual([4, 0]);
  });

  test("is refused for a piece that is whole or gone", () => {
    const game = withAda({ items });
    const refusals = [game.Ada.armor[0].id, "lost"].map((id) => refusal(() => repair(game, id)));
    expect(refusals).toEqual([["notDamaged", { item: "Riot helmet" }], "itemGone"]);
  });
});

describe("healing", () => {
  const heal = (game, part, amount) => game.act("Ada", { type: "heal", part, amount });

  test("tells what it restored", () => {
    const game = withAda({ body: { leftArm: { value: 7 } } });
    expect(heal(game, "leftArm", 5).entries).toMatchObject([
      { type: "healed", part: "leftArm", amount: 3, left: { value: 10 } },
    ]);
  });

  test("by nothing, or of a part that is whole while another bleeds, is refused", () => {
    const game = withAda({ body: { leftArm: { value: 7 } } });
    expect(inflict(game, "bleeding").entries).toMatchObject([
      { type: "conditionGained", condition: { part: "torso" } },
    ]);
    expect([() => heal(game, "leftArm", 0), () => heal(game, "head", 4)].map(refusal)).toEqual([
      "nothingToHeal",
      "nothingToHeal",
    ]);
    expect(eventsOf(heal(game, "torso", 4), "conditionEnded")).toMatchObject([{ reason: "healed" }]);
  });
});

describe("a rest", () => {
  const WORN = { body: { head: { value: 5 }, torso: { value: 19 } }, sanity: { value: 7 }, adrenaline: { value: 0 } };

  test.each([
    [null, [5, 19, 7, 2]],
    [{ hitPoints: 2, sanity: 1 }, [7, 20, 8, 2]],
  ])("with the night %j leaves head, torso, Sanity and adrenaline at %j", (night, expected) => {
    const game = withAda(WORN);
    expect(game.act("Ada", { type: "rest", night }).entries).toMatchObject([{ type: "rested", night }]);
    expect([game.left("Ada", "head"), game.left("Ada"), game.Ada.sanity.value, game.Ada.adrenaline.value]).toEqual(
      expected,
    );
  });

  test("in a fight is pointed out, and says why a condition ended", () => {
    const game = withAda().round("Ada");
    inflict(game, "poisoned");
    const card = game.act("Ada", { type: "rest", night: null });
    expect([warnings(card), eventsOf(card, "conditionEnded")]).toMatchObject([["restInFight"], [{ reason: "rested" }]]);
  });
});

test.each([{ type: "rest", night: null }, { type: "horror", cost: 2 }, { type: "psychosis" }])(
  "the dead are spared %j",
  (deed) => {
    const game = withAda({ sanity: { value: 1 } });
    game.Ada.dead = true;
    expect(refusal(() => game.act("Ada", deed))).toBe("deadActs");
  },
);

describe("touching someone", () => {
  const reach = (game, other = "Bo") => game.act("Ada", { type: "reach", other });

  test.each([
    [[11, 11], [], []],
    [[12, 10], [], ["beyondReach"]],
    [[11, 10], [wall([11, 0], [11, 30], { sight: "clear" })], ["beyondReach"]],
  ])("at %j, past the windows %j, warns of %j", (at, walls, expected) => {
    expect(warnings(reach(withAda({}, { bo: { at }, walls })))).toEqual(expected);
  });

  test("who is gone is refused", () => expect(refusal(() => reach(withAda(), "Nobody"))).toBe("targetGone"));

  test.each([
    [["Ada"], [], Infinity],
    [["Bo"], [], Infinity],
    [["Ada", "Bo"], [], 0],
    [["Ada"], ["Ada"], 0],
    [["Bo"], ["Bo"], 0],
  ])("with %j off this map and %j on none is %d ft", (offMap, tokenless, feet) => {
    const game = Object.assign(withAda(), { offMap });
    for (const name of tokenless) game[name].token = "";
    expect(feetToTouch(game, game.Ada, game.Bo)).toBe(feet);
  });
});

describe("a grip", () => {
  const grab = ability("Grab", { target: "other", outcomes: [{ type: "condition", key: "grabbed" }] });
  function held() {
    const game = withAda({ attributes: { manpower: 1 } }, { bo: { items: [grab], attributes: { manpower: 3 } } });
    inflict(game, "poisoned");
    expect([isEntangled(game, game.Ada), isEntangled(game, game.Bo)]).toEqual([false, false]);
    game.use("Bo", "Grab", { target: "Ada" });
    expect([isEntangled(game, game.Ada), isEntangled(game, game.Bo)]).toEqual([true, true]);
    return game;
  }
  const escape = (game, key, choices) =>
    game.act("Ada", { type: "escape", bearer: "Ada", key, choices: { ...NO_CHOICES, ...choices } });

  test("is broken with the dice that one chose", () => {
    const game = held();
    const card = escape(game, "grabbed", { adrenaline: 1, bonus: 2 });
    expect(eventsOf(card, "checked")).toMatchObject([{ roll: { total: 3 } }, { roll: { total: 3 }, targetNumber: 3 }]);
    expect([eventsOf(card, "conditionEnded"), game.Ada.adrenaline.value, game.named]).toMatchObject([
      [{ reason: "escaped" }],
      1,
      ["struggle"],
    ]);
  });

  test("is no way out of what one does not have", () => {
    const game = held();
    expect(["burning", "petrified"].map((key) => refusal(() => escape(game, key)))).toEqual(["noWayOut", "noWayOut"]);
  });

  test("ends once its holder is deleted", () => {
    const game = Object.assign(held(), { deleted: ["Bo"] });
    expect(game.act("Ada", { type: "moved" }).entries).toMatchObject([
      { condition: { key: "grabbed" }, reason: "released" },
    ]);
  });
});

describe("a horror", () => {
  test.each([
    [[4, 3], 7, 8],
    [[3, 3], 7, 5],
    [[4, 4], 9, 5],
  ])("that costs 5, met with %j against %i, leaves %i Sanity", (faces, horrorNumber, left) => {
    const game = withAda({ attributes: { willpower: 2, agility: 5 } }, { horrorNumber });
    const card = game.dice(...faces).act("Ada", { type: "horror", cost: 5 });
    expect(card.entries[0]).toMatchObject({ type: "checked", attribute: "willpower", targetNumber: horrorNumber });
    expect([game.Ada.sanity.value, game.named]).toEqual([left, ["willpower"]]);
  });
});

describe("ailments", () => {
  const changes = (card) =>
    card.entries.filter(({ ailment }) => ailment).map(({ type, ailment }) => `${type} ${ailment}`);

  test("arrive from the mildest, with a fear from the d12, and lift from the worst", () => {
    const game = withAda();
    const fall = game.dice(3).sanity("Ada", -12);
    expect(fall.entries.slice(0, 2)).toMatchObject([
      { change: -12, amount: 10, left: { value: 0 } },
      { fear: "mirrors" },
    ]);
    expect(changes(fall)).toEqual(["ailment fear", "ailment psychosis", "ailment insanity"]);
    game.Ada.fear.present = true;
    expect([changes(game.sanity("Ada", 3)), game.Ada.fear.present]).toEqual([
      ["ailmentLifted insanity", "ailmentLifted psychosis"],
      true,
    ]);
    expect([changes(game.sanity("Ada", 3)), game.Ada.fear]).toEqual([
      ["ailmentLifted fear"],
      { name: "mirrors", present: false },
    ]);
    expect([changes(game.dice(9).sanity("Ada", -1)), game.Ada.fear.name]).toEqual([["ailment fear"], "mirrors"]);
  });

  test("follow Sanity that was typed in", () => {
    const game = withAda({ sanity: { value: 2 } });
    const card = game
      .dice(12)
      .act("Ada", { type: "impact", impact: { type: "sanityEdited", had: ["fear", "psychosis"] } });
    expect(card.entries).toMatchObject([{ type: "ailment", ailment: "fear", fear: "eyes" }]);
    game.undo(card);
    expect(game.Ada.fear.name).toBe("");
  });

  test("are not looked at when Sanity has not changed", () => {
    expect(told(withAda({ sanity: { value: 2 } }).damage("Ada", "torso", 1))).toEqual(["wounded"]);
  });
});

describe("psychosis", () => {
  const psychotic = (ada, rulings) =>
    withAda(
      { sanity: { value: 2 }, fear: { name: "fire" }, attributes: { willpower: 2 }, items: ["riot-helmet"], ...ada },
      rulings,
    );
  const begin = (game) => game.act("Ada", { type: "turnStart" });

  test.each([
    [[2, 3], 12],
    [[2, 2], 11],
  ])("fought with %j against 5 leaves the head at %i, helmet or no", (faces, left) => {
    const game = psychotic();
    game.dice(...faces).act("Ada", { type: "psychosis" });
    expect(game.left("Ada", "head")).toBe(left);
  });

  test("is fought with Mental fortitude, and not at 3 Sanity", () => {
    const [roll] = psychotic({ items: ["mental-fortitude"] }).act("Ada", { type: "psychosis" }).entries;
    expect(roll).toMatchObject({ attribute: "willpower", roll: { total: 5 } });
    expect(refusal(() => psychotic({ sanity: { value: 3 } }).act("Ada", { type: "psychosis" }))).toBe("notPsychotic");
  });

  test("stirs on a 1 as a turn starts, and always while the fear is present", () => {
    const stirred = [{ type: "checked" }, { type: "wounded" }];
    expect(begin(psychotic().dice(2)).entries).toMatchObject([{ type: "psychosis", face: 2, stirs: false }]);
    expect(begin(psychotic().dice(1)).entries).toMatchObject([{ face: 1, stirs: true }, ...stirred]);
    expect(begin(psychotic({ fear: { name: "fire", present: true } })).entries).toMatchObject([
      { face: null, stirs: true },
      ...stirred,
    ]);
  });

  test("keeps quiet when the GM rolls it by hand, and for one whom bleeding has just felled", () => {
    expect(told(begin(psychotic({}, { autoPsychosis: false })))).toEqual([]);
    const game = psychotic({ body: { torso: { value: 1 } } });
    inflict(game, "bleeding");
    expect(told(begin(game))).toEqual(["conditionLasts", "wounded", "down"]);
    expect(told(begin(game))).toEqual([]);
  });
});

test("cranial damage is to the head, past a helmet", () => {
  const game = withAda({ items: ["riot-helmet"] });
  game.act("Ada", { type: "cranial", amount: 2 });
  expect([game.left("Ada", "head"), game.Ada.armor[0].durability.value]).toEqual([10, 5]);
});

describe("a turn", () => {
  const power = (trigger) => ability(trigger, { trigger, outcomes: [{ type: "adrenaline", amount: 1 }] });

  test("is eventful only with a condition, psychosis or a power for its start", () => {
    const kinds = [
      {},
      { items: [power("use")] },
      { items: [power("use"), power("turnStart")] },
      { sanity: { value: 2 } },
    ];
    expect(kinds.map((ada) => isEventful(withAda(ada).Ada))).toEqual([false, false, true, true]);
  });

  test("leaves no history where nothing changed", () => {
    const game = withAda({ items: [power("turnStart")] });
    expect(game.pass("Ada").map(({ history }) => history.map(({ impact }) => impact.type))).toEqual([
      ["adrenaline"],
      [],
    ]);
    inflict(game, "poisoned", { turns: 2 });
    expect(game.pass("Ada")[1].history).toEqual([]);
    expect(game.pass("Ada")[1].entries).toMatchObject([{ type: "conditionEnded", reason: "expired" }]);
  });

  test("passes under a condition that no module defines any more", () => {
    const game = withAda();
    game.Ada.conditions = [{ key: "petrified", turns: 2, part: null, grip: null }];
    expect(game.act("Ada", { type: "passRound" }).entries).toMatchObject([
      { type: "roundPassed" },
      { type: "conditionLasts", condition: { key: "petrified", turns: 1 } },
    ]);
  });

  test("does not pass for the down, unless they are dying", () => {
    const game = withAda({ body: { head: { value: 0 } } });
    expect(refusal(() => game.act("Ada", { type: "passRound" }))).toBe("roundWhileDown");
  });
});

describe("dying", () => {
  const DOWN = { body: { head: { value: 0 } } };
  const count = ({ Ada }) => [Ada.turnsDown, Ada.steadied];
  const night = (hitPoints) => ({ type: "rest", night: { hitPoints, sanity: 0 } });

  test.each([{ turnsDown: 2 }, { steadied: true }])("with %j is forgotten by one who was raised by hand", (left) => {
    for (const deed of [{ type: "turnStart" }, { type: "damage", part: "leftArm", amount: 1 }]) {
      const game = withAda(left, { dying: true });
      game.act("Ada", deed);
      expect(count(game)).toEqual([0, false]);
    }
  });

  test("is ended by a safe night that raises them, and not by one that does not", () => {
    const game = withAda({ ...DOWN, turnsDown: 2 }, { dying: true });
    expect([0, 2].map((hitPoints) => (game.act("Ada", night(hitPoints)), game.Ada.turnsDown))).toEqual([2, 0]);
  });

  test("is told turn by turn", () => {
    const game = withAda(DOWN, { dying: true });
    const turns = [1, 2, 3].flatMap(() => game.act("Ada", { type: "turnStart" }).entries);
    expect(turns).toMatchObject([{ type: "dying", turns: 2 }, { type: "dying", turns: 1 }, { type: "killed" }]);
  });

  test("begins again after a steadying only for damage that gets through", () => {
    const game = withAda({ ...DOWN, turnsDown: 1, items: ["riot-vest"] }, { dying: true });
    expect([told(game.act("Bo", { type: "steady", patient: "Ada" })), count(game)]).toEqual([["steadied"], [0, true]]);
    expect(told(game.damage("Ada", "torso", 5))).toEqual(["wounded"]);
    expect(game.damage("Ada", "torso", 6).entries).toMatchObject([{ atMercy: true }, { type: "dying", turns: 3 }]);
    expect(told(game.damage("Ada", "torso", 6))).toEqual(["wounded"]);
  });

  test("is not counted once the rule is switched off, and cannot then be steadied", () => {
    const game = withAda({ ...DOWN, turnsDown: 1 });
    game.pass("Ada");
    expect([count(game), refusal(() => game.act("Bo", { type: "steady", patient: "Ada" }))]).toEqual([
      [1, false],
      "notDying",
    ]);
  });
});

describe("a locked container", () => {
  const LOCK = { item: "brass-key", access: "", attribute: "manpower", targetNumber: 9, failed: [] };
  const unlock = (lock, items = []) => {
    const game = withAda({ attributes: { manpower: 2 } });
    const credentials = { uuid: "Ada", items, access: null };
    return [
      game.act("Ada", { type: "unlock", name: "Safe", lock: { ...LOCK, ...lock }, credentials, choices: NO_CHOICES }),
      game.named,
    ];
  };

  test("opens to its key with no roll", () => {
    expect(unlock({}, ["brass-key"])).toMatchObject([
      { entries: [{ type: "lockTried", container: "Safe", way: "item", opened: true }] },
      [],
    ]);
  });

  test("is forced with the player's own dice", () => expect(unlock({})[1]).toEqual(["lock"]));

  test("says why it cannot be tried", () => {
    expect([{ targetNumber: null }, { failed: ["Ada"] }].map((lock) => refusal(() => unlock(lock)))).toEqual([
      ["noWayIn", { name: "Safe" }],
      ["lockTried", { name: "Safe" }],
    ]);
  });
});
