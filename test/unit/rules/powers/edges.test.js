import { describe, expect, test } from "vitest";
import { NO_CHOICES } from "../../../../src/rules/dice/check.ts";
import { eventsOf, refusal, warnings } from "../game.js";
import { ability, afflict, claw, conditionsOf, Game, gives, hurts, questionOn, resist, shakes, told } from "./cast.js";

/** Ada has one power, called Power. Bo stands beside her, and Cy 15 ft off. */
const withPower = (power, { ada, bo, items = [], ...rulings } = {}) =>
  new Game(
    {
      Ada: { at: [10, 10], items: [ability("Power", power), ...items], attributes: { manpower: 7 }, ...ada },
      Bo: { at: [11, 10], unaware: true, ...bo },
      Cy: { at: [13, 10], unaware: true },
    },
    rulings,
  );
const use = (game, using) => game.use("Ada", "Power", using);
const torsos = (game) => ["Ada", "Bo", "Cy"].map((name) => game.left(name));
const AT_BO = { target: "Bo" };
const [ITEM, MEDIC] = [
  { item: "Power" },
  ability("Medic", { trigger: "always", outcomes: [{ type: "treat", amount: "1d4", backfire: 2 }] }),
];

describe("a refusal names the power, and what is short", () => {
  test.each([
    [{ cost: { adrenaline: 3 } }, {}, ["noAdrenaline", { amount: 3, left: 2 }]],
    [{ cost: { sanity: 11 } }, {}, ["noSanity", { amount: 11, left: 10 }]],
    [{ when: "burning" }, {}, ["notNow", ITEM]],
    [{ outcomes: [{ type: "warp" }] }, {}, ["inactivePower", ITEM]],
    [{ target: "other" }, { target: "Cy" }, ["outOfRange", { ...ITEM, range: 5 }]],
    [{ target: "other", range: 10 }, { target: "Cy" }, ["outOfRange", { ...ITEM, range: 10 }]],
    [{ target: "around", range: 10 }, { target: "Cy" }, ["outOfRange", { ...ITEM, range: 10 }]],
    [{}, { part: "tail" }, ["noSuchPart", { part: "tail" }]],
  ])("%j, used with %j", (power, using, expected) => {
    expect(refusal(() => use(withPower({ outcomes: [hurts(1)], ...power }), using))).toEqual(expected);
  });

  test("and an area that holds more than 200", () => {
    const game = withPower({ target: "around" });
    const reached = (count) => {
      game.within = () => Array(count).fill(game.Bo);
      return refusal(() => use(game));
    };
    expect([200, 201].map(reached)).toEqual([null, ["tooManyVictims", { count: 201, limit: 200 }]]);
  });
});

describe("off the map", () => {
  const offMap = (power, ...names) => Object.assign(withPower({ outcomes: [hurts(3)], ...power }), { offMap: names });

  test.each([
    [{ target: "around" }, "Cy", [20, 20, 17]],
    [{ target: "around" }, "Ada", [20, 20, 20]],
    [{ target: "around" }, "", [20, 20, 20]],
    [{ target: "around", range: 5 }, "Cy", [20, 20, 17]],
    [{ target: "other", range: 10 }, "Cy", [20, 20, 17]],
  ])("%j reaches only the one it is aimed at: %j", (power, target, expected) => {
    const game = offMap(power, "Ada", "Cy");
    use(game, { target });
    expect(torsos(game)).toEqual(expected);
  });

  test.each(["Ada", "Cy"])("a power with a range cannot join %s to someone on another map", (name) => {
    expect(refusal(() => use(offMap({ target: "other", range: 30 }, name), { target: "Cy" }))[0]).toBe("outOfRange");
  });

  test("nothing can be thrown at someone who is not there", () => {
    expect(refusal(() => use(offMap({ target: "around", range: 30 }, "Cy"), { target: "Cy" }))).toBe("noDistance");
  });

  test.each([[["Ada"]], [["Bo"]], [["Ada", "Bo"]]])("a push moves no one while %j are", (names) => {
    const game = Object.assign(withPower({ trigger: "hit", outcomes: [{ type: "push", amount: 10 }] }), {
      offMap: names,
    });
    expect([told(game.attack("Ada", "Bo")), game.placeOf("Bo")]).toEqual([
      ["hit", "wounded", "power"],
      [11, 10],
    ]);
  });
});

describe("a power's card", () => {
  test("shows dice, and no roll for a plain number", () => {
    const card = use(withPower({ target: "other", outcomes: [hurts("2d6 + 1"), hurts(2)] }).dice(3, 4), AT_BO);
    expect(told(card)).toEqual(["power", "rolled", "wounded", "wounded"]);
    expect(card.entries[1]).toMatchObject({ amount: "2d6 + 1", faces: [3, 4], total: 8 });
  });

  test("tells of no wound or healing of 0, and skips what only answers an attack", () => {
    const game = withPower({ outcomes: [hurts(0), { type: "heal", amount: 0 }, { type: "hinder", amount: 2 }] });
    expect(told(use(game))).toEqual(["power"]);
  });

  test.each([
    [5, 5],
    [-10, 0],
  ])("tells that a push of %i ft moved a neighbour %i ft", (amount, feet) => {
    expect(
      eventsOf(use(withPower({ target: "other", outcomes: [{ type: "push", amount }] }), AT_BO), "moved"),
    ).toMatchObject([{ feet }]);
  });

  test("tells why a condition ended", () => {
    const game = withPower({ outcomes: [{ type: "cure", key: "poisoned" }] });
    afflict(game, "Ada", "poisoned");
    expect(eventsOf(use(game), "conditionEnded")).toMatchObject([{ reason: "cured" }]);
  });

  test("tells for how long its own item is switched on, which does nothing to anyone else", () => {
    const switchOn = (amount, target) => withPower({ target, outcomes: [{ type: "switchOn", amount }] });
    const [on, off] = [switchOn(10), switchOn(0)];
    expect([use(on).entries[1], on.Ada.charges[0].until]).toMatchObject([
      { type: "switchedOn", item: "Power", minutes: 10 },
      600,
    ]);
    expect([told(use(off)), off.Ada.charges[0].until]).toEqual([["power", "switchedOn"], null]);
    expect(told(use(switchOn(10, "other"), AT_BO))).toEqual(["power"]);
  });
});

test("a module hears of a power's damage, and of nothing else that it does", () => {
  const game = withPower({ target: "other", outcomes: [hurts(3), shakes(2)] });
  game.allow = () => null;
  expect([warnings(use(game, AT_BO)), game.left("Bo"), game.Bo.sanity.value]).toEqual([["damageCancelled"], 20, 8]);
});

describe("uses", () => {
  const limited = (name, value, max, cost = 1) => ({
    name,
    type: "gear",
    system: { uses: { value, max }, powers: [{ cost: { uses: cost } }] },
  });

  test("are each item's own, and a maximum of 0 is no limit", () => {
    const game = withPower(
      {},
      { items: [limited("Spent", 0, 2), limited("Full", 3, 3, 2), limited("Endless", 0, 0), limited("Free", 0, 2, 0)] },
    );
    const cards = ["Full", "Endless", "Free"].map((name) => game.use("Ada", name));
    expect([cards.map(({ history }) => history.length), game.Ada.charges.map(({ uses }) => uses.value)]).toEqual([
      [1, 0, 0],
      [0, 0, 1, 0, 0],
    ]);
    expect(refusal(() => game.use("Ada", "Full"))).toEqual(["noUses", { item: "Full" }]);
  });
});

describe("a power that sets itself off", () => {
  test("is not paid for with what the one before it spent", () => {
    const rider = { trigger: "hit", cost: { sanity: 6 }, outcomes: [hurts(1, { part: "head" })] };
    const game = withPower(rider, { items: [ability("Second", rider)] });
    game.attack("Ada", "Bo");
    expect([game.left("Bo", "head"), game.Ada.sanity.value]).toEqual([11, 4]);
  });

  test("goes with an item that the one before it used up", () => {
    const rider = { trigger: "hit", outcomes: [hurts(1, { part: "head" })] };
    const game = withPower({}, { items: [ability("Vial", rider, rider)] });
    for (const power of game.Ada.powers.slice(1)) power.item.consumed = true;
    game.attack("Ada", "Bo");
    expect(game.left("Bo", "head")).toBe(11);
  });

  test("is judged by what it would do to its target, and is told although its area is empty", () => {
    const game = withPower(
      { trigger: "hit", outcomes: [{ type: "heal", amount: 1 }] },
      { items: [ability("Burst", { trigger: "down", target: "around", radius: 0 })] },
    );
    expect(told(game.attack("Ada", "Bo"))).toContain("healed");
    expect(told(game.damage("Ada", "head", 12))).toContain("power");
  });

  test("on a kill has the one killed for its other", () => {
    const game = withPower(
      { trigger: "kill", target: "other", outcomes: [gives("burning")] },
      { bo: { body: { torso: { value: 1 } } } },
    );
    game.attack("Ada", "Bo");
    expect(conditionsOf(game.Bo)).toEqual(["burning"]);
  });

  test("earns its bearer no kill of itself", () => {
    const game = withPower(
      { outcomes: [hurts(20)] },
      { items: [ability("Burst", { trigger: "down", target: "other", outcomes: [shakes(1)] })] },
    );
    use(game);
    expect(game.Ada.sanity.value).toBe(10);
  });
});

describe("a condition from a power", () => {
  test("bleeds from a random part, and rolls none for any other", () => {
    const game = withPower({ target: "other", outcomes: [gives("poisoned"), gives("bleeding")] });
    use(game.dice(15, 1), AT_BO);
    expect(game.Bo.conditions).toMatchObject([
      { part: null, grip: null },
      { part: "leftLeg", grip: null },
    ]);
  });

  test.each([
    [12, [{ key: "grabbed", grip: { reach: 10 } }]],
    [11, [{ key: "grabbed", grip: { reach: 10 } }]],
    [13, []],
  ])("grips no further than it reached when it asked to be resisted (answered from square %i)", (x, conditions) => {
    const against = { attribute: "manpower", targetNumber: 30 };
    const game = withPower(
      { target: "other", range: 10, resist: against, outcomes: [gives("grabbed")] },
      { bo: { type: "character", at: [12, 10] } },
    );
    const card = use(game, AT_BO);
    resist(game.move("Cy", 20, 10).move("Bo", x, 10), card, "Bo");
    expect(game.Bo.conditions).toMatchObject(conditions);
  });

  test("is no one's grip if it is on the bearer, or left by the fallen", () => {
    const [own, left] = [
      withPower({ outcomes: [gives("grabbed")] }),
      withPower({ trigger: "down", target: "around", outcomes: [gives("grabbed")] }),
    ];
    use(own);
    left.damage("Ada", "head", 12);
    expect([own.Ada.conditions, left.Bo.conditions]).toMatchObject([[{ grip: null }], [{ grip: null }]]);
  });
});

describe("healing from a power", () => {
  const HEAL = { type: "heal", amount: 2 };

  test("goes to the most hurt part before one that only bleeds, and to the torso of equals", () => {
    const game = withPower({ outcomes: [HEAL] }, { ada: { body: { torso: { value: 17 }, leftLeg: { value: 9 } } } });
    afflict(game, "Ada", "bleeding", { part: "head" });
    expect(eventsOf(use(game), "healed")).toMatchObject([{ part: "torso" }]);
  });

  test("of a named part is judged by that part", () => {
    const healing = (part) =>
      refusal(() => use(withPower({ outcomes: [{ ...HEAL, part }] }, { ada: { body: { leftLeg: { value: 9 } } } })));
    expect(["head", "leftLeg", "random"].map(healing)).toEqual(["nothingToHeal", null, null]);
  });

  test("does nothing for the dead", () => {
    const [alone, mixed] = [[HEAL], [HEAL, shakes(1)]].map((outcomes) =>
      withPower({ target: "other", outcomes }, { bo: { body: { head: { value: 0 } } } }),
    );
    for (const { Bo } of [alone, mixed]) Bo.dead = true;
    use(mixed, AT_BO);
    expect([refusal(() => use(alone, AT_BO)), mixed.left("Bo", "head")]).toEqual(["dead", 0]);
  });

  test("by a medic from afar is pointed out, unlike a power with a range", () => {
    const treat = (power) => {
      const game = withPower({ outcomes: [HEAL], ...power }, { items: [MEDIC] });
      game.damage("Cy", "torso", 5);
      return [warnings(use(game, { target: "Cy" })), game.left("Cy")];
    };
    expect([{}, { target: "other", range: 15 }].map(treat)).toEqual([
      [["beyondReach"], 17],
      [[], 17],
    ]);
    expect(warnings(use(withPower({ target: "around" }), { target: "Cy" }))).toEqual([]);
  });

  test("with the risky die tells its roll, adds it to the kit alone, and hurts through armor", () => {
    const game = withPower(
      { outcomes: [{ ...HEAL, kit: true }, shakes(1)] },
      { items: [MEDIC], ada: { naturalArmor: 5, body: { torso: { value: 5 } } } },
    );
    expect([eventsOf(use(game.dice(4), { risky: true }), "improvised"), game.named]).toMatchObject([
      [{ amount: 4 }],
      ["risky"],
    ]);
    expect([game.left("Ada"), game.Ada.sanity.value, game.left("Ada", "leftHand")]).toEqual([11, 9, 4]);
  });

  test("has no risky die without the training, or once the part that held it is lost", () => {
    const risky = (items) =>
      refusal(() =>
        use(withPower({ outcomes: [{ ...HEAL, kit: true }] }, { items, ada: { body: { leftHand: { value: 0 } } } }), {
          risky: true,
        }),
      );
    const handed = ability("Medic", { ...MEDIC.system.powers[0], part: "leftHand" });
    expect([[], [handed], [MEDIC]].map(risky)).toEqual(["notRisky", "notRisky", null]);
  });
});

test("a hindrance is told die by die, with any flat part last", () => {
  const game = withPower(
    {},
    {
      items: [claw()],
      bo: {
        unaware: false,
        items: [
          ability("Smoke", {
            trigger: "attacked",
            outcomes: [
              { type: "hinder", amount: "1d4 + 2" },
              { type: "hinder", amount: "1d4" },
            ],
          }),
        ],
      },
    },
  );
  expect([game.attack("Ada", "Bo").attack.victims[0].hindrance, game.named.at(-1)]).toEqual([[1, 2, 1], "hindrance"]);
});

describe("a question", () => {
  const SCREAM = {
    target: "around",
    radius: 15,
    resist: { attribute: "willpower", targetNumber: 7 },
    outcomes: [shakes(2)],
  };
  function asked(power) {
    const game = new Game({
      Ada: { at: [10, 10], items: [ability("Power", power)] },
      Bo: { at: [11, 10], type: "character" },
      Cy: { at: [13, 10], type: "character" },
    });
    return [game, use(game), () => [game.Bo.sanity.value, game.Cy.sanity.value]];
  }

  test("is answered by its own target, with their own dice", () => {
    const [game, card, sanities] = asked(SCREAM);
    expect(refusal(() => game.rule(card, { type: "expose", exposed: ["Bo"] }))).toBe("alreadyAnswered");
    resist(game, card, "Cy");
    expect([sanities(), game.named, questionOn(card, "Bo").asks]).toEqual([[10, 8], ["resist"], "resist"]);
    expect(
      refusal(() =>
        game.rule(card, { type: "resist", serial: card.entries[0].serial, uuid: "Ada", choices: NO_CHOICES }),
      ),
    ).toBe("alreadyAnswered");
  });

  test("is closed for someone who has been deleted", () => {
    const [game, card] = asked(SCREAM);
    game.deleted = ["Cy"];
    expect(told(resist(game, card, "Cy"))).toEqual(["power", "asked"]);
  });

  test("of who perceives it tells who was spared", () => {
    const [game, card, sanities] = asked({ ...SCREAM, resist: null, bySense: true });
    game.deleted = ["Cy"];
    expect([game.rule(card, { type: "expose", exposed: ["Cy"] }).entries.slice(1), sanities()]).toMatchObject([
      [{ type: "spared", subject: { name: "Bo" } }],
      [10, 10],
    ]);
  });

  test("from a hit is answered within that hit, and goes with it", () => {
    const game = withPower({ ...SCREAM, trigger: "hit", target: "other" }, { bo: { type: "character" } });
    const card = resist(game, game.attack("Ada", "Bo"), "Bo");
    expect(game.Bo.sanity.value).toBe(8);
    game.correct(card, { hit: false });
    expect(game.Bo.sanity.value).toBe(10);
  });
});
