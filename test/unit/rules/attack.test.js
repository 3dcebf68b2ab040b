import { describe, expect, test } from "vitest";
import { shotOf, whoIsCaught } from "../../../src/rules/combat/aim.ts";
import { blowAt, blowsIn, isWaiting, stepsOf, waitingFor } from "../../../src/rules/combat/attack-record.ts";
import { NOWHERE } from "../../../src/rules/combat/fight.ts";
import { copyFighter } from "../../../src/rules/combat/fighter.ts";
import { deliveryOf, rollKindOf, UNARMED } from "../../../src/rules/combat/weapon.ts";
import { NO_CHOICES } from "../../../src/rules/dice/check.ts";
import { eventsOf, Game, refusal, told, wall, warnings } from "./game.js";

/** Every die shows 1 unless it is fixed, so Ada's totals are 4. The Guard is 15 ft off, and does not dodge. */
const range = (items, { ada, guard, others, ...rulings } = {}) =>
  new Game(
    {
      Ada: { at: [10, 10], items, attributes: { agility: 4, manpower: 4 }, ...ada },
      Guard: { at: [13, 10], unaware: true, ...guard },
      ...others,
    },
    rulings,
  );
const standing = (x, y) => ({ at: [x, y], unaware: true });
const caught = ({ attack }) => attack.victims.map(({ subject }) => subject.name);
const dice = ({ attack }) => Object.fromEntries(attack.roll.modifiers.map(({ id, dice }) => [id, dice]));
const BETWEEN = [wall([12, 0], [12, 30])];
const BESIDE = { at: [11, 10] };

describe("an attack's card", () => {
  test("records a shot whole", () => {
    const game = range(["revolver"], { counting: "shooter" });
    const card = game.attack("Ada", "Guard", { part: "leftLeg", typed: true });
    expect(card.attack).toMatchObject({
      attacker: { name: "Ada" },
      weapon: { id: game.Ada.guns[0].id, name: "Revolver" },
      distance: 15,
      typed: true,
      counting: "shooter",
      roll: { total: 4 },
      damage: { faces: [], total: 7 },
      chain: null,
      scatter: null,
      rounds: 1,
      bullets: 1,
      origin: { x: 10, y: 10 },
    });
    expect(card.attack.victims).toEqual([
      {
        subject: game.Guard.subject,
        token: "Guard",
        unseen: false,
        profile: expect.objectContaining({ targetNumber: 3, band: "in" }),
        outcome: "chosen",
        part: "leftLeg",
        location: [],
        awaits: "nothing",
        reactions: [],
        hindrance: [],
        dodge: null,
        steppedIn: null,
        override: null,
        corrected: false,
      },
    ]);
    expect([told(card), game.left("Guard", "leftLeg"), game.named]).toEqual([
      ["fired", "hit", "wounded"],
      5,
      ["attack"],
    ]);
    expect(card.entries[0]).toMatchObject({ rounds: 1, loaded: { value: 5, max: 6 } });
  });

  test("records a blow, which rolls no damage and fires nothing", () => {
    const game = range(["knife", "spear"], { guard: BESIDE });
    const card = game.dice(1, 1, 1, 2, 15).attack("Ada", "Guard", { weapon: game.Ada.melee[1].id });
    expect(card.attack).toMatchObject({ damage: { faces: [], total: 0 }, rounds: 0, bullets: 1, path: { feet: 0 } });
    expect(card.attack.victims).toMatchObject([{ part: "leftLeg", location: [15], profile: { band: "in" } }]);
    expect([game.left("Guard", "leftLeg"), game.named]).toEqual([12 - 8, ["attack", "location"]]);
  });

  test.each([
    ["pistol", 0],
    ["flamethrower", 15],
    ["rpg", 25],
  ])("of a %s draws %i ft of area at its target", (gun, feet) => {
    expect(range([gun]).attack("Ada", "Guard").attack.path).toEqual({ to: { x: 13, y: 10 }, feet });
  });

  test("tells of a miss, which spends its round and asks for no dodge", () => {
    const game = range(["pistol"], {
      ada: { attributes: { agility: 1 } },
      guard: { type: "character", unaware: false },
    });
    const card = game.attack("Ada", "Guard");
    expect([told(card), isWaiting(card.attack), game.Ada.guns[0].loaded.value]).toEqual([
      ["fired", "missed"],
      false,
      11,
    ]);
  });

  test("keeps what befalls a hidden target from the players", () => {
    const game = range(["pistol"]);
    game.Guard.hidden = true;
    const card = game.attack("Ada", "Guard");
    expect([card.attack.victims[0].unseen, ...card.entries.map(({ unseen }) => unseen)]).toEqual([
      true,
      undefined,
      true,
      true,
    ]);
  });

  test("is answered only by those whom it waits for", () => {
    const others = { Bo: { at: [14, 10], type: "character" } };
    const { attack } = range(["rpg"], { guard: { at: [16, 10] }, others, ada: { at: [8, 10] } }).attack("Ada", "Guard");
    const blows = blowsIn([attack]);
    expect([isWaiting(attack), waitingFor(blows, "Bo"), blowAt(blows, "Bo")]).toEqual([true, [blows[1]], blows[1]]);
    const refusals = [() => waitingFor(blows, "Guard"), () => waitingFor(blows, "Ada"), () => blowAt(blows, "Ada")];
    expect(refusals.map(refusal)).toEqual(["alreadyAnswered", "notVictim", "notVictim"]);
  });
});

describe("an attack's dice", () => {
  test("are named for each thing that hinders them", () => {
    const near = range(["sniper"], { guard: BESIDE, calledShotPenalty: true });
    const card = near.attack("Ada", "Guard", { cover: "heavy", dark: true, part: "throat" });
    expect(dice(card)).toEqual({ score: 4, close: -1, cover: -2, darkness: -1, calledShot: -2 });
    expect(dice(range(["pistol"]).attack("Ada", "Guard", { distance: 30 }))).toEqual({ score: 4, beyond: -1 });
    const cone = range(["flamethrower"], { calledShotPenalty: true }).attack("Ada", "Guard", { part: "head" });
    expect(dice(cone)).toEqual({ score: 4 });
  });

  test("are Manpower for a blow, and Agility for anything else", () => {
    expect([deliveryOf(UNARMED), "shot", "blast"].map(rollKindOf)).toEqual([
      { attribute: "manpower", purpose: "melee" },
      { attribute: "agility", purpose: "ranged" },
      { attribute: "agility", purpose: "ranged" },
    ]);
  });

  test("gain one for each point of adrenaline, which must be there", () => {
    const game = range(["pistol"]);
    const spend = (adrenaline) => game.attack("Ada", "Guard", { choices: { ...NO_CHOICES, adrenaline } });
    expect([spend(1).attack.roll.total, game.Ada.adrenaline.value]).toEqual([5, 1]);
    expect([refusal(() => spend(2)), game.Ada.guns[0].loaded.value]).toEqual([
      ["noAdrenaline", { amount: 2, left: 1 }],
      11,
    ]);
  });

  test("can all be brought by the attacker", () => {
    const pepperbox = range(["pepperbox"], { ada: { attributes: { agility: 2 } } });
    pepperbox.attack("Ada", "Guard");
    expect(pepperbox.named).toEqual(["attack", "chain", "location"]);
    const rpg = range(["rpg"], { guard: { at: [21, 10] } });
    rpg.attack("Ada", "Guard");
    expect(rpg.named).toEqual(["attack", "damage", "scatter", "location"]);
  });

  test("roll a missing part again, among the parts that are there", () => {
    const game = range(["pistol"], {
      ada: { attributes: { agility: 2 } },
      guard: { plan: "human", body: { head: 0 } },
    });
    // Without the head, the faces are the throat, five of the torso, and then the left arm.
    expect(game.dice(1, 1, 2, 7).attack("Ada", "Guard").attack.victims).toMatchObject([
      { part: "leftArm", location: [2, 7] },
    ]);
    expect(game.named).toEqual(["attack", "location", "location again"]);
    game.dice(1, 6).damage("Guard", null, 3);
    expect([game.left("Guard"), game.named]).toEqual([17, []]);
  });
});

describe("an attack is refused", () => {
  test.each([
    ["with a weapon that is gone", { weapon: "lost" }, "itemGone"],
    ["at someone who is gone", { target: "Nobody" }, "targetGone"],
    ["at oneself", { target: "Ada" }, "selfTarget"],
    ["at a part that is not there", { part: "tail" }, ["noSuchPart", { part: "tail" }]],
    ["with a trigger that the gun lacks", { trigger: "stream" }, "noTrigger.stream"],
    ["with fists from afar", { weapon: "" }, ["outOfReach", { distance: 15, reach: 5 }]],
    ["as the rest of a stream that never began", { continues: true }, "noStream"],
    [
      "with more dice than the limit",
      { choices: { ...NO_CHOICES, bonus: 48, penalty: 49 } },
      ["tooManyDice", { count: 101, limit: 100 }],
    ],
  ])("%s", (_, changes, expected) => {
    const game = range(["pistol"]);
    expect([refusal(() => game.attack("Ada", "Guard", changes)), game.Ada.guns[0].loaded.value]).toEqual([
      expected,
      12,
    ]);
  });

  test("with an empty gun, and to the dead", () => {
    const game = range([["pistol", { loaded: { value: 0 } }]]);
    expect(refusal(() => game.attack("Ada", "Guard"))).toEqual(["empty", { item: "Pistol" }]);
    game.Ada.dead = true;
    expect(refusal(() => game.attack("Ada", "Guard"))).toBe("deadActs");
  });

  test("to a phantom", () => {
    const game = range(["pistol"]);
    game.Ada.subject.phantomOf = "Guard";
    expect(refusal(() => game.attack("Ada", "Guard"))).toBe("phantomActs");
  });

  test("if it would catch more than 200", () => {
    const game = range(["rpg"]);
    const blast = (count) => {
      game.within = () => Array(count).fill(game.Guard);
      return refusal(() => whoIsCaught(game, shotOf(game, game.Ada, game.aim("Ada", "Guard"))));
    };
    expect([200, 201].map(blast)).toEqual([null, ["tooManyVictims", { count: 201, limit: 200 }]]);
  });

  test("but not with exactly 100 dice, or at a neighbour whom the grid puts 7.5 ft off", () => {
    const game = range([]);
    expect(
      game.attack("Ada", "Guard", { distance: 7.5, choices: { ...NO_CHOICES, bonus: 96 } }).attack.roll.total,
    ).toBe(100);
  });
});

test.each([
  ["spear", 0, ["ruinedGrip"]],
  ["spear", 1, []],
  ["knife", 0, []],
])("a %s in a hand with %i hit points warns of %j", (weapon, value, expected) => {
  const game = range([weapon], { ada: { body: { leftHand: { value } } }, guard: BESIDE });
  expect(warnings(game.attack("Ada", "Guard"))).toEqual(expected);
});

describe("an initial attack", () => {
  const guard = { ...BESIDE, unaware: false, attributes: { agility: 9 } };
  const initial = { initial: true, part: "leftLeg", choices: { ...NO_CHOICES, adrenaline: 2 } };

  test("has no roll, waits for the GM, and then lands its most on the chosen part with no dodge", () => {
    const game = range(["spear"], { guard });
    const card = game.attack("Ada", "Guard", initial);
    expect(card.attack).toMatchObject({
      roll: { faces: [], total: 0 },
      victims: [{ outcome: "chosen", awaits: "verdict" }],
    });
    expect([game.named, game.left("Guard", "leftLeg"), game.Ada.adrenaline.value]).toEqual([[], 12, 2]);
    expect(refusal(() => game.answer(card, { type: "takeHit" }))).toBe("alreadyAnswered");
    game.answer(card, { type: "confirm" });
    expect([game.left("Guard", "leftLeg"), card.attack.victims[0].dodge]).toEqual([2, null]);
    expect(refusal(() => game.answer(card, { type: "confirm" }))).toBe("alreadyAnswered");
  });

  test("that the GM calls a miss is no correction, and one made a hit again has no dodge", () => {
    const game = range(["spear"], { guard });
    const card = game.attack("Ada", "Guard", initial);
    expect(game.correct(card, { hit: false }).attack.victims).toMatchObject([
      { outcome: "miss", corrected: false, awaits: "nothing" },
    ]);
    expect(game.correct(card, {}).attack.victims).toMatchObject([{ outcome: "chosen", corrected: true, dodge: null }]);
    expect(game.left("Guard", "leftLeg")).toBe(2);
  });

  test("with a rocket lands where it is aimed", () => {
    expect(range(["rpg"], { guard: { at: [21, 10] } }).attack("Ada", "Guard", initial).attack.scatter).toBeNull();
  });

  test("cannot be made in a fight", () => {
    expect(refusal(() => range(["pistol"]).round("Ada").attack("Ada", "Guard", initial))).toBe("initialInCombat");
  });
});

describe("a rocket", () => {
  // At 60 ft it needs a 6, so a 4 lands two squares off.
  const FAR = { at: [22, 10] };

  test.each([
    [1, 22, 8],
    [2, 24, 8],
    [3, 24, 10],
    [4, 24, 12],
    [5, 22, 12],
    [6, 20, 12],
    [7, 20, 10],
    [8, 20, 8],
  ])("that misses by 2, with a d8 of %i, lands on %i, %i", (face, x, y) => {
    const { attack } = range(["rpg"], { guard: FAR }).dice(1, 1, 1, 1, 3, 3, face).attack("Ada", "Guard");
    expect(attack).toMatchObject({ scatter: { squares: 2, face }, origin: { x, y }, victims: [{ outcome: "random" }] });
  });

  test("finds each victim's own part, and does the same damage at any distance from the shooter", () => {
    const game = range(["rpg"], { guard: { at: [16, 10] }, others: { Bo: standing(12, 10) } });
    game.dice(1, 1, 1, 1, 2, 3, 5, 15).attack("Ada", "Guard");
    expect([game.left("Guard"), game.left("Bo", "leftLeg")]).toEqual([15, 7]);
  });

  test("can be fired at a point, or at one's own feet", () => {
    const game = range([["rpg", { natural: true }]], { guard: { at: [23, 10] } });
    expect(caught(game.attack("Ada", "", { point: { x: 18, y: 10 } }))).toEqual(["Guard"]);
    expect(caught(game.attack("Ada", "Ada"))).toEqual(["Ada"]);
  });

  test.each([
    [75, ["Guard"]],
    [80, []],
  ])("off the map, from %i ft, catches %j", (distance, expected) => {
    // It needs a 9 or a 10, and misses by 5 squares or by 6.
    const game = range(["rpg"], { ada: { attributes: { agility: 5 } } });
    game.offMap = ["Ada"];
    const card = game.attack("Ada", "Guard", { distance });
    expect([caught(card), card.attack.origin, card.attack.path]).toEqual([expected, null, undefined]);
  });
});

describe("a cone", () => {
  test("that is only pointed is rolled as for its full length, whatever is in the way of the point", () => {
    const game = range(["flamethrower"], { walls: [wall([15, 0], [15, 30])] });
    const card = game.attack("Ada", "", { point: { x: 19, y: 10 } });
    expect([card.attack.profile.targetNumber, caught(card)]).toEqual([2, ["Guard"]]);
  });

  test("is the only thing that can be pointed through a wall", () => {
    const game = range(["rpg"], { walls: BETWEEN });
    expect(refusal(() => game.attack("Ada", "", { point: { x: 19, y: 10 } }))).toBe("walledOff");
  });

  test.each([
    [13, ["Guard"]],
    [14, []],
  ])("that the GM lets through a wall, at column %i, catches %j", (x, expected) => {
    const game = range(["flamethrower"], { walls: BETWEEN, guard: { at: [x, 10] }, others: { Bo: standing(12, 10) } });
    const card = game.attack("Ada", "Guard", { ignoreWalls: true });
    expect([caught(card), warnings(card)]).toEqual([expected, ["wallOverruled"]]);
  });

  test.each([
    [15, ["Guard"]],
    [20, []],
  ])("off the map, from %i ft, catches %j", (distance, expected) => {
    const game = range(["flamethrower"]);
    game.offMap = ["Guard"];
    expect(caught(game.attack("Ada", "Guard", { distance }))).toEqual(expected);
  });
});

test("a shot at no one, or with no map at all, is still a shot", () => {
  const game = range(["pistol"], { walls: BETWEEN });
  const blind = game.act("Ada", { type: "attack", aim: { ...game.aim("Ada", "Guard"), target: "" } });
  expect([caught(blind), blind.attack.path]).toEqual([[], undefined]);
  game.space = NOWHERE;
  const card = game.attack("Ada", "Guard", { cover: "none" });
  expect([stepsOf(blowsIn([card.attack])[0]).final, game.left("Guard"), game.Ada.guns[0].loaded.value]).toEqual([
    4, 16, 10,
  ]);
});

test("a gun that needs no rounds tells of none", () => {
  expect(told(range([["pistol", { natural: true }]]).attack("Ada", "Guard"))).toEqual(["hit", "wounded"]);
});

test("a parting attack is free, and falls although its target is now behind a wall", () => {
  const game = range(["knife"], { walls: BETWEEN }).round("Ada", 1, { own: false });
  const card = game.attack("Ada", "Guard", { offer: "card", distance: 5 });
  expect([told(card), game.Ada.acted]).toEqual([["hit", "wounded"], ""]);
});

describe("a module", () => {
  test("may change a hit's damage", () => {
    const game = range(["pistol"]);
    game.allow = (_victim, { amount }) => amount + 5;
    expect(eventsOf(game.attack("Ada", "Guard"), "wounded")).toMatchObject([{ wound: { taken: 9 } }]);
  });

  test("may cancel it, and with it the weapon's powers", () => {
    const powers = [{ trigger: "hit", outcomes: [{ type: "condition", key: "poisoned" }] }];
    const game = range([["pistol", { powers }]]);
    game.allow = () => null;
    expect([warnings(game.attack("Ada", "Guard")), game.left("Guard"), game.Guard.conditions]).toEqual([
      ["damageCancelled"],
      20,
      [],
    ]);
  });
});

test("with wear switched off, armor protects and stays whole", () => {
  const game = range(["pistol"], { guard: { items: ["tactical-vest"] }, armorWear: false });
  game.attack("Ada", "Guard");
  game.damage("Guard", "torso", 5);
  expect([game.left("Guard"), game.Guard.armor[0].durability.value]).toEqual([17, 3]);
});

test("a copy of a fighter shares nothing that a fight changes", () => {
  const { Ada } = range(["pistol", "pistol-magazine", "pickled-toad", ["riot-vest", { equipped: false }]]);
  const [copy, before] = [copyFighter(Ada), structuredClone(Ada)];
  expect(copy).toEqual(Ada);
  const { adrenaline, guns, spares, stowed, charges } = copy;
  for (const gauge of [adrenaline, guns[0].loaded, spares[0].rounds, stowed[0].durability, charges[0].uses])
    gauge.value = 0;
  copy.fear.present = true;
  expect(Ada).toEqual(before);
});
