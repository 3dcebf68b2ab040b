import { beforeAll, describe, expect, test } from "vitest";
import { seeded } from "../../src/rules/dice/random.ts";
import {
  button,
  call,
  cardOn,
  caughtUp,
  closeWindows,
  fixDice,
  itemOf,
  makeScene,
  openTable,
  press,
  resultOf,
  setSetting,
  update,
  valueOf,
  wear,
} from "../support/index.js";
import { hoverWeapon, painted, viewing } from "../support/map.js";

// The rules of undo and of walls are in test/unit/rules/. These check that documents, cards and the map follow them.

let gm, player;
beforeAll(async () => {
  const table = await openTable({ empty: true, generation: 14 });
  [gm, player] = [await table.seat("gm"), await table.seat("player1", { noCanvas: true })];
  await Promise.all([gm, player].map((page) => fixDice(page, [], { rest: "max" })));
  await setSetting(gm, "dodgeStep", false);
});

async function stage(items, guard = {}, scene = {}) {
  const ada = { name: "Ada", owner: "player1", at: [6, 6], items, system: { attributes: { agility: 9, manpower: 9 } } };
  const made = await makeScene(gm, {
    tokens: [ada, { name: "Guard", at: [7, 6], ...guard }],
    tokenVision: false,
    ...scene,
  });
  const weapon = await itemOf(gm, made.tokens.Ada.actor, items[0]);
  const shoot = (page = player, more = {}) =>
    call(page, "attack", { attacker: made.tokens.Ada.uuid, target: made.tokens.Guard.uuid, weapon, ...more });
  return { ...made, ...made.tokens, weapon, shoot };
}
const stat = (uuid, path) => valueOf(gm, uuid, `system.${path}`);
const textOf = async (page, card) => (await cardOn(page, card)).innerText();

describe("undo", () => {
  test("works later cards out again, and every seat reads their new results", async () => {
    const { Guard, weapon, shoot } = await stage(["pistol"], { items: ["tactical-vest"] });
    await wear(gm, Guard.actor, "tactical-vest");
    const cards = [await shoot(), await shoot(), await shoot(), await shoot()];
    expect(await textOf(gm, cards[3])).toContain("Torso: 4 damage");
    await press(gm, cards[0], "Undo");
    const vest = await itemOf(gm, Guard.actor, "tactical-vest");
    expect([
      await stat(Guard.actor, "body.torso.value"),
      await stat(vest, "durability.value"),
      await stat(weapon, "loaded.value"),
    ]).toEqual([17, 0, 9]);
    await expect.poll(() => textOf(player, cards[3])).toContain("4 − 3 armor = 1 damage");
    expect(await textOf(player, cards[2])).not.toContain("ruined");
  });

  test("brings back someone whose kill depended on it, and keeps what a deleted card did", async () => {
    const { Guard } = await stage(["pistol"]);
    const hit = (amount) => call(gm, "damage", Guard.actor, { part: "torso", amount });
    const [first, deleted] = [await hit(14), await hit(2)];
    await hit(4);
    await press(gm, await hit(3), "Confirm the kill");
    expect(await stat(Guard.actor, "dead")).toBe(true);
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .delete()
          .then(() => {}),
      deleted.uuid,
    );
    await call(gm, "undo", first.uuid);
    expect([await stat(Guard.actor, "dead"), await stat(Guard.actor, "body.torso.value")]).toEqual([false, 11]);
  });

  test("takes back a reload after the shot that followed it", async () => {
    const { Ada, weapon, shoot } = await stage(["revolver", "revolver-bullets"]);
    await update(gm, weapon, { "system.loaded.value": 2 }, player);
    const [reload, shot] = [await call(player, "reload", weapon), await shoot()];
    const undone = [await call(gm, "undo", shot.uuid), await call(gm, "undo", reload.uuid)];
    expect(undone.map(({ state }) => state)).toEqual(["undone", "undone"]);
    const bullets = await itemOf(gm, Ada.actor, "revolver-bullets");
    expect([await stat(weapon, "loaded.value"), await stat(bullets, "rounds.value")]).toEqual([2, 6]);
  });

  test("a dodged attack that is corrected to a hit of 5 deals 5, and says so", async () => {
    const { Guard, shoot } = await stage(["pistol"], { system: { attributes: { agility: 12 } } });
    const card = await shoot();
    expect(await textOf(gm, card)).toContain("Dodged");
    await button(await cardOn(gm, card), "Correct").click();
    const dialog = gm.locator(".terminals.question");
    await dialog.getByLabel("Damage before armor").fill("5");
    await resultOf(gm, () => button(dialog, "Correct").click());
    expect(await stat(Guard.actor, "body.torso.value")).toBe(15);
    await expect.poll(() => textOf(player, card)).toContain("overrules the dodge");
    await closeWindows(gm);
  });
});

describe("walls", () => {
  const between = (kind) => ({ walls: [{ from: [7, 0], to: [7, 14], ...kind }] });

  test("a shut door refuses a player's shot, which only a GM can overrule, and an open one does not", async () => {
    const { scene, Guard, weapon, shoot } = await stage(["revolver"], {}, between({ door: 1, ds: 0 }));
    await expect(shoot()).rejects.toThrow("wholly behind a wall");
    await expect(shoot(player, { ignoreWalls: true })).rejects.toThrow("Only a GM");
    expect(await stat(weapon, "loaded.value")).toBe(6);
    await shoot(gm, { ignoreWalls: true });
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .walls.contents[0].update({ ds: 1 })
          .then(() => {}),
      scene,
    );
    await shoot();
    expect(await stat(Guard.actor, "body.torso.value")).toBe(6);
  });

  test.each([
    ["terrain", { sight: 10 }, true],
    ["one-way, from its open side", { dir: 1 }, true],
    ["one-way, from its other side", { dir: 2 }, false],
    ["proximity, from within 5 ft", { sight: 30, threshold: { sight: 5 } }, true],
    ["distance, from within 5 ft", { sight: 40, threshold: { sight: 5 } }, false],
  ])("a shot at a wall that is %s", async (_name, kind, passes) => {
    const { shoot } = await stage(["revolver"], {}, between(kind));
    expect(
      await shoot().then(
        ({ state }) => state,
        () => "refused",
      ),
    ).toBe(passes ? "applied" : "refused");
  });

  test("a stream's cover is measured again for each attack", async () => {
    const { scene, Ada, shoot } = await stage(["thompson"], { at: [9, 6] });
    const coverOn = ({ facts }) => facts.roll.modifiers.find(({ id }) => id === "cover")?.dice;
    const first = await shoot();
    const curtain = { c: [800, 0, 800, 1400], move: 0 };
    await gm.evaluate(
      ([uuid, wall]) =>
        fromUuidSync(uuid)
          .createEmbeddedDocuments("Wall", [wall])
          .then(() => {}),
      [scene, curtain],
    );
    expect([coverOn(first), coverOn(await call(player, "continueStream", Ada.actor))]).toEqual([undefined, -2]);
  });
});

test.each([
  ["squares, diagonals as one", 1, 0],
  ["squares, exact diagonals", 1, 1],
  ["squares, diagonals as two", 1, 3],
  ["squares, alternating diagonals", 1, 4],
  ["hexes", 2, 0],
])("on %s, a space is painted in range just where a flamethrower or a spear hurts", async (_name, type, diagonals) => {
  await setSetting(gm, "gridDiagonals", diagonals, "core");
  const body = { torso: { value: 999, max: 999 }, rightFoot: { value: 999, max: 999 } };
  const scene = { grid: { type }, walls: [{ from: [4.2, 2], to: [4.2, 6.3] }] };
  const cast = await stage(["flamethrower", "spear"], { system: { unaware: true, body } }, scene);
  await viewing(cast, gm);
  const die = seeded(type * 10 + diagonals);
  for (const [key, reach] of [
    ["flamethrower", 4],
    ["spear", 1],
  ]) {
    await hoverWeapon(gm, cast.Ada, key);
    await caughtUp(gm);
    const squares = await painted(gm, "ranges.floor");
    const places = Array.from({ length: 2 * reach }, () => [0, 1].map(() => 5 - reach + die(2 * reach + 1)));
    for (const at of [[6 + reach - 1, 7], ...places].filter((place) => String(place) !== "6,6")) {
      const { centre, hurt } = await gm.evaluate(
        async ([from, to, wanted, [j, i]]) => {
          const [attacker, target] = [fromUuidSync(from), fromUuidSync(to)];
          const { grid } = attacker.parent;
          const weapon = attacker.actor.items.find(({ system }) => system.key === wanted);
          await target.update(grid.getTopLeftPoint({ i, j }), { animate: false });
          const card = await game.terminals
            .attack({ attacker, weapon, target })
            .then(game.terminals.settled, () => null);
          if (card) await game.terminals.settled(await game.terminals.undo(card));
          const { x, y } = grid.getCenterPoint({ i, j });
          return {
            centre: [x, y].map((pixels) => Math.floor(pixels / grid.size)).join(),
            hurt: Boolean(card?.system.entries.some(({ wound }) => wound)),
          };
        },
        [cast.Ada.uuid, cast.Guard.uuid, key, at],
      );
      expect(hurt, `${key} at ${String(at)}`).toBe(centre in squares);
    }
  }
});
