import { beforeAll, expect, test } from "vitest";
import { fixDice, makeScene, openSheet, openTable, screenPoint, targetToken, update } from "../support/index.js";
import { attackFacts, hoverWeapon, painted, viewing } from "../support/map.js";

let table, gm, player, cast, sheet;
beforeAll(async () => {
  table = await openTable({ empty: true });
  [gm, player] = [await table.seat("gm", { noCanvas: true }), await table.seat("player1")];
  const still = { unaware: true, naturalArmor: 99 };
  const tokens = [
    {
      name: "Ada",
      owner: "player1",
      at: [2, 3],
      items: ["rpg", "flamethrower"],
      system: { attributes: { agility: 3 } },
    },
    { name: "Near", at: [4, 3], system: { ...still, attributes: { agility: 2 } }, items: ["pistol"] },
    { name: "Far", at: [13, 3], system: still },
    { name: "Lurker", at: [12, 2], system: still, token: { hidden: true } },
    { name: "Shielded", at: [12, 7], system: still },
  ];
  const walls = [
    { from: [10, 6], to: [20, 6] },
    { from: [0, 9], to: [20, 9] },
  ];
  const made = await makeScene(gm, { tokens, walls, grid: { units: "" } });
  await viewing(made, player);
  cast = made.tokens;
  sheet = await openSheet(player, cast.Ada.actor);
});

const dialog = () => player.locator(".roll-dialog");
const marked = async () => Object.keys(await painted(player, "choice.air"));

async function pointAt(column, row) {
  const { x, y } = await screenPoint(player, { x: column * 100 + 50, y: row * 100 + 50 });
  await player.mouse.move(x, y);
}

async function raise(weapon) {
  await sheet.getByRole("button", { name: new RegExp(`^Attack.*${weapon}`) }).dblclick({ delay: 50 });
  await player.locator(".faded").waitFor();
  await pointAt(3, 3);
  await expect.poll(() => painted(player, "choice.floor")).not.toEqual({});
}

async function fire() {
  const before = await player.evaluate(() => game.messages.size);
  await fixDice(player, [], { rest: "max" });
  await dialog().getByRole("button", { name: "Fire" }).click();
  await player.waitForFunction((size) => game.messages.size > size, before);
  return player.evaluate(async (index) => {
    const card = await game.terminals.settled(game.messages.contents[index]);
    return card.system.facts.victims.map(({ subject }) => subject.name).sort();
  }, before);
}

test("a blast's preview stops at walls and marks only who is seen, and the writer agrees", async () => {
  await raise("RPG");
  await pointAt(12, 11);
  expect(await painted(player, "choice.floor")).toEqual({});
  await pointAt(12, 3);
  const area = await painted(player, "choice.floor");
  expect(["7,3", "6,3", "12,5", "12,6"].map((square) => square in area)).toEqual([true, false, true, false]);
  expect(await marked()).toEqual(["13,3"]);
  await player.mouse.down();
  await player.mouse.up();
  await dialog().getByText("taken to be feet").waitFor();
  await expect.poll(async () => (await painted(player, "ranges.floor"))["12,3"]).toBe("in 4");
  expect(await fire()).toEqual(["Far", "Lurker"]);
  await sheet.locator(".window-title").hover();
  await expect.poll(() => painted(player, "ranges.floor")).toEqual({});
});

test("Escape or a right-click cancels, and does nothing else", async () => {
  await raise("Flamethrower");
  await player.keyboard.press("Escape");
  expect(await painted(player, "choice.floor")).toEqual({});
  await raise("Flamethrower");
  await pointAt(13, 3);
  await player.mouse.down({ button: "right" });
  await player.mouse.up({ button: "right" });
  expect(await painted(player, "choice.floor")).toEqual({});
  expect([await dialog().count(), await player.evaluate(() => game.user.targets.size)]).toEqual([0, 0]);
});

test("a cone is turned and placed by keyboard", async () => {
  await raise("Flamethrower");
  await pointAt(3, 3);
  expect(Object.keys(await painted(player, "choice.floor")).sort()).toEqual([
    "2,3",
    "3,3",
    "4,2",
    "4,3",
    "4,4",
    "5,2",
    "5,3",
    "5,4",
  ]);
  expect(await painted(player, "ranges.floor")).toEqual({});
  await player.keyboard.press("ArrowUp");
  expect(await marked()).toEqual([]);
  await player.keyboard.press("ArrowDown");
  expect(await marked()).toEqual(["4,3"]);
  await player.keyboard.press("Enter");
  expect(await fire()).toEqual(["Near"]);
});

test("a dodge step is redirected with a click, even one that comes before the step is stored", async () => {
  await player.evaluate((uuid) => fromUuidSync(uuid).sheet.close().then(Boolean), cast.Ada.actor);
  await fixDice(gm, [], { rest: "max" });
  await attackFacts(gm, cast.Near, "pistol", cast.Ada);
  await gm.evaluate((uuid) => {
    const token = fromUuidSync(uuid);
    const held = new Promise((resolve) => (globalThis.release = resolve));
    const update = token.update.bind(token);
    token.update = (...write) => held.then(() => update(...write));
  }, cast.Ada.uuid);
  await player.locator('#chat [data-command="dodge"]').click();
  await player.locator('#chat [data-command="step"]').click();
  await gm.evaluate(() => globalThis.release());
  await player.getByText("Click where to step").waitFor();
  await pointAt(1, 2);
  await player.mouse.down();
  await player.mouse.up();
  await gm.waitForFunction((uuid) => fromUuidSync(uuid).x === 100 && fromUuidSync(uuid).y === 200, cast.Ada.uuid);
});

test("an overlay that cannot draw says so once, and play goes on", async () => {
  await player.evaluate(() => {
    canvas.grid.getShape = undefined;
    Hooks.callAll("canvasTearDown");
  });
  await hoverWeapon(player, cast.Ada, "rpg");
  await update(gm, cast.Far.uuid, { x: 1200 }, player);
  await targetToken(player, "Far");
  expect(table.takeErrors()).toEqual([expect.stringContaining("cannot draw its ranges")]);
});
