import { describe, expect, test } from "vitest";
import { entrantOf, lineOf, openFight } from "../../../scripts/forecast/cast.ts";
import { sum } from "../../../src/rules/basics.ts";
import { profileAt } from "../../../src/rules/combat/weapon.ts";
import { HUMAN_HIT_POINTS } from "../../../src/rules/creature/body.ts";
import { PARTS } from "../../../src/rules/creature/parts.ts";
import { expectedDamage } from "../../../src/rules/dice/odds.ts";
import { seeded } from "../../../src/rules/dice/random.ts";
import { Arena } from "../../../src/rules/forecast/arena.ts";
import { Battle } from "../../../src/rules/forecast/battle.ts";
import { forecast } from "../../../src/rules/forecast/forecast.ts";
import { forecastProblem } from "../../../src/rules/forecast/setup.ts";
import { takeTurn } from "../../../src/rules/forecast/tactics.ts";
import { Tally } from "../../../src/rules/forecast/tally.ts";
import { DEFAULT_FIGHT, DEFAULT_RULINGS } from "../../../src/rules/house.ts";
import { entrantFrom } from "./game.js";
import { firearm, human, keysOf, library, specialty } from "./support.js";

function entrant(
  side,
  at,
  { gun, spares = 0, scores = { agility: 4 }, specialties = [], dodges, creature, ...rest } = {},
) {
  const items = gun ? [gun, ...Array.from({ length: spares }, () => library.find("Item", gun).system.ammunition)] : [];
  const { fighter, ...plain } = entrantFrom(side, { side, at, items, attributes: scores, unaware: !dodges });
  return { ...plain, fighter: { ...fighter, ...creature, specialties }, ...rest };
}

const dummy = (at, rest) => entrant("enemies", at, { speed: 0, ...rest });
const frail = (at) => dummy(at, { creature: human({ left: { torso: 1 } }) });
const wall = ([x1, y1], [x2, y2]) => ({ from: { x: x1, y: y1 }, to: { x: x2, y: y2 }, move: true, sight: "opaque" });
const lost = ({ fighter: { body } }) => sum(PARTS.map((part) => body[part].max - body[part].value));

function setupOf(entrants, { walls = [], ...rest } = {}) {
  const setup = openFight(entrants, 1000);
  return { ...setup, ground: { ...setup.ground, walls }, aims: { party: "torso", enemies: "torso" }, ...rest };
}

/** A battle in which the first entrant takes every turn. By default each die shows 3, or its highest face. */
function staged(entrants, options, roll = (faces) => Math.min(3, faces)) {
  const battle = new Battle(setupOf(entrants, options), roll);
  const reset = () => battle.contestants.forEach((fighter) => fighter.reset());
  reset();
  return { fighters: battle.contestants, turn: () => takeTurn(battle, battle.contestants[0]), reset };
}

describe("against the exact odds", () => {
  const sturdy = () => {
    const creature = human({ wearing: ["tactical-vest", "riot-helmet"] });
    for (const part of PARTS) creature.body[part] = { value: 100, max: 100 };
    return creature;
  };

  test.each(keysOf("firearm"))("a %s does its expected damage to a dodger in armor and cover", (gun) => {
    const weapon = firearm(gun);
    const squares = weapon.range.min / 5 + 2;
    const target = dummy([squares, 5], { creature: sturdy(), dodges: true, scores: { agility: 2 }, cover: "partial" });
    const { fighters, turn, reset } = staged([entrant("party", [0, 5], { gun }), target], {}, seeded(9));
    const damage = new Tally();
    for (let attacks = 0; attacks < 4000; attacks++) {
      reset();
      turn();
      damage.add(lost(fighters[1]));
    }
    const exact = expectedDamage({
      weapon,
      profile: profileAt(weapon, squares * 5, DEFAULT_RULINGS),
      pool: { plus: 4, minus: 1, flat: 0 },
      part: "torso",
      target: sturdy(),
      dodge: { plus: 2, minus: 0, flat: 0 },
    });
    const { value, high } = damage.mean;
    expect(Math.abs(value - exact)).toBeLessThan(2 * (high - value));
  });

  test("a duel that the first shot decides is won as often as initiative is", () => {
    const duellist = { gun: "pistol", creature: human({ left: { torso: 1 } }) };
    const planner = entrant("party", [0, 0], {
      ...duellist,
      specialties: [specialty("initiative")],
      scores: { agility: 5 },
    });
    const { won, rounds } = forecast(setupOf([planner, dummy([1, 0], duellist)], { fights: 10_000 }));
    // With +3 and the ties, only the 136 of 400 pairs of d20s that are 4 or more behind lose.
    expect(won.low).toBeLessThan(264 / 400);
    expect(won.high).toBeGreaterThan(264 / 400);
    expect(rounds).toEqual({ value: 1, low: 1, high: 1 });
  });
});

describe("tactics", () => {
  test("a stream fires on for free, and its shooter reloads when it runs dry", () => {
    const { fighters, turn } = staged([entrant("party", [0, 0], { gun: "sub-machine-gun", spares: 1 }), dummy([2, 0])]);
    const [shooter] = fighters;
    const after = () => (turn(), [shooter.roundsFired, shooter.arms[0].loaded.value, Boolean(shooter.fighter.stream)]);
    expect([after(), after(), after()]).toEqual([
      [5, 7, true],
      [10, 2, true],
      [12, 12, false],
    ]);
  });

  test("a stream is redirected when its target falls, and stopped when there is no other in range", () => {
    const cast = [entrant("party", [0, 0], { gun: "thompson" }), frail([2, 0]), frail([3, 1]), frail([30, 0])];
    const { fighters, turn } = staged(cast);
    for (let turns = 0; turns < 3; turns++) turn();
    expect(fighters.map(({ down }) => down)).toEqual([false, true, true, false]);
    expect(fighters[0]).toMatchObject({ fighter: { stream: null }, roundsFired: 10, square: { x: 0, y: 0 } });
  });

  test("reloading an empty gun takes the turn", () => {
    const { fighters, turn } = staged([entrant("party", [0, 0], { gun: "rpg", spares: 1 }), dummy([8, 0])]);
    expect([1, 2, 3].map(() => (turn(), fighters[0].roundsFired))).toEqual([1, 1, 2]);
  });

  test("a cone catches everyone in it, and is held back if that includes a friend", () => {
    const burner = entrant("party", [0, 5], { gun: "flamethrower", speed: 0 });
    const clear = staged([burner, dummy([2, 5]), dummy([3, 6]), dummy([3, 8])]);
    clear.turn();
    expect(clear.fighters.map(lost)).toEqual([0, 3, 3, 0]);
    const crowded = staged([burner, dummy([2, 5]), entrant("party", [1, 5])]);
    crowded.turn();
    expect(crowded.fighters[0].roundsFired).toBe(0);
  });

  test("a blast reaches 25 ft, and not through a wall", () => {
    const cast = [
      entrant("party", [0, 10], { gun: "rpg" }),
      ...[
        [8, 10],
        [13, 10],
        [14, 10],
        [9, 13],
      ].map((at) => dummy(at)),
    ];
    const { fighters, turn } = staged(cast, { walls: [wall([7.5, 11.5], [10.5, 11.5])] });
    turn();
    expect(fighters.map(lost)).toEqual([0, 6, 6, 0, 0]);
  });

  test.each([
    [{}, 6],
    [{ leftFoot: 3 }, 3],
    [{ leftLeg: 0, rightLeg: 0 }, 1],
  ])("with wounds of %j a fighter closes in by %i squares", (left, x) => {
    const { fighters, turn } = staged([entrant("party", [0, 0], { creature: human({ left }) }), dummy([20, 0])]);
    turn();
    expect(fighters[0].square).toMatchObject({ x, y: 0 });
  });

  test("a hurt hand takes a die from a punch", () => {
    const punch = (left) => {
      const boxer = entrant("party", [0, 0], { scores: { manpower: 3 }, creature: human({ left }) });
      const { fighters, turn } = staged([boxer, dummy([1, 0])]);
      return (turn(), lost(fighters[1]));
    };
    expect([punch({}), punch({ leftHand: 3 })]).toEqual([3, 2]);
  });

  test.each([true, false])("a dodger steps sideways only if that setting is on (%s)", (dodgeStep) => {
    const cast = [entrant("party", [0, 5], { gun: "pistol" }), dummy([3, 5], { dodges: true })];
    const { fighters, turn } = staged(cast, { rulings: { ...DEFAULT_FIGHT, dodgeStep } });
    turn();
    expect([fighters[1].square.x, Math.abs(fighters[1].square.y - 5)]).toEqual([3, Number(dodgeStep)]);
    expect(fighters[1].fighter.body.torso.value).toBe(HUMAN_HIT_POINTS.torso - 2);
  });

  test("a fighter walks round a wall, and one that is walled off never finishes", () => {
    const cast = [entrant("party", [0, 0], { gun: "sniper" }), dummy([4, 0])];
    const behind = (end) => forecast(setupOf(cast, { walls: [wall([1.5, -1], [1.5, end])], fights: 20 }));
    expect(behind(8.5)).toMatchObject({ won: { value: 1 } });
    expect(behind(8.5).rounds.value).toBeGreaterThan(behind(-0.5).rounds.value);
    expect(behind(99)).toMatchObject({ unfinished: { value: 1 }, fighters: [{ fired: { value: 0 } }, {}] });
  });
});

test("a wall through the middle of its squares cannot be crossed", () => {
  const arena = new Arena(setupOf([dummy([0, 4]), dummy([4, 0])], { walls: [wall([-1, -1], [50, 50])] }));
  const reached = new Set([arena.squareAt({ x: 0, y: 4 })]);
  for (const square of reached) for (const { to } of arena.exits(square)) reached.add(to);
  expect(reached.size).toBeGreaterThan(50);
  expect([...reached].filter(({ x, y }) => x >= y)).toEqual([]);
});

describe("a forecast", () => {
  const line = (keys, side) =>
    lineOf(
      keys.map((key) => library.find("Actor", key)),
      side,
    );
  const mixed = [...line(["agent", "archivist"], "party"), ...line(["convert", "riot-trooper", "marksman"], "enemies")];
  const setup = openFight(mixed, 500);

  test("is repeatable, differs by seed, reports its progress and leaves its setup alone", () => {
    const [before, reports] = [structuredClone(setup), []];
    expect(forecast(setup, (done) => reports.push(done))).toEqual(forecast(before));
    expect(forecast({ ...setup, seed: 2 }).rounds).not.toEqual(forecast(setup).rounds);
    expect([setup, reports]).toEqual([before, [250, 500]]);
  });

  test("reads an actor as it stands", () => {
    const trooper = library.find("Actor", "riot-trooper");
    const hurt = { ...trooper, system: { unaware: true, body: { leftLeg: { value: 1, max: 12 } } } };
    const [fighter] = staged([entrantOf(hurt, "party", { x: 0, y: 0 })]).fighters;
    expect(fighter).toMatchObject({ speed: 10, fighter: { unaware: true, spares: [{ rounds: { value: 7 } }] } });
  });

  test.each([
    ["fights", { fights: 100_001 }],
    ["fights", { fights: 0 }],
    ["seed", { seed: NaN }],
    ["party", { entrants: [] }],
    ["enemies", { entrants: [mixed[0]] }],
    ["combatants", { entrants: Array.from({ length: 41 }, (_, index) => mixed[index % 5]) }],
    ["span", { entrants: [entrant("party", [0, 0]), dummy([0, 61])] }],
  ])("is refused for its %s", (problem, change) => {
    expect(forecastProblem({ ...setup, ...change })).toBe(problem);
    expect(() => forecast({ ...setup, ...change })).toThrow(problem);
  });

  test("gives Wilson's interval for a chance", () => {
    const chanceOf = (hits) => {
      const tally = new Tally();
      for (let count = 0; count < 100; count++) tally.add(count < hits);
      return tally.chance;
    };
    expect(chanceOf(50)).toEqual({ value: 0.5, low: expect.closeTo(0.4038, 3), high: expect.closeTo(0.5962, 3) });
    expect(chanceOf(0)).toEqual({ value: 0, low: expect.closeTo(0), high: expect.closeTo(0.037, 3) });
  });
});
