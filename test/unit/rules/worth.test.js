import { describe, expect, test } from "vitest";
import { openFight } from "../../../scripts/forecast/cast.ts";
import { NO_CHOICES } from "../../../src/rules/dice/check.ts";
import { isGood, prospectOf, weaponPlan } from "../../../src/rules/forecast/attacks.ts";
import { Battle } from "../../../src/rules/forecast/battle.ts";
import { fight } from "../../../src/rules/forecast/fight.ts";
import { forecast } from "../../../src/rules/forecast/forecast.ts";
import { escapePlan, powerPlan } from "../../../src/rules/forecast/ploys.ts";
import { forecastProblem } from "../../../src/rules/forecast/setup.ts";
import { takeTurn } from "../../../src/rules/forecast/tactics.ts";
import { Tally } from "../../../src/rules/forecast/tally.ts";
import { better, burdenOf, failingPart, harmOf, PRICES } from "../../../src/rules/forecast/worth.ts";
import { ability, entrantFrom, wall } from "./game.js";

const hero = (at, given) =>
  entrantFrom("hero", { side: "party", at, attributes: { agility: 4, manpower: 1 }, unaware: true, ...given });
const foe = (at, given) => entrantFrom("foe", { at, unaware: true, ...given });
const hurt = (part, value) => ({ body: { [part]: { value } } });
const hurts = (amount, more) => ({ type: "damage", amount, ...more });
const still = (entrant) => ({ ...entrant, speed: 0 });
const EMPTY = { loaded: { value: 0 } };

function having(entrant, ...conditions) {
  entrant.fighter.conditions = conditions.map((one) => ({ turns: null, part: null, grip: null, ...one }));
  return entrant;
}

function setupOf(entrants, { walls = [], ...more } = {}) {
  const ground = { columns: 14, rows: 6, diagonal: 1, walls };
  return { ...openFight(entrants, 1), ground, aims: { party: "torso", enemies: "torso" }, ...more };
}

/** Each die shows 3. `told` gathers who did or suffered what. */
function battleOf(entrants, options) {
  const told = [];
  const battle = new Battle(
    setupOf(entrants, options),
    () => 3,
    ({ subject, type }) => told.push(`${subject.name} ${type}`),
  );
  for (const one of battle.contestants) one.reset();
  return [Object.assign(battle, { told }), ...battle.contestants];
}

describe("the price", () => {
  const { sanity, squareMoved, penaltyDie, pinned, noDodge, noAction } = PRICES;

  test.each([
    ["bleeding", null, 3],
    ["bleeding", 0, 0],
    ["burning", 2, 2 * 2.5 * 0.5],
    ["poisoned", 9, 3 * penaltyDie],
    ["poisoned", 0, penaltyDie],
    ["blinded", 1, 6 * penaltyDie],
    ["stunned", 1, noAction + noDodge],
    ["grabbed", 1, pinned + penaltyDie],
    ["petrified", 1, 0],
  ])("of being %s for %s turns, up to three, is %d to one who takes half of fire", (key, turns, price) => {
    expect(burdenOf({ resistances: { fire: 0.5 } }, { key, turns })).toBe(price);
  });

  test("of bleeding is nothing to what takes no physical damage", () => {
    expect(burdenOf({ resistances: { physical: 0 } }, { key: "bleeding", turns: 2 })).toBe(0);
  });

  test.each([
    [hurts("2d6 + 2"), 9 - 3],
    [hurts("1d4", { part: "leftArm" }), 3],
    [hurts(5, { part: "random" }), 5 - 3],
    [{ type: "heal", amount: 4 }, -4],
    [{ type: "heal", amount: 40, part: "head" }, -9],
    [{ type: "heal", amount: 4, part: "torso" }, 0],
    [{ type: "sanity", amount: "-1d4" }, 2.5 * sanity],
    [{ type: "sanity", amount: -9 }, 7 * sanity],
    [{ type: "sanity", amount: 9 }, -3 * sanity],
    [{ type: "condition", key: "bleeding", turns: 2 }, 2],
    [{ type: "condition", key: "poisoned" }, 0],
    [{ type: "cure", key: "poisoned" }, -3 * penaltyDie],
    [{ type: "push", amount: -15 }, 3 * squareMoved],
    [{ type: "adrenaline", amount: 2 }, 0],
  ])("of %j is %d to a poisoned wearer of a vest, with 3 left in the head and 7 Sanity", (outcome, price) => {
    const given = { body: { head: { value: 3 }, torso: { value: 9 } }, sanity: { value: 7 }, items: ["tactical-vest"] };
    const { fighter } = having(foe([0, 0], given), { key: "poisoned" }, { key: "blinded" });
    expect(harmOf({ outcomes: [outcome] }, fighter, 10)).toBe(price);
  });

  test("of pulling a neighbour is nothing, unlike pushing or frightening them", () => {
    const outcomes = [
      { type: "push", amount: -10 },
      { type: "push", amount: 10 },
      { type: "sanity", amount: -4 },
    ];
    expect(outcomes.map((outcome) => harmOf({ outcomes: [outcome] }, foe([0, 0]).fighter, 5))).toEqual([
      0,
      2 * squareMoved,
      4 * sanity,
    ]);
  });

  test("of healing is nothing until a vital part is at half, and then the lowest comes first", () => {
    const failing = (head, torso) =>
      failingPart(foe([0, 0], { body: { head: { value: head }, torso: { value: torso } } }).fighter);
    expect([failing(7, 11), failing(6, 5), failing(5, 5), failing(4, 9)]).toEqual([null, "torso", "head", "head"]);
    expect(harmOf({ outcomes: [{ type: "heal", amount: 4 }] }, foe([0, 0], hurt("head", 7)).fighter, 5)).toBe(0);
  });

  test("decides between two plans, and the first wins a tie", () => {
    const [low, high, twin] = [1, 2, 2].map((worth, order) => ({ worth, order }));
    expect([better(low, high), better(high, low), better(high, twin), better(null, low), better(low, null)]).toEqual([
      high,
      high,
      high,
      low,
      low,
    ]);
  });
});

describe("weighing a weapon", () => {
  test("keeps each distance, cover, weapon and state of the hands apart", () => {
    const [, ada] = battleOf([{ ...hero([0, 0], { items: ["pistol", "knife"] }), dark: true }]);
    for (const hands of [6, 3]) {
      ada.fighter.body.leftHand.value = hands;
      ada.feelWounds();
      for (const feet of [5, 10, 15])
        for (const [dice, cover] of ["none", "partial", "heavy"].entries())
          for (const slot of [0, 1, 2]) {
            const pool = slot === 0 ? { plus: 4, minus: dice + 1 } : { plus: 1, minus: hands === 3 ? 1 : 0 };
            expect(ada.prospect(slot, feet, cover)).toMatchObject({ slot, feet, cover, pool });
          }
    }
  });

  test("adds its powers, by the chance that they land and are not resisted", () => {
    const resist = { attribute: "willpower", targetNumber: 2 };
    const powers = [
      { trigger: "hit", resist, outcomes: [hurts(8)] },
      { trigger: "hit", target: "self", outcomes: [hurts(5)] },
    ];
    const cast = [
      hero([0, 0], { items: [["pistol", { powers }]], attributes: { agility: 1 } }),
      foe([4, 0], { attributes: { willpower: 1 } }),
    ];
    const [, ada, thing] = battleOf(cast);
    expect(ada.worth(ada.prospect(0, 20, "none"), thing)).toBeCloseTo(0.5 * 4 + 0.5 * 0.25 * 8);
  });

  test("calls an even chance within range good", () => {
    const good = (agility, feet) =>
      isGood(battleOf([hero([0, 0], { items: ["pistol"], attributes: { agility } })])[1].prospect(0, feet, "none"));
    expect([good(1, 20), good(1, 25), good(9, 25), good(9, 30)]).toEqual([true, false, true, false]);
  });

  test.each([
    ["a knife beside", "knife", 1, [], true],
    ["a knife out of reach", "knife", 2, [], false],
    ["a knife through a window", "knife", 1, [wall([1, -1], [1, 9], { sight: "clear" })], false],
    ["a pistol through a window", "pistol", 1, [wall([1, -1], [1, 9], { sight: "clear" })], true],
    ["a pistol through a wall", "pistol", 3, [wall([1, -1], [1, 9])], false],
    ["a rocket that would catch its shooter", "rpg", 5, [], false],
    ["a rocket from further off", "rpg", 6, [], true],
  ])("finds an attack with %s", (_, weapon, x, walls, found) => {
    const [battle, ada, thing] = battleOf([hero([0, 0], { items: [weapon] }), foe([x, 0])], { walls });
    expect(prospectOf(battle, ada, 0, thing) !== null).toBe(found);
  });

  test.each([
    [["pistol", "revolver"], "attack", "1", 7],
    [["pistol", "pistol"], "attack", "0", 4],
    [[["revolver", EMPTY], "revolver-bullets", "pistol"], "attack", "2", 4],
    [[["revolver", EMPTY], "revolver-bullets"], "reload", "0", 3.5],
  ])("of %j chooses to %s with item %s, worth %d a turn", (items, type, id, worth) => {
    const [battle, ada, thing] = battleOf([hero([0, 0], { items }), foe([3, 0])]);
    const { order, ...plan } = weaponPlan(battle, ada, thing, isGood);
    expect([order.type, order.weapon ?? order.aim.weapon, plan.worth]).toEqual([type, id, expect.closeTo(worth)]);
  });
});

describe("planning a power", () => {
  const plan = (power, others, ada) => {
    const [battle, self] = battleOf([hero([0, 0], { items: [ability("Power", power)], ...ada }), ...others]);
    const found = powerPlan(battle, self, self.fighter.powers[0]);
    return found && [found.order.target, found.worth];
  };
  const BOLT = { target: "other", range: 15, outcomes: [hurts(6)] };

  test("picks the standing enemy in range whom it hurts most, and the first of equals", () => {
    const others = [
      hero([1, 1]),
      foe([1, 0], { naturalArmor: 2 }),
      foe([2, 0], hurt("head", 0)),
      foe([4, 0]),
      foe([3, 0], { naturalArmor: 1 }),
      foe([3, 1], { naturalArmor: 1 }),
    ];
    expect(plan(BOLT, others)).toEqual(["5", 5]);
  });

  test("counts the chance of resisting, and the Sanity that it costs", () => {
    const resist = { attribute: "willpower", targetNumber: 3 };
    expect(plan({ ...BOLT, resist, cost: { sanity: 2 } }, [foe([2, 0], { attributes: { willpower: 1 } })])).toEqual([
      "1",
      3 - 2 * PRICES.sanity,
    ]);
    expect(plan({ ...BOLT, outcomes: [hurts(1)], cost: { sanity: 8 } }, [foe([2, 0])])).toBeNull();
    expect(plan({ ...BOLT, cost: { adrenaline: 3 } }, [foe([2, 0])])).toBeNull();
  });

  test("adds up an area, less its friends, and leaves out the fallen", () => {
    const others = [foe([1, 0]), foe([2, 0]), foe([2, 1]), hero([0, 1]), foe([1, 1], hurt("head", 0)), foe([3, 0])];
    expect(plan({ target: "around", radius: 10, outcomes: [hurts(6)] }, others)).toEqual(["0", 12]);
  });

  test("throws no further than its range", () => {
    const thrown = (x) => plan({ target: "around", radius: 5, range: 20, outcomes: [hurts(6)] }, [foe([x, 0])]);
    expect([4, 5].map(thrown)).toEqual([["1", 6], null]);
  });

  test("heals a friend only from the next square, with the training, and in the failing part", () => {
    const medic = ability("Medic", { trigger: "always", outcomes: [{ type: "treat", amount: "1d4" }] });
    const treat = (x, ...items) => {
      const [battle, self] = battleOf([
        hero([0, 0], { items: ["bandage", ...items] }),
        hero([x, 0], { body: { head: { value: 5 }, leftLeg: { value: 1 } } }),
      ]);
      return powerPlan(battle, self, self.ploys[0])?.order;
    };
    expect([treat(1, medic), treat(2, medic), treat(1)]).toMatchObject([
      { target: "1", part: "head", risky: false },
      undefined,
      undefined,
    ]);
  });

  test("looks only at those that are used and could matter", () => {
    const powers = [
      { name: "Rush", outcomes: [{ type: "adrenaline", amount: 1 }] },
      { name: "Bite", trigger: "hit", outcomes: [hurts(1)] },
      { name: "Bolt", outcomes: [{ type: "adrenaline", amount: 1 }, hurts(1)] },
    ];
    expect(
      battleOf([hero([0, 0], { items: [ability("Powers", ...powers)] })])[1].ploys.map(({ name }) => name),
    ).toEqual(["Bolt"]);
  });
});

describe("planning an escape", () => {
  const plan = (...entrants) => escapePlan(...battleOf(entrants));
  const grabbed = (uuid) => ({ key: "grabbed", turns: 1, grip: uuid && { uuid, token: uuid, part: "", reach: 5 } });

  test("puts out a standing friend in the next square", () => {
    const burning = (at, given) => having(hero(at, given), { key: "poisoned" }, { key: "burning" });
    expect(plan(hero([0, 0]), burning([1, 1]))).toMatchObject({
      worth: 7.5,
      order: { type: "escape", bearer: "1", key: "burning", choices: NO_CHOICES },
    });
    expect(
      plan(
        hero([0, 0]),
        burning([2, 0]),
        burning([1, 0], hurt("head", 0)),
        burning([0, 1], { resistances: { fire: 0 } }),
      ),
    ).toBeNull();
    expect(plan(having(hero([0, 0]), { key: "poisoned" }, { key: "petrified" }))).toBeNull();
  });

  test.each([
    ["1", 3, 3 / 16],
    ["1", 1, 1],
    [null, 1, 10 / 16],
    ["gone", 1, 10 / 16],
  ])("from the grip of %s, with Manpower %i, has the chance %d on 2d4", (holder, manpower, chance) => {
    const { worth } = plan(
      having(hero([0, 0], { attributes: { manpower: 2 } }), grabbed(holder)),
      foe([1, 0], { attributes: { manpower } }),
    );
    expect(worth).toBeCloseTo(chance * (PRICES.pinned + PRICES.penaltyDie));
  });
});

describe("a turn", () => {
  const turns = (count, entrants, between = () => {}) => {
    const [battle, ada] = battleOf(entrants);
    for (let turn = 0; turn < count; turn++) {
      battle.told.length = 0;
      if (turn > 0) between(battle);
      takeTurn(battle, ada);
    }
    return [...battle.told, ada.square.x];
  };
  const whisper = (amount, more) =>
    ability("Whisper", { target: "other", range: 60, outcomes: [{ type: "sanity", amount }], ...more });

  test("goes on a weak power only when there is no closing in", () => {
    const cast = (amount) => [hero([0, 0], { items: [whisper(amount)] }), foe([9, 0])];
    expect(turns(1, cast(-4))).toEqual(["hero power", "foe sanity", 0]);
    expect(turns(1, cast(-3))).toEqual([6]);
    expect(turns(1, cast(-3).map(still))).toEqual(["hero power", "foe sanity", 0]);
  });

  test("uses a free power once, and then walks", () => {
    expect(turns(1, [hero([0, 0], { items: [whisper(-4, { free: true })] }), foe([9, 0])])).toEqual([
      "hero power",
      "foe sanity",
      6,
    ]);
  });

  test("goes on a poor shot when there is no closing in, but not on a hopeless one", () => {
    const shot = (x) => turns(1, [still(hero([0, 0], { items: ["pistol"], attributes: { agility: 1 } })), foe([x, 0])]);
    expect([5, 6].map(shot)).toEqual([["hero fired", "foe missed", 0], [0]]);
  });

  test("is lost to the stunned, free powers and all, and with no enemy left", () => {
    expect(
      turns(1, [having(hero([0, 0], { items: [whisper(-4, { free: true })] }), { key: "stunned" }), foe([9, 0])]),
    ).toEqual([0]);
    expect(turns(1, [hero([0, 0]), foe([9, 0], hurt("head", 0))])).toEqual([0]);
  });

  test("keeps a stream on its own gun and target, and spends the free action on a fire", () => {
    const ignite = (battle) => having(battle.contestants[0], { key: "burning" });
    expect(turns(2, [hero([0, 0], { items: [["pistol", EMPTY], "thompson"] }), foe([3, 0])], ignite)).toEqual([
      "hero fired",
      "foe hit",
      "foe wounded",
      "hero conditionEnded",
      0,
    ]);
  });

  test("ends when firing on fells the shooter", () => {
    const thorns = ability("Thorns", { trigger: "struck", outcomes: [hurts(10, { part: "torso" })] });
    const cast = [
      hero([0, 0], { items: [["thompson", { loaded: { value: 10 } }], "drum-magazine"] }),
      foe([3, 0], { items: [thorns] }),
    ];
    expect(turns(2, cast).slice(-2)).toEqual(["hero down", 0]);
  });
});

describe("a whole fight", () => {
  const sniper = (at, given) =>
    entrantFrom("sniper", {
      at,
      items: ["sniper"],
      unaware: true,
      attributes: { agility: 9 },
      ...hurt("torso", 10),
      ...given,
    });
  const party = (at, given) => sniper(at, { side: "party", ...given });
  const helpless = (at, side, given) =>
    still(entrantFrom(side, { at, side, unaware: true, ...hurt("torso", 10), ...given }));

  test.each([
    ["to the higher Agility", { attributes: { agility: 10 } }, "won"],
    ["to the lower", { attributes: { agility: 8 } }, "lost"],
    ["to Strategy over Agility", { attributes: { agility: 8 }, items: ["sniper", "strategy"] }, "won"],
  ])("with the same d20s, the first shot decides: %s", (_, given, ending) => {
    expect(fight(battleOf([sniper([4, 0]), party([0, 0], given)])[0])).toEqual({ ending, rounds: 1 });
  });

  test("goes on until all of one side are down", () => {
    const against = (side, shooter) =>
      fight(battleOf([shooter([0, 0]), helpless([4, 0], side), helpless([5, 0], side)])[0]);
    expect([against("enemies", party), against("party", sniper)]).toEqual([
      { ending: "won", rounds: 2 },
      { ending: "lost", rounds: 2 },
    ]);
  });

  test("starts and ends each turn, so conditions hurt and run out", () => {
    const bleed = (turns) =>
      fight(
        battleOf([
          helpless([0, 0], "party"),
          having(helpless([9, 0], "enemies"), { key: "bleeding", part: "torso", turns }),
        ])[0],
      );
    expect([10, 9].map(bleed)).toEqual([
      { ending: "won", rounds: 10 },
      { ending: "unfinished", rounds: 100 },
    ]);
  });

  test("may be won in its hundredth round", () => {
    const giant = having(helpless([9, 0], "enemies", { body: { torso: 100 } }), { key: "bleeding", part: "torso" });
    expect(fight(battleOf([helpless([0, 0], "party"), giant])[0])).toEqual({ ending: "won", rounds: 100 });
  });

  test.each([
    ["a clean win", [party([0, 0]), helpless([4, 0], "enemies")], [1, 1, 0]],
    [
      "a win with someone down",
      [party([0, 0]), party([0, 1], hurt("head", 0)), helpless([4, 0], "enemies")],
      [1, 0, 0],
    ],
    ["a loss", [helpless([0, 0], "party"), sniper([4, 0])], [0, 0, 0]],
    ["a stand-off", [helpless([0, 0], "party"), helpless([4, 0], "enemies")], [0, 0, 1]],
  ])("is counted as %s", (_, entrants, expected) => {
    const { won, clean, unfinished } = forecast(setupOf(entrants));
    expect([won, clean, unfinished].map(({ value }) => value)).toEqual(expected);
  });

  test("is reported for each fighter, and every 250 times as progress", () => {
    const reports = [];
    const result = forecast(setupOf([party([0, 0]), helpless([4, 0], "enemies")], { fights: 251, seed: 7 }), (done) =>
      reports.push(done),
    );
    expect([result, reports]).toMatchObject([{ fights: 251, seed: 7, rounds: { value: 1 } }, [250]]);
    expect(result.fighters).toMatchObject([
      { name: "sniper", side: "party", down: { value: 0 }, fired: { value: 1 } },
      { name: "enemies", side: "enemies", down: { value: 1 }, fired: { value: 0 } },
    ]);
  });
});

test("a forecast may be made at each of its limits, and not past the span either way", () => {
  const problem = (x, y, more) => {
    const entrants = [{ side: "party", at: { x: 30, y: 20 } }, ...Array(39).fill({ side: "enemies", at: { x, y } })];
    return forecastProblem({ entrants, fights: 100_000, seed: 1, ...more });
  };
  expect([problem(90, 80), problem(91, 20), problem(30, 81), problem(31, 20, { fights: 1.5 })]).toEqual([
    null,
    "span",
    "span",
    "fights",
  ]);
});

test("a mean's interval is 1.96 standard errors each way, and never below 0", () => {
  const meanOf = (...values) => values.reduce((tally, value) => (tally.add(value), tally), new Tally()).mean;
  // These have a variance of 4, and so a standard error of 1.
  expect(meanOf(4, 4, 4, 8)).toEqual({ value: 5, low: expect.closeTo(3.04), high: expect.closeTo(6.96) });
  expect([meanOf(0, 0, 0, 4).low, meanOf(3)]).toEqual([0, { value: 3, low: 3, high: 3 }]);
});
