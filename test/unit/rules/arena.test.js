import { describe, expect, test } from "vitest";
import { openFight } from "../../../scripts/forecast/cast.ts";
import { Arena } from "../../../src/rules/forecast/arena.ts";
import { Battle, coverFrom } from "../../../src/rules/forecast/battle.ts";
import { advance, nearestEnemy } from "../../../src/rules/forecast/walking.ts";
import { ability, entrantFrom, wall } from "./game.js";

const at = (x, y) => ({ x, y });
const arenaOf = (places, ground) =>
  new Arena({
    entrants: places.map((place) => ({ at: place })),
    ground: { columns: 40, rows: 50, diagonal: 1, walls: [], ...ground },
  });
const hero = (place, given) => entrantFrom("hero", { side: "party", at: place, attributes: { agility: 1 }, ...given });
const foe = (place, given) => entrantFrom("foe", { at: place, ...given });
const DOWN = { body: { head: { value: 0 } } };

/** In a room of 12 squares by 12. */
function battleOf(entrants, { faces = [], ...ground } = {}) {
  const setup = openFight(entrants, 1);
  const battle = new Battle(
    { ...setup, ground: { ...setup.ground, columns: 12, rows: 12, ...ground } },
    () => faces.shift() ?? 1,
  );
  for (const one of battle.contestants) one.reset();
  return [battle, ...battle.contestants];
}

describe("the ground in play", () => {
  test.each([
    ["reaches 10 squares past the combatants", [at(15, 22), at(18, 20)], at(5, 10), at(28, 32)],
    ["ends with the map", [at(3, 45), at(35, 4)], at(0, 0), at(39, 49)],
    ["takes in those who stand outside the map", [at(-2, 52), at(41, -3)], at(-2, -3), at(41, 52)],
  ])("%s", (_, places, first, last) => {
    const arena = arenaOf(places);
    expect([first, last].map((corner) => arena.squareAt(corner))).toMatchObject([first, last]);
    for (const { x, y } of [
      at(first.x - 1, first.y),
      at(first.x, first.y - 1),
      at(last.x + 1, last.y),
      at(last.x, last.y + 1),
    ])
      expect(() => arena.squareAt({ x, y })).toThrow(`${x}, ${y} is not a square`);
  });

  test("keeps the walls that come within a square of it", () => {
    const line = (from, to) => ({ from, to });
    const near = [
      line(at(0, 20), at(4, 20)),
      line(at(26, 20), at(39, 20)),
      line(at(15, 0), at(15, 9)),
      line(at(15, 49), at(15, 31)),
    ];
    const far = [
      line(at(0, 20), at(3.9, 20)),
      line(at(26.1, 20), at(39, 20)),
      line(at(15, 0), at(15, 8.9)),
      line(at(15, 49), at(15, 31.1)),
    ];
    expect(arenaOf([at(15, 20)], { walls: [...near, ...far] }).walls).toEqual(near);
  });

  test.each([
    [1, 25],
    [1.5, 30],
    [2, 40],
  ])("with a diagonal of %d has %i ft in 5 squares by 3", (diagonal, feet) => {
    expect(arenaOf([at(0, 0)], { diagonal }).feet(at(2, 7), at(7, 4))).toBe(feet);
  });

  test("counts the steps round a window, and sees through it", () => {
    const arena = arenaOf([at(0, 0)], { walls: [wall([2, -1], [2, 4], { sight: "clear" })] });
    const [from, to] = [at(1, 0), at(2, 0)].map((place) => arena.squareAt(place));
    // Down to row 4, across, and up again.
    expect([arena.steps(from, to), arena.steps(to, to), arena.view(from, to)]).toEqual([9, 0, "none"]);
  });
});

describe("cover on the field", () => {
  test.each([
    ["none", [], "none"],
    ["partial", [], "partial"],
    ["none", [wall([5, 0], [5, 5.5])], "partial"],
    ["heavy", [wall([5, 0], [5, 5.5])], "heavy"],
    ["partial", [wall([5, 0], [5, 9], { move: false })], "heavy"],
    ["partial", [wall([5, 0], [5, 9])], null],
  ])("of one's own %s, with the walls %j, is %s", (cover, walls, expected) => {
    const [battle, shooter, target] = battleOf([hero([1, 5]), { ...foe([5, 5]), cover }], { walls });
    expect(coverFrom(battle, shooter.square, target)).toBe(expected);
  });
});

describe("the field", () => {
  test("knows each side's friends and foes", () => {
    const [battle, ada, thing, other] = battleOf([hero([0, 0]), foe([1, 0]), foe([2, 0])]);
    const sides = [battle.friendsOf(ada), battle.foesOf(ada), battle.friendsOf(thing), battle.foesOf(other)];
    expect(sides.map((side) => side.map((one) => battle.contestants.indexOf(one)))).toEqual([[0], [1, 2], [1, 2], [0]]);
  });

  test("lets no one step into a square that is held, until it is left", () => {
    const [battle, ada, thing] = battleOf([hero([0, 0]), foe([1, 0])]);
    expect(battle.freeSteps(ada.fighter)).toEqual([at(1, 1), at(0, 1)]);
    battle.shift(thing.fighter, at(0, 1));
    expect(battle.freeSteps(ada.fighter)).toEqual([at(1, 0), at(0, 1)]);
  });

  test("has no place for a stranger", () => {
    const [battle] = battleOf([hero([0, 0])]);
    const stranger = { token: "stranger" };
    battle.shift(stranger, at(1, 0));
    expect([battle.spotsOf(stranger), battle.freeSteps(stranger), battle.fighter("stranger")]).toEqual([[], [], null]);
  });

  test("finds a grip that was there from the start, and one that closes later", () => {
    const held = foe([1, 0]);
    const grip = { uuid: "0", token: "0", part: "", reach: 5 };
    held.fighter.conditions = [
      { key: "poisoned", grip: null },
      { key: "grabbed", grip },
    ];
    const [first, holder, one, other] = battleOf([hero([0, 0]), held, foe([0, 1])]);
    expect([holder, other].map((each) => first.heldBy(each.fighter))).toEqual([[one.fighter], []]);

    const grab = ability("Grab", { target: "other", outcomes: [{ type: "condition", key: "grabbed" }] });
    const [second, grabber, victim] = battleOf([hero([0, 0], { items: [grab] }), foe([1, 0])]);
    const who = grabber.fighter;
    second.play({ type: "use", who, power: who.powers[0].id, target: "1", point: null, part: null, risky: false });
    expect([second.heldBy(who), victim.speed]).toEqual([[victim.fighter], 0]);
  });

  test("sees that healing has raised someone", () => {
    const [battle, ada] = battleOf([hero([0, 0], DOWN)]);
    expect(ada.down).toBe(true);
    battle.play({ type: "heal", who: ada.fighter, part: "head", amount: 9 });
    expect(ada.down).toBe(false);
  });
});

describe("the nearest enemy", () => {
  const nearest = (foes, ground) => {
    const [battle, ada] = battleOf([hero([2, 2]), ...foes], ground);
    return battle.contestants.indexOf(nearestEnemy(battle, ada));
  };

  test("is one who stands, wherever they are listed", () => {
    expect(nearest([foe([3, 2], DOWN), foe([9, 2]), foe([2, 6]), foe([8, 8])])).toBe(3);
    expect(nearest([foe([3, 2], DOWN)])).toBe(-1);
  });

  test("is one in sight, or else the nearest on foot", () => {
    const walls = [wall([3, -1], [3, 9])];
    expect(nearest([foe([3, 2]), foe([2, 11])], { walls })).toBe(2);
    expect(nearest([foe([3, 2]), foe([6, 8]), foe([4, 1])], { walls })).toBe(2);
  });

  test.each([
    [[2, 2], 2],
    [[1, 3], 3],
    [[2, 1], 4],
  ])("of three as near, with the lots %j, is number %i", (faces, index) => {
    expect(nearest([foe([9, 9]), foe([5, 2]), foe([2, 5]), foe([5, 5])], { faces: [...faces] })).toBe(index);
  });
});

describe("walking toward an enemy", () => {
  const CORRIDOR = { rows: 1 };
  const walk = (ada, target, others = [], ground = {}) => {
    const [battle, self, goal] = battleOf([ada, target, ...others], ground);
    return [advance(battle, self, goal), self.square.x, self.square.y];
  };

  test("ends beside them, or as soon as there is a good shot", () => {
    expect(walk(hero([0, 0]), foe([4, 0]), [], CORRIDOR)).toEqual([true, 3, 0]);
    expect(walk(hero([3, 0]), foe([4, 0]), [], CORRIDOR)).toEqual([false, 3, 0]);
    // One d4 makes a 3 half of the time, and a pistol needs a 3 at 20 ft.
    expect(walk(hero([0, 0], { items: ["pistol"] }), foe([8, 0]), [], CORRIDOR)).toEqual([true, 4, 0]);
    expect(walk(hero([0, 0], { items: [["pistol", { loaded: { value: 0 } }]] }), foe([8, 0]), [], CORRIDOR)).toEqual([
      true,
      6,
      0,
    ]);
  });

  test.each([
    ["passes a friend", hero([2, 0]), 6],
    ["does not end on a friend", hero([6, 0]), 5],
    ["stops at a foe", foe([3, 0]), 2],
    ["passes the fallen", foe([3, 0], DOWN), 6],
  ])("in a corridor %s", (_, other, x) =>
    expect(walk(hero([0, 0]), foe([11, 0]), [other], CORRIDOR)).toEqual([true, x, 0]),
  );

  test("goes as straight as it can, and pays for diagonals", () => {
    expect(walk(hero([0, 5]), foe([11, 5]))).toEqual([true, 6, 5]);
    expect(walk(hero([0, 0]), foe([11, 11]), [], { diagonal: 1.5 })).toEqual([true, 4, 4]);
  });

  test("goes round a wall, although that leads away at first", () => {
    expect(walk(hero([1, 0]), foe([2, 0]), [], { walls: [wall([2, -1], [2, 9])] })).toEqual([true, 1, 6]);
  });

  test("lets go of whoever was held", () => {
    const held = foe([0, 1]);
    held.fighter.conditions = [
      { key: "grabbed", turns: null, part: null, grip: { uuid: "0", token: "0", part: "", reach: 5 } },
    ];
    const [battle, ada, far, freed] = battleOf([hero([0, 0]), foe([11, 0]), held]);
    advance(battle, ada, far);
    expect(freed.fighter.conditions).toEqual([]);
  });
});
