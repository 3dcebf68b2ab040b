import { describe, expect, test } from "vitest";
import { entrantOf, openFight } from "../../../scripts/forecast/cast.ts";
import { seeded } from "../../../src/rules/dice/random.ts";
import { Battle } from "../../../src/rules/forecast/battle.ts";
import { fight } from "../../../src/rules/forecast/fight.ts";
import { takeTurn } from "../../../src/rules/forecast/tactics.ts";
import { ability, entrantFrom, Game } from "./game.js";
import { keysOf, library } from "./support.js";

const hero = (at, given) =>
  entrantFrom("hero", { side: "party", at, attributes: { agility: 3, manpower: 3 }, ...given });
const foe = (at, given) => entrantFrom("foe", { at, unaware: true, ...given });
const packed = (key, [x, y]) => entrantOf(library.find("Actor", key), "enemies", { x, y });
const torso = (value) => ({ body: { torso: { value, max: 20 } } });
const lasting = (key, grip = null) => [{ key, turns: null, part: null, grip }];

/** The first entrant takes every turn, and each die shows 3. A turn gives the power that was used, or else the first event. */
function staged(entrants, changes) {
  const events = [];
  const battle = new Battle(
    { ...openFight(entrants, 1), ...changes },
    (faces) => Math.min(3, faces),
    (event) => events.push(event),
  );
  for (const one of battle.contestants) one.reset();
  function turn() {
    events.length = 0;
    takeTurn(battle, battle.contestants[0]);
    return events[0]?.power?.item.name ?? events[0]?.type ?? "walked";
  }
  return { battle, turn, fighters: battle.contestants.map(({ fighter }) => fighter) };
}

describe("powers in a forecast", () => {
  test("a grenade goes where it catches most, once, and is back for the next fight", () => {
    const cast = [hero([0, 5], { items: ["pistol", "grenade"] }), foe([3, 0]), foe([5, 9]), foe([6, 9])];
    const { battle, turn, fighters } = staged(cast);
    expect(turn()).toBe("Grenade");
    expect(fighters.map(({ body }) => body.throat.value)).toEqual([12, 12, 6, 6]);
    expect(turn()).toBe("fired");
    for (const one of battle.contestants) one.reset();
    expect([fighters[0].guns[0].loaded.value, fighters[2].body.throat.value, turn()]).toEqual([12, 12, "Grenade"]);
  });

  test("a grenade is held back over friends, and fire from what does not burn", () => {
    const friends = [hero([4, 5]), hero([4, 6])];
    expect(staged([hero([0, 5], { items: ["pistol", "grenade"] }), foe([3, 5]), ...friends]).turn()).toBe("fired");
    const at = (target) => staged([hero([0, 5], { items: ["pistol", "fire-bottle"] }), target]).turn();
    expect([at(packed("filing-error", [3, 5])), at(packed("the-stoker", [3, 5]))]).toEqual(["Fire bottle", "fired"]);
  });

  test("a monster reels in what is out of reach, bites what it holds, and cannot without its tongue", () => {
    const cast = [packed("the-way-out", [0, 5]), hero([5, 5], { unaware: true })];
    const { battle, turn, fighters } = staged(cast);
    expect(turn()).toBe("Red carpet");
    expect(battle.contestants[1]).toMatchObject({
      square: { x: 1, y: 5 },
      fighter: { conditions: [{ key: "grabbed" }] },
    });
    expect(turn()).toBe("hit");
    for (const one of battle.contestants) one.reset();
    fighters[0].body.tongue.value = 0;
    expect([turn(), fighters[1].conditions]).toEqual(["walked", []]);
  });

  test("a condition is not wasted on those who have it", () => {
    const { turn, fighters } = staged([packed("the-night-porter", [0, 5]), hero([5, 5])]);
    expect([turn(), turn()]).toEqual(["Lights out", "walked"]);
    expect(fighters[0].charges[0].uses.value).toBe(1);
  });

  test("a free power leaves the action", () => {
    const glare = ability("Glare", {
      free: true,
      target: "other",
      range: 30,
      outcomes: [{ type: "sanity", amount: -2 }],
    });
    const { turn, fighters } = staged([hero([0, 0], { items: ["pistol", glare] }), foe([3, 0])]);
    turn();
    expect([fighters[1].sanity.value, fighters[1].body.head.value]).toEqual([8, 8]);
  });

  test("healing is kept for a vital part at half, and only a medic gives it to a neighbour", () => {
    const own = (left) =>
      staged([hero([0, 0], { items: ["pistol", "medical-kit"], ...torso(left) }), foe([3, 0])]).turn();
    expect([own(11), own(10)]).toEqual(["fired", "Medical kit"]);
    const friendAfter = (items) => {
      const { turn, fighters } = staged([hero([0, 0], { items }), hero([0, 1], torso(4)), foe([20, 0])]);
      return (turn(), fighters[1].body.torso.value);
    };
    expect([friendAfter(["medical-kit"]), friendAfter(["medical-kit", "field-medic"])]).toEqual([4, 11]);
  });

  test("a side can shoot at weak spots, and at the head of whatever has none", () => {
    const shot = (target) => {
      const aims = { party: "weakSpot", enemies: "torso" };
      const { turn, fighters } = staged([hero([0, 0], { items: ["revolver"] }), target], { aims });
      return (turn(), fighters[1].body);
    };
    // 7, doubled, less 4 of armor.
    expect(shot(packed("the-night-porter", [3, 0])).keyhole).toEqual({ value: 8, max: 18 });
    expect(shot(foe([3, 0])).head.value).toBe(5);
  });
});

describe("conditions in a forecast", () => {
  test.each([
    ["their own", 0, []],
    ["a neighbour's", 1, []],
    ["not a distant friend's", 2, lasting("burning")],
  ])("a fighter puts out a fire: %s", (_, who, left) => {
    const { turn, fighters } = staged([hero([0, 0], { items: ["pistol"] }), hero([0, 1]), hero([0, 4]), foe([3, 0])]);
    fighters[who].conditions = lasting("burning");
    turn();
    expect(fighters[who].conditions).toEqual(left);
  });

  test("one who is held breaks a weak grip, unless they have an axe to swing", () => {
    const heldAfter = (items) => {
      const { turn, fighters } = staged([hero([0, 0], { items }), foe([1, 0], { attributes: { manpower: 1 } })]);
      fighters[0].conditions = lasting("grabbed", { uuid: "1", token: "1", part: "", reach: 5 });
      return (turn(), fighters[0].conditions.length > 0);
    };
    expect([heldAfter([]), heldAfter(["fire-axe"])]).toEqual([false, true]);
  });

  test("the stunned do nothing, until a friend has salts", () => {
    const { battle, turn, fighters } = staged([hero([0, 0], { items: ["smelling-salts"] }), hero([0, 1]), foe([9, 0])]);
    fighters[1].conditions = lasting("stunned");
    takeTurn(battle, battle.contestants[1]);
    expect(battle.contestants[1].square).toMatchObject({ x: 0, y: 1 });
    expect([turn(), fighters[1].conditions]).toEqual(["Smelling salts", []]);
  });
});

test("an antidote with no target is for its user, and a flare is not", () => {
  const game = new Game({ ada: { items: ["antidote", "flare"] } });
  game.act("ada", { type: "inflict", key: "poisoned", turns: 2, part: null });
  game.use("ada", "Antidote");
  expect(game.ada.conditions).toEqual([]);
  expect(() => game.use("ada", "Flare")).toThrow("noTarget");
});

describe("the bestiary, against a party with every field supply", () => {
  const supplies = library.all("Item", "gear").filter(({ folder }) => folder === "folderFieldSuppl");
  const party = library.all("Actor", "character").map((source, y) =>
    entrantOf({ ...source, items: [...source.items, ...supplies.slice(y * 2, y * 2 + 2)] }, "party", {
      x: 10,
      y: 10 + y,
    }),
  );

  const drafted = keysOf("ability");
  const powered = library
    .all("Actor", "npc")
    .filter(({ items }) => items.some(({ type, system }) => type !== "gear" && system.powers));

  test.each(powered.map((enemy) => [enemy.name, enemy]))("%s uses every power of its own", (_, enemy) => {
    const crowd = [9, 11, 13, 15].map((y) => entrantOf(enemy, "enemies", { x: 15, y }));
    const nameOf = (power) => `${power.item.name}: ${power.name || power.trigger}`;
    const own = crowd[0].fighter.powers.filter(({ item }) => !drafted.includes(item.key));
    const unused = new Set(own.map(nameOf));
    const battle = new Battle(
      openFight([...party, ...crowd], 1),
      seeded(5),
      ({ power }) => power && unused.delete(nameOf(power)),
    );
    for (let fights = 0; fights < 30; fights++) fight(battle);
    expect([...unused]).toEqual([]);
  });
});
