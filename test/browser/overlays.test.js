import { beforeAll, describe, expect, test } from "vitest";
import { caughtUp, clickToken, dragToken, fixDice, makeScene, openTable, update } from "../support/index.js";
import { attackFacts, hoverWeapon, painted, strokes, viewing } from "../support/map.js";

let gm, player;
beforeAll(async () => {
  const table = await openTable({ empty: true, generation: 14 });
  [gm, player] = [await table.seat("gm"), await table.seat("player1")];
});

const ADA = { name: "Ada", owner: "player1", at: [2, 2], system: { attributes: { agility: 2 } } };

async function stage(items, others, scene = {}) {
  await gm.evaluate(() =>
    game.users
      .find(({ character }) => character)
      ?.update({ character: null })
      .then(Boolean),
  );
  const made = await makeScene(gm, { tokens: [{ ...ADA, items }, ...others], ...scene });
  await viewing(made, gm, player);
  return made.tokens;
}

describe("range squares", () => {
  let cast;
  beforeAll(async () => {
    const others = [
      { name: "Guard", at: [9, 2] },
      { name: "Friend", at: [2, 4], token: { disposition: 1 } },
      { name: "Lurker", at: [5, 5], token: { hidden: true } },
      { name: "Next door", at: [2, 9] },
    ];
    cast = await stage(["assault-rifle", "knife"], others, { walls: [{ from: [0, 7], to: [20, 7] }] });
    await hoverWeapon(player, cast.Ada, "assault-rifle");
  });

  test("show each band and target number, and stop at a wall", async () => {
    const squares = await painted(player, "ranges.floor");
    const row = [2, 3, 4, 8, 10, 11, 12, 13].map((column) => squares[`${column},2`]);
    expect(row).toEqual([undefined, "close 1 ×2", "in 1", "in 4", "in 6", "beyond 7 −1", "beyond 8 −2", undefined]);
    expect(squares["2,6"]).toBe("in 2");
    expect(Object.keys(squares).filter((key) => Number(key.split(",")[1]) >= 7)).toEqual([]);
  });

  test("give the chance to hit only the enemies in sight, and follow them", async () => {
    // 2d4 against 5 is 62.5%, and against 4 is 81.25%.
    expect(await painted(player, "ranges.air")).toEqual({ "9,2": "62.5%" });
    await update(gm, cast.Guard.uuid, { x: 800 }, player);
    expect(await painted(player, "ranges.air")).toEqual({ "8,2": "81.3%" });
  });

  test("treat a friend as any other, to the insane", async () => {
    await update(gm, cast.Ada.actor, { "system.sanity.value": 0 }, player);
    expect(Object.keys(await painted(player, "ranges.air")).sort()).toEqual(["2,4", "8,2"]);
  });

  test("leave out what the player's tokens cannot see", async () => {
    await update(gm, cast.Ada.uuid, { "sight.enabled": false }, player);
    expect({ ...(await painted(player, "ranges.floor")), ...(await painted(player, "ranges.air")) }).toEqual({});
    await update(gm, cast.Ada.uuid, { "sight.enabled": true }, player);
  });

  test("show a knife's reach, vanish when the hover ends, and make no more objects", async () => {
    const objects = () =>
      player.evaluate(() => canvas.stage.getChildByName("terminals.ranges.floor", true).children.length);
    const before = await objects();
    await hoverWeapon(player, cast.Ada, "knife");
    expect(Object.values(await painted(player, "ranges.floor"))).toEqual(Array(8).fill("in 3"));
    await hoverWeapon(player, cast.Ada, "assault-rifle");
    await hoverWeapon(player, cast.Ada, null);
    expect(await painted(player, "ranges.floor")).toEqual({});
    expect(await objects()).toBe(before);
  });

  test("work on hexes, where ring n holds 6n, and without a grid", async () => {
    for (const [type, expected] of [
      [2, { "in 1": 6 + 12, "in 2": 18 }],
      [0, { "in 1": 4, "in 2": 4, "beyond 5 −1": 4 }],
    ]) {
      const { Ada } = await stage(["pistol"], [], { grid: { type } });
      await update(gm, Ada.uuid, { x: 900, y: 606 }, player);
      await hoverWeapon(player, Ada, "pistol");
      const names = await player.evaluate(() =>
        canvas.stage
          .getChildByName("terminals.ranges.floor", true)
          .children.flatMap((one) => (one.visible ? one.name : [])),
      );
      for (const [name, count] of Object.entries(expected))
        expect(names.filter((one) => one === name)).toHaveLength(count);
      await hoverWeapon(player, Ada, null);
    }
  });
});

describe("guides", () => {
  let cast;
  beforeAll(async () => {
    const others = [{ name: "Guard", at: [12, 2] }];
    cast = await stage(["thompson", "cognitohazard-host"], others, { grid: { distance: 1.5, units: "m" } });
  });

  test("a stream has a line, unless its target is hidden", async () => {
    expect(await strokes(player, "guides.air")).toBe(0);
    await fixDice(player, [], { rest: "min" });
    await attackFacts(player, cast.Ada, "thompson", cast.Guard);
    expect(await strokes(player, "guides.air")).toBeGreaterThan(1);
    await update(gm, cast.Guard.uuid, { hidden: true }, player);
    expect(await strokes(player, "guides.air")).toBe(0);
    expect(await strokes(gm, "guides.air")).toBeGreaterThan(1);
  });

  test("the controlled token has a sight cone of 30 ft, facing its way", async () => {
    await update(gm, cast.Ada.uuid, { rotation: 270 }, player);
    await clickToken(player, "Ada");
    const box = await player.evaluate(() => ({
      ...canvas.stage.getChildByName("terminals.guides.floor", true).getLocalBounds(),
    }));
    expect((box.x + box.width) / 100).toBeCloseTo(2.5 + 6, 1);
    expect(box.height / 100).toBeCloseTo(2.9, 0);
  });

  test("the ruler changes past the speed, in metres", async () => {
    const widthAt = async (squares) => {
      await dragToken(player, "Ada", [squares, 0], { drop: false });
      const width = await player.evaluate(() => {
        const path = canvas.interface.grid.children.at(-1);
        path.finishPoly();
        return path.geometry.graphicsData.at(-1).lineStyle.width;
      });
      await player.mouse.up();
      await player.waitForFunction(({ uuid }) => fromUuidSync(uuid).x > 200, cast.Ada);
      await update(player, cast.Ada.uuid, { x: 200 });
      return width;
    };
    expect(await widthAt(7)).toBe(2 * (await widthAt(6)));
  });

  test("a cognitohazard shows its 20 ft while its card waits", async () => {
    await update(gm, cast.Guard.uuid, { x: 400, y: 200 }, player);
    const card = await player.evaluate(async ({ actor }) => {
      const item = fromUuidSync(actor).items.find(({ type }) => type === "ability");
      return (await game.terminals.settled(await game.terminals.use(item))).id;
    }, cast.Ada);
    const squares = await painted(player, "guides.floor");
    expect([squares["6,6"], squares["7,2"]]).toEqual(["hazard", undefined]);
    await gm.evaluate(
      async (id) => (await game.terminals.settled(await game.terminals.undo(game.messages.get(id)))).id,
      card,
    );
    await caughtUp(player);
    expect(await painted(player, "guides.floor")).toEqual({});
  });
});
