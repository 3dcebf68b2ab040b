import { describe, expect, test } from "vitest";
import { begin, play } from "../../../src/modes/terror-town/rules/play.ts";
import { playOut, POLICIES } from "../../../src/modes/terror-town/rules/simulate.ts";
import { seeded } from "../../../src/rules/dice/random.ts";
import { after, attack, EXPLORE, facing, FLEE, pair, STAY, survivor } from "./support.js";

const same = (count, face) => Array(count).fill(face);
const holding = (kind, shots) => ({ weapons: [{ kind, shots }] });

test("a run starts in Our World with 1d6+6 Escape and 2d6+12 Life", () => {
  const faces = [4, 2, 5];
  const { game } = begin(() => faces.shift());
  expect(game).toEqual(survivor({ escape: 10, life: 19, maxLife: 19, turn: 0 }));
});

describe("finds", () => {
  test.each([
    // roll, weapon, shots, damage dice, bonus, Armor ignored
    [3, "crossbow", 3, 1, 6, 0],
    [4, "magnum", 6, 1, 2, 2],
    [5, "shotgun", 4, 1, 4, 0],
    [6, "revolver", 6, 1, 1, 0],
    [8, "pistol", 8, 1, 0, 0],
    [9, "rifle", 4, 1, 3, 1],
    [10, "uzi", 12, 1, 1, 0],
    [11, "grenade", 1, 2, 6, 0],
  ])("%i is the %s", (roll, kind, shots, dice, bonus, pierce) => {
    const { weapons } = after(survivor(), EXPLORE, pair(roll), STAY);
    expect(weapons).toEqual([{ kind, shots }]);
    const game = facing("wormface", 21, { weapons });
    expect(after(game, attack(1), 4 - pierce, [1, 1]).fight.life).toBe(21);
    expect(after(game, attack(1), 5 - pierce, same(dice, 3), [1, 1]).fight.life).toBe(21 - 3 * dice - bonus);
  });

  test("2 is a City Key", () => {
    expect(after(survivor({ keys: 1 }), EXPLORE, pair(2), STAY).keys).toBe(2);
  });

  test("7 is a Med Kit, which heals 2d6 up to the starting Life", () => {
    expect(after(survivor({ life: 5 }), EXPLORE, pair(7), [3, 6], STAY).life).toBe(14);
    expect(after(survivor({ life: 15, maxLife: 17 }), EXPLORE, pair(7), [3, 6], STAY).life).toBe(17);
  });

  test("12 is the Power Portal, which needs a die strictly under the keys", () => {
    expect(after(survivor({ keys: 3 }), EXPLORE, pair(12), 2).ending).toBe("minor");
    expect(after(survivor({ keys: 3 }), EXPLORE, pair(12), 3, STAY).ending).toBeNull();
  });

  test("a second weapon of a kind is its own weapon", () => {
    const { weapons } = after(survivor(holding("pistol", 2)), EXPLORE, pair(8), STAY);
    expect(weapons.map(({ shots }) => shots)).toEqual([2, 8]);
  });
});

test.each([
  // roll, monster, Chase, Armor, Life, damage dice, bonus
  [2, "giantTentacle", 12, 0, 36, 2, 3],
  [3, "leechCloud", 10, 5, 9, 2, 1],
  [4, "vampleweed", 9, 3, 15, 1, 5],
  [5, "chompbox", 6, 4, 13, 1, 4],
  [6, "beekeeper", 8, 2, 16, 1, 1],
  [7, "drooler", 7, 1, 12, 1, 0],
  [8, "tallSally", 9, 2, 14, 1, 2],
  [9, "killboard", 6, 1, 27, 1, 3],
  [10, "threettin", 8, 3, 18, 1, 6],
  [11, "wormface", 7, 4, 21, 2, 0],
  [12, "darkMayor", 11, 6, 24, 2, 2],
])("monster %i is the %s", (roll, monster, chase, armor, life, dice, bonus) => {
  const game = after(survivor({ world: "dark" }), EXPLORE, pair(roll));
  expect(game.fight).toEqual({ monster, life, cornered: false });
  expect(after(game, FLEE, pair(2), pair(chase), STAY).fight).toBeNull();
  expect(after(game, FLEE, pair(2), pair(chase - 1))).toEqual(game);
  for (const face of [1, 2, 3, 4, 5, 6]) {
    const next = after(game, attack(1), face, same(dice, 4));
    expect(next.fight.life).toBe(face > armor ? life - 3 : life);
    expect(next.life).toBe(20 - 4 * dice - bonus);
  }
});

describe("worlds", () => {
  const endTurn = (world, ...faces) => after(facing("drooler", 12, { world }), FLEE, pair(2), pair(12), ...faces).world;

  test.each([
    ["our", "grey grey grey grey dark dark"],
    ["grey", "our our our dark dark dark"],
    ["dark", "grey grey grey grey our our"],
  ])("%s changes only on 2, 7 or 12", (world, exits) => {
    for (const total of [3, 4, 5, 6, 8, 9, 10, 11]) expect(endTurn(world, pair(total))).toBe(world);
    for (const total of [2, 7, 12]) {
      expect([1, 2, 3, 4, 5, 6].map((face) => endTurn(world, pair(total), face)).join(" ")).toBe(exits);
    }
  });

  test("Grey World searches on 1–3, fights on 4–6, and rerolls every 12", () => {
    const grey = survivor({ world: "grey" });
    expect(after(grey, EXPLORE, 3, pair(12), pair(12), pair(2), STAY).keys).toBe(1);
    expect(after(grey, EXPLORE, 4, pair(12), pair(7)).fight.monster).toBe("drooler");
  });
});

describe("fights", () => {
  test("a failed run is harmless unless the monster chases, which forces one round of fighting", () => {
    const game = facing("drooler", 12);
    expect(after(game, FLEE, pair(8), pair(7), STAY).fight).toBeNull();
    expect(after(game, FLEE, pair(9), pair(7))).toEqual(game);
    const cornered = after(game, FLEE, pair(9), pair(6));
    expect(cornered).toMatchObject({ life: 20, fight: { cornered: true } });
    expect(after(cornered, attack(1), 1, 1).fight.cornered).toBe(false);
  });

  test("running is against the survivor's own Escape", () => {
    const fightAfter = (escape) => after(facing("drooler", 12, { escape }), FLEE, pair(10), pair(6)).fight;
    expect([fightAfter(10).cornered, fightAfter(11).cornered]).toEqual([true, false]);
  });

  test("only the weapon that was fired is spent, and kills add up", () => {
    const [pistol, shotgun] = [
      { kind: "pistol", shots: 5 },
      { kind: "shotgun", shots: 2 },
    ];
    const game = facing("drooler", 6, { kills: 3, weapons: [pistol, shotgun] });
    expect(after(game, attack(1, 1), 1, 1).weapons).toEqual([pistol, { kind: "shotgun", shots: 1 }]);
    expect(after(game, attack(2, 1), [6, 1], 2, STAY)).toMatchObject({ kills: 4, weapons: [pistol] });
  });

  test("each hit rolls its own damage, every declared shot is spent, and a dead monster does not strike", () => {
    const game = facing("drooler", 12, holding("shotgun", 4));
    expect(after(game, attack(3), [2, 1, 6], [1, 2], 5)).toMatchObject({
      life: 15,
      fight: { life: 1 },
      ...holding("shotgun", 1),
    });
    expect(after(game, attack(4), same(4, 6), same(4, 6), STAY)).toMatchObject({
      life: 20,
      fight: null,
      weapons: [],
      kills: 1,
    });
  });

  test("keys lower only the Mayor's Armor, and killing him is the major victory", () => {
    const changes = { keys: 2, ...holding("magnum", 6) };
    expect(after(facing("darkMayor", 24, changes), attack(4), [2, 3, 3, 3], [6, 6, 6]).ending).toBe("major");
    expect(after(facing("wormface", 21, changes), attack(1), 2, [1, 1]).fight.life).toBe(21);
  });

  test("losing the last Life is defeat", () => {
    expect(after(facing("drooler", 12, { life: 4 }), attack(1), 1, 3).ending).toBeNull();
    expect(after(facing("drooler", 12, { life: 4 }), attack(1), 1, 4)).toMatchObject({ life: 0, ending: "defeat" });
  });
});

test.each([
  ["ended", survivor({ ending: "minor" }), EXPLORE],
  ["inFight", facing("drooler", 12), EXPLORE],
  ["noFight", survivor(), FLEE],
  ["noFight", survivor(), attack(1)],
  ["cornered", survivor({ fight: { monster: "drooler", life: 12, cornered: true } }), FLEE],
  ["noWeapon", facing("drooler", 12, holding("pistol", 3)), attack(1, 1)],
  ["shots", facing("drooler", 12, holding("crossbow", 3)), attack(2)],
  ["shots", facing("drooler", 12), attack(2)],
  ...[0, 4, 1.5, NaN].map((shots) => ["shots", facing("drooler", 12, holding("pistol", 3)), attack(shots)]),
])("illegal move %# is refused as %s, before any die is rolled", (reason, game, move) => {
  expect(() => play(game, move, () => expect.unreachable())).toThrow(expect.objectContaining({ reason }));
});

test.each([1, 2, 3, 4, 5])("the story of game %i shows every die in order, and ends as its simulation does", (seed) => {
  const [rolled, source] = [[], seeded(seed)];
  const die = (faces) => rolled[rolled.push(source(faces)) - 1];
  let { game, beats: story } = begin(die);
  while (!game.ending) {
    const before = structuredClone(game);
    const outcome = play(game, game.fight ? POLICIES.flee(game, game.fight) : EXPLORE, die);
    expect(game).toEqual(before);
    [game, story] = [outcome.game, [...story, ...outcome.beats]];
  }
  expect(story.flatMap(({ dice }) => dice)).toEqual(rolled);
  expect(playOut(POLICIES.flee, seeded(seed))).toEqual({ ending: game.ending, turns: game.turn });
});
