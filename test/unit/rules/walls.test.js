import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shotOf } from "../../../src/rules/combat/aim.ts";
import { coverOf, isExposed, stops } from "../../../src/rules/combat/walls.ts";
import { seeded } from "../../../src/rules/dice/random.ts";
import { Battle } from "../../../src/rules/forecast/battle.ts";
import { takeTurn } from "../../../src/rules/forecast/tactics.ts";
import { openFight } from "../../../scripts/forecast/cast.ts";
import { entrantFrom, Game, told, wall } from "./game.js";
import { keysOf, SEEDED } from "./support.js";

const across = (x, kind) => wall([x, -20], [x, 40], kind);
const KINDS = {
  solid: {},
  window: { sight: "clear" },
  curtain: { move: false },
  hedge: { sight: "terrain" },
};
const sharp = { attributes: { agility: 20, manpower: 20 } };
const behind = (weapon, x, walls, more) =>
  new Game(
    { Ada: { at: [0, 5], items: [weapon], ...sharp }, Guard: { at: [x, 5], unaware: true } },
    { walls, ...more },
  );
const hurt = (game, name = "Guard") => Object.values(game[name].body).some(({ value, max }) => value < max);

describe("an attack through a wall", () => {
  test.each([
    ["revolver", "solid", null],
    ["revolver", "window", "none"],
    ["revolver", "curtain", "heavy"],
    ["revolver", "hedge", "none"],
    ["flamethrower", "solid", null],
    ["flamethrower", "hedge", "none"],
    ["knife", "solid", null],
    ["knife", "window", null],
    ["knife", "hedge", null],
    ["knife", "curtain", "heavy"],
  ])("a %s through a %s wall meets the cover %s", (weapon, kind, cover) => {
    const game = behind(weapon, 1, [across(1, KINDS[kind])]);
    if (cover)
      expect([game.aim("Ada", "Guard").cover, game.attack("Ada", "Guard") && hurt(game)]).toEqual([cover, true]);
    else expect(() => game.attack("Ada", "Guard")).toThrow("walledOff");
  });

  test("is refused with nothing spent, unless the GM lets it through", () => {
    const game = behind("revolver", 3, [across(2)]);
    expect(() => game.attack("Ada", "Guard")).toThrow("walledOff");
    expect(game.Ada.guns[0].loaded.value).toBe(6);
    expect(game.attack("Ada", "Guard", { ignoreWalls: true }).entries[0].warning).toBe("wallOverruled");
    expect(game.left("Guard")).toBe(13);
  });

  test("a stream whose target gets behind one wastes its rounds", () => {
    const game = behind("thompson", 3, []);
    game.attack("Ada", "Guard");
    game.walls.push(across(2));
    const card = game.attack("Ada", "Guard", { continues: true });
    expect([card.attack.victims, game.Ada.guns[0].loaded.value, card.entries[0].warning]).toEqual([[], 30, "wasted"]);
  });

  test("a flamethrower is stopped by a second hedge", () => {
    const game = behind("flamethrower", 3, [across(1, KINDS.hedge), across(2, KINDS.hedge)]);
    game.attack("Ada", "", { point: { x: 3, y: 5 } });
    expect(hurt(game)).toBe(false);
    game.walls.pop();
    game.Ada.stream = null;
    game.attack("Ada", "", { point: { x: 3, y: 5 } });
    expect(hurt(game)).toBe(true);
  });

  test.each([
    [[], true],
    [[9], true],
    [[9, 10], false],
  ])("a blast passes hedges at %j: %s", (hedges, reaches) => {
    const game = behind(
      "rpg",
      11,
      hedges.map((x) => across(x, KINDS.hedge)),
    );
    game.attack("Ada", "", { point: { x: 8, y: 5 } });
    expect(hurt(game)).toBe(reaches);
  });
});

describe("kinds of wall", () => {
  const [west, east] = [
    { x: 0, y: 0 },
    { x: 6, y: 0 },
  ];
  const bothWays = (...walls) => [stops(walls, west, east, "shot"), stops(walls, east, west, "shot")];

  test("a one-way wall is not there from its open side", () => {
    // It runs south, so the west is on its right.
    expect(bothWays(across(2, { openSide: "right" }))).toEqual([false, true]);
    expect(bothWays(across(2, { openSide: "left" }))).toEqual([true, false]);
  });

  test("a threshold lets through those who are near, or those who are far", () => {
    expect(bothWays(across(2, { sight: "near", threshold: 2 }))).toEqual([false, true]);
    expect(bothWays(across(2, { sight: "far", threshold: 2 }))).toEqual([true, false]);
    expect(bothWays(across(2, { sight: "far", threshold: 0 }))).toEqual([true, true]);
  });

  test("the joint of two pieces of one hedge is one crossing", () => {
    expect(bothWays(wall([2, -3], [2, 0.5], KINDS.hedge), wall([2, 0.5], [2, 3], KINDS.hedge))).toEqual([false, false]);
  });

  test("half a square behind a wall is partial cover, and three corners are heavy", () => {
    const upTo = (y) => ({ spaceSize: 1, walls: [wall([5, -3], [5, y])] });
    expect([0, 0.5, 0.79].map((y) => coverOf(upTo(y), west, east))).toEqual(["none", "partial", "heavy"]);
    expect([0.79, 1].map((y) => isExposed(upTo(y), west, east, "shot"))).toEqual([true, false]);
  });

  test("a corner that pokes through the wall exposes no one", () => {
    expect(isExposed({ spaceSize: 1, walls: [across(6.3)] }, west, east, "shot")).toBe(false);
  });
});

test.each([1, 2, 3])("a flamethrower reaches a target 3 squares across and %i down", (down) => {
  const game = new Game({ Ada: { items: ["flamethrower"], ...sharp }, Guard: { at: [3, down], unaware: true } });
  expect(told(game.attack("Ada", "Guard"))).toContain("wounded");
});

test("a square that is shown in range is one whose occupant a good roll hurts, for any weapon, wall and diagonal", () => {
  const offset = fc.integer({ min: -4, max: 4 });
  const corner = fc.tuple(offset, offset).map(([x, y]) => [x + 10, y + 10]);
  const walls = fc.array(fc.tuple(corner, corner, fc.constantFrom(...Object.values(KINDS))), { maxLength: 3 });
  const agree = (weapon, at, pieces, diagonal) => {
    fc.pre(String(at) !== "10,10");
    const cast = { Ada: { at: [10, 10], items: [weapon], ...sharp }, Guard: { at, unaware: true } };
    const game = new Game(cast, { diagonal, walls: pieces.map((piece) => wall(...piece)) });
    game.rest = 4;
    const { profile, walled } = shotOf(game, game.Ada, game.aim("Ada", "Guard"));
    if (walled || (profile.delivery === "melee" && profile.band === "beyond"))
      expect(() => game.attack("Ada", "Guard")).toThrow(/walledOff|outOfReach/);
    else if (game.attack("Ada", "Guard") && !(profile.delivery === "shot" && profile.band === "beyond"))
      expect(hurt(game)).toBe(profile.band !== "beyond");
  };
  const weapons = fc.constantFrom(...keysOf("firearm"), "flamethrower", "flamethrower", "knife", "spear");
  fc.assert(fc.property(weapons, corner, walls, fc.constantFrom(1, Math.SQRT2, 1.5, 2), agree), SEEDED);
});

describe("the forecast and play", () => {
  test.each([...keysOf("firearm").map((gun) => [gun, [7, 5]]), ["fire-axe", [1, 6]]])(
    "give the same events from the same dice, with a %s",
    (weapon, at) => {
      const cast = {
        Ada: {
          at: weapon === "flamethrower" ? [5, 5] : [0, 5],
          side: "party",
          items: [weapon],
          attributes: { agility: 8, manpower: 3 },
        },
        Guard: { at, items: ["tactical-vest"], attributes: { agility: 3 } },
      };
      if (["revolver", "pepperbox", "pistol", "sub-machine-gun", "shotgun", "thompson"].includes(weapon))
        cast.Ada.at = [3, 5];
      const plain = ({ subject, serial: _serial, scope: _scope, ...event }) => ({ ...event, of: subject.name });
      const heard = [];
      const setup = openFight(
        Object.entries(cast).map(([name, given]) => entrantFrom(name, given)),
        1,
      );
      const battle = new Battle({ ...setup, ground: { ...setup.ground, diagonal: 2 } }, seeded(5), (event) =>
        heard.push(plain(event)),
      );
      for (const one of battle.contestants) one.reset();
      takeTurn(battle, battle.contestants[0]);

      const game = new Game(cast, { diagonal: 2, dodgeStep: true });
      game.roll = seeded(5);
      expect(heard.map(({ type }) => type)).toContain("dodged");
      expect(game.attack("Ada", "Guard", { part: "head" }).entries.map(plain)).toEqual(heard);
    },
  );
});
