import { beforeAll, describe, expect, test } from "vitest";
import { fixDice, makeScene, openTable, setSetting, update } from "../support/index.js";
import { attackFacts } from "../support/map.js";

let gm;
beforeAll(async () => {
  // The writer must measure without a canvas. Every die shows 1, so nobody is hurt or steps aside.
  gm = await (await openTable({ empty: true })).seat("gm", { noCanvas: true });
  await fixDice(gm, [], { rest: "min" });
});

async function stage(at, { items = ["assault-rifle"], target = {}, ...scene } = {}) {
  const tokens = [
    { name: "Shooter", at: [2, 2], items },
    { name: "Target", at, token: target, items: ["assault-rifle"] },
  ];
  const made = await makeScene(gm, { tokens, ...scene });
  return { ...made.tokens, scene: made.scene };
}

const shoot = ({ Shooter, Target }, options) => attackFacts(gm, Shooter, "assault-rifle", Target, options);
const moveTo = (token, [column, row]) => update(gm, token.uuid, { x: column * 100, y: row * 100 });
const diagonals = (rule) => setSetting(gm, "gridDiagonals", rule, "core");

describe("grids and units", () => {
  test("four diagonal squares measure as the ruler does under each rule, and a neighbour is always in reach", async () => {
    const cast = await stage([6, 6], { items: ["assault-rifle", "knife"] });
    for (const [rule, feet] of [20, 28.28, 30, 40, 30, 30, 40].entries()) {
      await diagonals(rule);
      await moveTo(cast.Target, [6, 6]);
      expect((await shoot(cast)).distance, `rule ${rule}`).toBe(feet);
      await moveTo(cast.Target, [3, 3]);
      expect(await attackFacts(gm, cast.Shooter, "knife", cast.Target)).toMatchObject({ distance: 5 });
      await moveTo(cast.Target, [4, 2]);
      await expect(attackFacts(gm, cast.Shooter, "knife", cast.Target)).rejects.toThrow("10 ft away");
    }
    await diagonals(0);
    expect(await shoot(cast, { distance: 30 })).toMatchObject({ distance: 30, typed: true });
  });

  test("hex and gridless scenes", async () => {
    // Four rows down also covers two columns, and two more remain.
    expect((await shoot(await stage([6, 6], { grid: { type: 2 } }))).distance).toBe(30);
    const open = await stage([0, 0], { grid: { type: 0 } });
    await moveTo(open.Shooter, [2, 2]);
    await moveTo(open.Target, [6, 6]);
    expect((await shoot(open)).distance).toBe(28.28);
  });

  test.each([
    [5, "ft"],
    [1.5, "m"],
    [1.5, " Metres "],
    [5, ""],
  ])("six squares of %s '%s' are 30 ft and need a 4", async (distance, units) => {
    const facts = await shoot(await stage([8, 2], { grid: { distance, units } }));
    expect(facts).toMatchObject({ distance: 30, profile: { targetNumber: 4 } });
  });

  test.each([
    ["", true],
    ["ft", false],
  ])("a card says when it takes the unit '%s' for feet", async (units, says) => {
    await shoot(await stage([8, 2], { grid: { distance: 5, units } }));
    const keys = await gm.evaluate(() =>
      game.messages
        .filter(({ type, system }) => type === "card" && system.kind === "attack")
        .at(-1)
        .system.entries.map(({ key }) => key),
    );
    expect(keys.includes("assumedFeet")).toBe(says);
  });

  test("the limits themselves are in range, in metres too", async () => {
    const cast = await stage([3, 2], { grid: { distance: 1.5, units: "m" } });
    const bands = [];
    for (const squares of [1, 2, 8, 9]) {
      await moveTo(cast.Target, [2 + squares, 2]);
      bands.push((await shoot(cast)).profile.band);
    }
    expect(bands).toEqual(["close", "in", "in", "beyond"]);
  });
});

describe("size and height", () => {
  test("every side of a 3x3 creature is as far, in both directions", async () => {
    const cast = await stage([6, 6], { target: { width: 3, height: 3 } });
    for (const [gap, band] of [
      [1, "close"],
      [3, "in"],
    ]) {
      for (const place of [
        [6 - gap, 7],
        [8 + gap, 6],
        [8, 6 - gap],
        [7, 8 + gap],
      ]) {
        await moveTo(cast.Shooter, place);
        const expected = { distance: gap * 5, profile: { band } };
        expect(await shoot(cast)).toMatchObject(expected);
        expect(await shoot({ Shooter: cast.Target, Target: cast.Shooter })).toMatchObject(expected);
      }
    }
  });

  test("on a gridless scene too, a 3x3 creature is measured from its nearest side", async () => {
    const cast = await stage([0, 0], { grid: { type: 0 }, target: { width: 3, height: 3 } });
    await moveTo(cast.Target, [6, 6]);
    for (const place of [
      [3, 7],
      [11, 8],
      [7, 11],
    ]) {
      await moveTo(cast.Shooter, place);
      expect((await shoot(cast)).distance, `from ${place.join()}`).toBe(15);
    }
  });

  test.each([100, 70])("height counts, at %i pixels to a square", async (size) => {
    const cast = await stage([8, 2], { grid: { size }, target: { elevation: 5 } });
    expect((await shoot(cast)).distance).toBe(30);
    await update(gm, cast.Target.uuid, { x: 2 * size, elevation: 50 });
    expect((await shoot(cast)).distance).toBe(50);
    await expect(attackFacts(gm, cast.Shooter, null, cast.Target)).rejects.toThrow("50 ft away");
  });
});

describe("suggestions", () => {
  const penalty = async (cast, id) => (await shoot(cast)).roll.modifiers.find((entry) => entry.id === id)?.dice ?? 0;

  test.each([
    ["no wall in the way", { from: [5, 4], to: [5, 6] }, 0],
    ["a wall across half the target", { from: [7, 0], to: [7, 2.5] }, -1],
    ["a curtain across all of it", { from: [7, 0], to: [7, 5], move: 0 }, -2],
    ["an open door", { from: [7, 0], to: [7, 5], door: 1, ds: 1 }, 0],
    ["a window", { from: [7, 0], to: [7, 5], sight: 0 }, 0],
  ])("cover with %s", async (_name, wall, dice) => {
    expect(await penalty(await stage([7, 2], { walls: [wall] }), "cover")).toBe(dice);
  });

  test("darkness yields to a lamp, to a beam that points at the target, and to night vision", async () => {
    const cast = await stage([8, 2], {
      items: ["assault-rifle", "night-vision-helmet"],
      environment: { darknessLevel: 1 },
      lights: [{ x: 1050, y: 250, hidden: true, config: { dim: 15, angle: 60 } }],
    });
    const { lamp, helmet } = await gm.evaluate(
      ({ scene, Shooter }) => ({
        lamp: fromUuidSync(scene).lights.contents[0].uuid,
        helmet: fromUuidSync(Shooter.actor).items.find(({ type }) => type === "armor").uuid,
      }),
      cast,
    );
    await update(gm, helmet, { "system.equipped": false });
    expect(await penalty(cast, "darkness")).toBe(-1);
    await update(gm, lamp, { hidden: false, rotation: 90 });
    expect(await penalty(cast, "darkness")).toBe(0);
    await update(gm, lamp, { rotation: 270 });
    expect(await penalty(cast, "darkness")).toBe(-1);
    await update(gm, helmet, { "system.equipped": true });
    expect(await penalty(cast, "darkness")).toBe(0);
  });
});
