import { describe, expect, test } from "vitest";
import { BODY_PLANS, planOf } from "../../../src/rules/creature/body-plans.ts";
import { HUMAN_HIT_POINTS, isDown, presentParts, speedOf } from "../../../src/rules/creature/body.ts";
import { nameFromKey, ownNameOf } from "../../../src/rules/creature/parts.ts";
import { addParts, followPlan, removePart } from "../../../src/rules/creature/reshape.ts";
import { rollModifiers } from "../../../src/rules/dice/check.ts";
import { ability, entrantFrom, Game } from "./game.js";

const fighter = (system) => entrantFrom("Thing", system).fighter;
const limbs = (count, part = { max: 5 }) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`limb${index + 1}`, part]));
const alone = (system) => new Game({ Thing: system });
const woundOn = ({ entries }) => entries.find(({ type }) => type === "wounded").wound;

/** Ada's pistol deals 4, and at 10 ft she hits the part that she aims at. */
const facing = (thing, pistol = {}) =>
  new Game({
    Ada: { side: "party", unaware: true, attributes: { agility: 3 }, items: [["pistol", pistol]] },
    Thing: { at: [2, 0], neverDodges: true, attributes: { agility: 9, manpower: 9 }, ...thing },
  });

describe("a hit", () => {
  test.each([
    [{ weak: true }, {}, 14],
    [{ armor: 3 }, {}, 4],
    [{ armor: 3 }, { naturalArmor: 2 }, 2],
    [{}, { resistances: { fire: 0.5 } }, 3],
    [{}, { resistances: { fire: 0 } }, 0],
    [{}, { resistances: { acid: 0 } }, 7],
    [{ weak: true, armor: 3 }, { resistances: { fire: 0.5 } }, 4],
    [{ weak: true, armor: 3 }, { resistances: { fire: 2 } }, 25],
  ])("of 7 fire on a part with %j, of a thing with %j, takes %i", (part, system, taken) => {
    const game = alone({ body: { eye: { max: 30, ...part } }, ...system });
    game.damage("Thing", "eye", 7, { kind: "fire" });
    expect(game.left("Thing", "eye")).toBe(30 - taken);
  });

  test.each([
    [0, 1],
    [2, 3],
    [9, 4],
  ])("of 4 that pierces %i takes %i through 3 armor", (piercing, taken) => {
    const game = facing({ body: { shell: { max: 9, armor: 3 } } }, { piercing });
    const card = game.attack("Ada", "Thing", { part: "shell" });
    expect([card.attack.victims[0].dodge, game.left("Thing", "shell")]).toEqual([null, 9 - taken]);
  });

  test("on a ruined part goes where the GM said, and meets what is there", () => {
    const game = alone({ body: { lid: { max: 3, inward: "eye" }, eye: { max: 20, weak: true, name: "The Eye" } } });
    game.damage("Thing", "lid", 5);
    expect(woundOn(game.damage("Thing", "lid", 4))).toMatchObject({ part: "eye", partName: "The Eye", taken: 8 });
  });

  test("on parts that lead into each other ends on the torso", () => {
    const ring = { first: { max: 1, value: 0, inward: "second" }, second: { max: 1, value: 0, inward: "first" } };
    expect(woundOn(alone({ body: ring }).damage("Thing", "first", 2)).part).toBe("torso");
  });

  test("that is not aimed falls on each part by its share", () => {
    const body = { core: { max: 99, faces: 1 }, fin: { max: 99, faces: 3 }, eye: { max: 99, faces: 0 } };
    const hitFaces = Object.fromEntries(BODY_PLANS.human.map((part) => [part, 0]));
    const game = alone({ plan: "none", body, hitFaces });
    const struck = [1, 2, 3, 4].map((face) => woundOn(game.dice(face).damage("Thing", null, 1)).part);
    expect(struck).toEqual(["core", "fin", "fin", "fin"]);
  });

  test("on a part that is not there is refused by name", () => {
    expect(() => alone({}).damage("Thing", "tail", 1)).toThrow("noSuchPart");
  });

  test("that is corrected onto a weak spot is doubled, and undone whole", () => {
    const game = facing({ body: { eye: { max: 10, weak: true } } });
    const card = game.correct(game.attack("Ada", "Thing"), { part: "eye" });
    expect([game.left("Thing"), game.left("Thing", "eye")]).toEqual([20, 2]);
    game.undo(card);
    expect(game.left("Thing", "eye")).toBe(10);
  });
});

test("only a vital part brings a creature down, and one with none must be destroyed", () => {
  const game = alone({ body: { head: { max: 2, vital: false }, heart: { max: 3, vital: true } } });
  const downAfter = (part) => game.damage("Thing", part, 9) && isDown(game.Thing);
  expect([downAfter("head"), downAfter("heart")]).toEqual([false, true]);

  const swarm = alone({ plan: "none", body: limbs(2) });
  const goneAfter = (part) => swarm.damage("Thing", part, 9) && isDown(swarm.Thing);
  expect([goneAfter("limb1"), goneAfter("limb2")]).toEqual([false, true]);
});

test("added legs slow a creature, which crawls only when all are gone", () => {
  const game = alone({ plan: "mass", body: limbs(3, { max: 4, impairs: "legs" }) });
  const speeds = ["limb1", "limb2", "limb3"].map(
    (leg) => game.damage("Thing", leg, 4) && speedOf(40, game.Thing, false),
  );
  expect(speeds).toEqual([20, 20, 5]);
});

describe("a power that belongs to a part", () => {
  const lash = { target: "other", range: 15, part: "tongue", outcomes: [{ type: "condition", key: "grabbed" }] };
  const held = (game) => game.Ada.conditions.map(({ key }) => key);

  test("holds until that part is shot off, and again once the shot is undone", () => {
    const game = facing({ body: { tongue: 8, tail: 4 }, items: [ability("Lash", lash)] });
    game.use("Thing", "Lash", { target: "Ada" });
    for (const part of ["tail", "tongue"]) game.attack("Ada", "Thing", { part });
    expect(held(game)).toEqual(["grabbed"]);

    const severing = game.attack("Ada", "Thing", { part: "tongue" });
    expect(held(game)).toEqual([]);
    expect(() => game.use("Thing", "Lash", { target: "Ada" })).toThrow("partLost");
    game.undo(severing);
    expect(held(game)).toEqual(["grabbed"]);
  });

  test("comes back when the part is healed", () => {
    const game = facing({ body: { tongue: { max: 8, value: 0 } }, items: [ability("Lash", lash)] });
    game.act("Thing", { type: "heal", part: "tongue", amount: 1 });
    game.use("Thing", "Lash", { target: "Ada" });
    expect(held(game)).toEqual(["grabbed"]);
  });

  test("gives no more dice once the part is gone", () => {
    const keen = { trigger: "always", part: "eye", outcomes: [{ type: "dice", attribute: "perception", amount: 2 }] };
    const game = alone({ attributes: { perception: 1 }, body: { eye: 3 }, items: [ability("Keen", keen)] });
    const dice = () => rollModifiers(game.Thing, { attribute: "perception" }).reduce((all, one) => all + one.dice, 0);
    expect(dice()).toBe(3);
    game.damage("Thing", "eye", 3);
    expect(dice()).toBe(1);
  });
});

describe("a GM", () => {
  const plain = { count: 1, hitPoints: 7, armor: 0, vital: false, weak: false, impairs: "none" };
  function add(system, wanted) {
    const thing = fighter(system);
    return addParts(thing, { ...plain, ...wanted }, (part) => ownNameOf(thing, part) ?? nameFromKey(part));
  }
  const namesIn = (changes) => Object.entries(changes).map(([key, { name }]) => `${key}: ${name}`);

  test.each([
    [{}, { name: "Limb", count: 2 }, ["limb1: Limb 1", "limb2: Limb 2"]],
    [limbs(2), { name: "limb", count: 2 }, ["limb3: limb 3", "limb4: limb 4"]],
    [{}, { name: "Head" }, ["head2: Head 2"]],
    [{ tail: { max: 2, name: "Sting" } }, { name: "Tail" }, ["part1: Tail"]],
    [{ part1: 2 }, { name: "Хвост" }, ["part2: Хвост"]],
    [{}, { name: "Constructor" }, ["part1: Constructor"]],
    [{}, { name: "Random" }, ["part1: Random"]],
  ])("who adds to %j the parts %j gets %j", (body, wanted, names) => {
    expect(namesIn(add({ body }, wanted))).toEqual(names);
  });

  test("gives a standard part back by its name", () => {
    expect(add({ plan: "mass" }, { name: "head", weak: true })).toEqual({
      head: { value: 7, max: 7, faces: 2, armor: 0, vital: true, weak: true, impairs: "none" },
    });
  });

  test("is refused a twenty-fifth part, and the removal of the last", () => {
    expect(Object.keys(add({}, { name: "Eye", count: 13 }))).toHaveLength(13);
    expect(() => add({}, { name: "Eye", count: 14 })).toThrow("tooManyParts");
    const crowded = fighter({ plan: "mass", body: limbs(14) });
    expect(() => followPlan(crowded, "human", HUMAN_HIT_POINTS)).toThrow("tooManyParts");
    expect(() => removePart(fighter({ plan: "mass" }), "torso")).toThrow("lastPart");
  });

  test("who changes the plan gets new parts as tough as the old, and keeps the rest", () => {
    const changes = followPlan(fighter({ plan: "mass", body: { torso: 60, tail: 3 } }), "machine", HUMAN_HIT_POINTS);
    expect(changes).toMatchObject({ head: { value: 36, max: 36 }, throat: { max: 0, faces: 0 } });
    expect([changes.torso, changes.tail]).toEqual([undefined, undefined]);
  });
});

test("a body is taken for the plan that it was given, or else for the one that its parts make", () => {
  for (const [plan, parts] of Object.entries(BODY_PLANS)) {
    const thing = fighter({ plan });
    expect([presentParts(thing), planOf({ ...thing, plan: "auto" })]).toEqual([parts, plan]);
  }
  expect(planOf({ ...fighter({ plan: "beast" }), plan: "human" })).toBe("human");
  expect(planOf(fighter({ body: { throat: 0 } }))).toBe("human");
  expect(planOf(fighter({ plan: "mass", body: { throat: 5 } }))).toBe(null);
  expect(planOf(fighter({ plan: "none", body: { torso: 5 } }))).toBe(null);
});
