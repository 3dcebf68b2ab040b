import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SCHEMA_VERSION } from "../../src/data/format.ts";
import { caughtUp, openTable, ready } from "../support/index.js";
import { buildWithMigration, readWorld, scratchFolder, writerStarted, writeWorld } from "../support/saved-world.js";

// No part of this step is safe to repeat, so data that it met twice gives itself away.
const STEP = `{
  Actor(system) {
    if (system.body?.leftLeg?.value !== undefined) system.body.leftLeg.value -= 1;
    if (system.naturalArmor !== undefined) system.naturalArmor += 1;
  },
  Item(system, type) {
    if (game.users.some(({ flags }) => flags.world?.jammed === type)) throw new Error("jammed");
    system.gmNotes += "+";
  },
  ChatMessage(system, type) {
    if (type === "request" && system.kind === "damage") system.payload.amount += 3;
  },
}`;
const NEXT = SCHEMA_VERSION + 1;
const OLD = JSON.parse(readFileSync("test/fixtures/world-1.json", "utf8"));

let scratch, system;
beforeAll(async () => {
  scratch = await scratchFolder();
  system = await buildWithMigration(join(scratch, "system"), STEP);
});
afterAll(() => rm(scratch, { recursive: true }));

const sit = (table, seat) => table.seat(seat, { noCanvas: true });
const notices = (page) => page.locator("#notifications").innerText();
/** Makes the step fail on items of a type, on every seat. */
const jam = (page, type) =>
  page.evaluate((jammed) => game.user.setFlag("world", "jammed", jammed).then(() => {}), type);
const named = (list, wanted) => list.find(({ name }) => name === wanted);

async function reload(gm) {
  await gm.reload();
  await writerStarted(await ready(gm));
}

/** Records each write that a page hears of, but for the writer's claim and progress, and this test's own probes. */
async function watchWrites(page) {
  await page.evaluate(() => {
    globalThis.writes = [];
    for (const kind of ["Actor", "Item", "Token", "Scene", "ChatMessage", "Setting"]) {
      const note = (document) => writes.push(kind === "Setting" ? document.key : (document.system?.kind ?? kind));
      Hooks.on(`update${kind}`, note);
      if (kind === "Setting") Hooks.on("createSetting", note);
    }
  });
  const noise = ["terminals.writer", "terminals.welcomed", "terminals.finished", "probe"];
  return async () =>
    (await caughtUp(page).then(() => page.evaluate(() => writes))).filter((what) => !noise.includes(what));
}

const guardOn = (page, scene, token) =>
  page.evaluate(
    ([place, who]) => {
      const { system, items } = game.scenes.getName(place).tokens.getName(who).actor;
      const [gun, vest, knife] = ["Revolver", "Tactical vest", "Knife"].map((name) => items.getName(name).system);
      return {
        kept: [system.body.torso.value, gun.loaded.value, vest.durability.value],
        upgraded: [system.body.leftLeg.value, system.naturalArmor, gun.gmNotes, vest.gmNotes, knife.gmNotes],
      };
    },
    [scene, token],
  );
const ONCE = [11, 1, "+", "+", "+"];

describe.each([13, 14])("an older world, as v%i", (generation) => {
  let data, table, player, gm;

  beforeAll(async () => {
    data = await writeWorld(join(scratch, `world-${generation}`), OLD);
    table = await openTable({ generation, data, system });
    player = await sit(table, "player1");
  });

  test("what cannot be upgraded is named to the GM, and the rest is upgraded", async () => {
    await jam(player, "armor");
    gm = await sit(table, "gm");
    await writerStarted(gm);
    expect(await notices(gm)).toMatch(/could not upgrade.*Guard: Tactical vest; Cellar: Guard: Tactical vest\./);
    expect(table.takeErrors()).toEqual([expect.stringContaining("jammed"), expect.stringContaining("jammed")]);
    expect(await notices(player)).not.toContain("upgrade");
    expect(await guardOn(gm, "Cellar", "Guard")).toEqual({ kept: [17, 3, 2], upgraded: [11, 1, "+", "", "+"] });
  });

  test("tokens and prototype tokens lose the old 30 ft of sight in the dark", async () => {
    const ranges = await gm.evaluate(() =>
      [...game.scenes.contents.flatMap(({ tokens }) => tokens.contents), game.actors.getName("Ada").prototypeToken].map(
        ({ sight }) => sight.range,
      ),
    );
    expect(ranges).toEqual([5, 5, 5, 5, 5]);
  });

  test("the waiting request was upgraded before it was applied", async () => {
    // The 2 damage became 5, against a natural armor that became 1.
    expect(await gm.evaluate(() => game.actors.getName("Ada").system.body.leftArm.value)).toBe(10 - 4);
  });

  test("the next load upgrades what failed, and nothing twice", async () => {
    await jam(player, "");
    const writes = await watchWrites(player);
    await reload(gm);
    expect(await writes()).toEqual(["Item", "Item"]);
    expect(await guardOn(player, "Cellar", "Guard")).toEqual({ kept: [17, 3, 2], upgraded: ONCE });
    expect(await guardOn(player, "Cellar", "Twin")).toEqual({ kept: [20, 6, 3], upgraded: ONCE });
  });

  test("opened again by two GMs, it has no notice and no write", async () => {
    const writes = await watchWrites(player);
    const [second] = await Promise.all([sit(table, "gm2"), reload(gm)]);
    expect(await notices(gm)).not.toContain("upgrade");
    await gm.close();
    await writerStarted(second);
    gm = second;
    expect(await notices(gm)).not.toContain("upgrade");
    expect(await writes()).toEqual([]);
  });

  test("old data that arrives later is upgraded once, and new data is not", async () => {
    await gm.evaluate(
      async ({ guard, ada, scene }) => {
        await Actor.create({ ...guard, name: "From a pack" });
        const blank = await Actor.create({ name: "Blank", type: "character" });
        await blank.importFromJSON(JSON.stringify({ ...ada, name: "From a file" }));
        await Item.create({ ...guard.items[0], name: "Loose" });
        await Scene.create({ ...scene, name: "Second cellar" });
        const fresh = { name: "New", actorId: guard._id, delta: { system: { body: { leftLeg: { value: 5 } } } } };
        await game.scenes.getName("Cellar").createEmbeddedDocuments("Token", [fresh]);
      },
      { guard: named(OLD.Actor, "Guard"), ada: named(OLD.Actor, "Ada"), scene: named(OLD.Scene, "Cellar") },
    );
    await writerStarted(gm);
    const found = await gm.evaluate(() => [
      ...["From a pack", "From a file"]
        .map((name) => game.actors.getName(name))
        .map(({ system, items }) => [system.naturalArmor, ...new Set(items.map((item) => item.system.gmNotes))]),
      game.items.getName("Loose").system.gmNotes,
    ]);
    expect(found).toEqual([[1, "+"], [1, "+"], "+"]);
    expect(await guardOn(gm, "Second cellar", "Guard")).toEqual({ kept: [17, 3, 2], upgraded: ONCE });
    expect((await guardOn(gm, "Cellar", "New")).upgraded[0]).toBe(5);
  });

  test("everything is stored in the new format, and a token holds no more than it did", async () => {
    await table.close();
    const world = await readWorld(data);
    const stamps = JSON.stringify(world, (key, value) => (key === "changes" ? undefined : value)).match(
      /"schemaVersion":\d+/g,
    );
    expect(new Set(stamps)).toEqual(new Set([`"schemaVersion":${NEXT}`]));
    const { tokens } = named(world.Scene, "Cellar");
    const { system: own, items } = named(tokens, "Guard").delta;
    expect(own).toEqual({ schemaVersion: NEXT, body: { torso: { value: 17 }, leftLeg: { value: 11 } } });
    expect(items.map(({ name }) => name)).toEqual(["Revolver", "Tactical vest"]);
    expect(named(tokens, "Twin").delta).toEqual({});
  });

  if (generation === 13)
    test("the earlier version leaves the upgraded world alone, and says why", async () => {
      const world = await readWorld(data);
      const waiting = OLD.ChatMessage.find(({ type, system }) => type === "request" && system.state === "waiting");
      await writeWorld(data, { ChatMessage: [{ ...waiting, _id: "stillWaiting0000" }] });
      const before = await readWorld(data);
      expect(before.ChatMessage).toHaveLength(world.ChatMessage.length + 1);

      const earlier = await openTable({ data });
      const page = await sit(earlier, "gm");
      expect(await notices(page)).toContain(`saved by a newer version of Terminals (data format ${NEXT};`);
      const damage = () => game.terminals.damage(game.actors.getName("Bo"), { part: "head", amount: 1 });
      await expect(page.evaluate(damage)).rejects.toThrow("Update the system to play on.");
      await sit(earlier, "gm2");
      await earlier.close();
      expect(await readWorld(data)).toEqual(before);
    });
});

test("a new world with two GMs has no notice and writes only its format, and a newer version's actor is named and kept", async () => {
  const table = await openTable({ empty: true });
  const player = await sit(table, "player1");
  const writes = await watchWrites(player);
  const [gm, second] = await Promise.all([sit(table, "gm"), sit(table, "gm2")]);
  await writerStarted(gm);
  expect((await notices(gm)) + (await notices(second))).not.toMatch(/upgrade|newer/);

  const data = { name: "<i>Visitor</i>", type: "npc", system: { schemaVersion: NEXT } };
  await second.evaluate((actor) => Actor.create(actor).then(() => {}), data);
  await expect.poll(() => notices(gm)).toMatch(/newer version of Terminals.*: <i>Visitor<\/i>\./);
  expect(await writes()).toEqual(["terminals.format"]);
});
