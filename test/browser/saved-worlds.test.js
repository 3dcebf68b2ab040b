import { readdirSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SCHEMA_VERSION } from "../../src/data/format.ts";
import { addHomeMade } from "../support/home-made.js";
import { call, closeWindows, fixDice, itemOf, openSheet, openTable, press, valueOf } from "../support/index.js";
import { scratchFolder, writerStarted, writeWorld } from "../support/saved-world.js";

const SAVED = readdirSync("test/fixtures").filter((name) => /^world-\d+\.json$/.test(name));
const CASES = SAVED.flatMap((file) => [13, 14].map((generation) => [file, generation]));

test("there is a saved world of the present format", () => {
  expect(SAVED).toContain(`world-${SCHEMA_VERSION}.json`);
});

describe.each(CASES)("%s, opened as v%i", (file, generation) => {
  const world = JSON.parse(readFileSync(`test/fixtures/${file}`, "utf8"));
  const isFirst = file === "world-1.json";
  if (isFirst) addHomeMade(world);
  const named = (list, wanted) => list.find(({ name }) => name === wanted);
  const actor = (name) => `Actor.${named(world.Actor, name)._id}`;
  const cellar = named(world.Scene, "Cellar");
  const inCellar = (name) => `Scene.${cellar._id}.Token.${named(cellar.tokens, name)._id}.${actor("Guard")}`;
  const card = (kind, state) => {
    const { _id } = world.ChatMessage.toSorted((a, b) => a.timestamp - b.timestamp).find(
      (m) => m.type === "card" && m.system.kind === kind && m.system.state === state,
    );
    return { id: _id, uuid: `ChatMessage.${_id}` };
  };
  let data, table, gm, bo;
  const stat = (uuid, path) => valueOf(gm, uuid, `system.${path}`);
  const itemStat = async (uuid, key, path) => stat(await itemOf(gm, uuid, key), path);

  beforeAll(async () => {
    data = await writeWorld(await scratchFolder(), world);
    table = await openTable({ generation, data });
    [gm, bo] = await Promise.all(["gm", "player2"].map((seat) => table.seat(seat, { noCanvas: true })));
    await writerStarted(gm);
  });
  afterAll(async () => {
    await table.close();
    await rm(data, { recursive: true });
  });

  test("it opens whole, and every sheet and card is drawn", async () => {
    const uuids = Object.entries(world).flatMap(([kind, all]) => all.map(({ _id }) => `${kind}.${_id}`));
    const documents = uuids.filter((uuid) => !uuid.startsWith("Setting"));
    expect(await gm.evaluate((all) => all.filter((uuid) => !fromUuidSync(uuid)), documents)).toEqual([]);
    for (const uuid of [...documents.filter((id) => /^(Actor|Item)/.test(id)), inCellar("Guard")]) {
      await (await openSheet(gm, uuid)).waitFor();
      await closeWindows(gm);
    }
    for (const { _id } of world.ChatMessage.filter(({ type }) => type !== "request"))
      await gm.locator(`#chat [data-message-id="${_id}"] .terminals`).first().waitFor({ state: "attached" });

    const guard = inCellar("Guard");
    // 6 damage through a vest of 3, on a torso of 20.
    expect([await stat(guard, "body.torso.value"), await stat(inCellar("Twin"), "body.torso.value")]).toEqual([17, 20]);
    expect(await itemStat(guard, "tactical-vest", "durability")).toEqual({ value: 2, max: 3 });
    expect(await itemStat(guard, "revolver", "loaded")).toEqual({ value: 3, max: 6 });
    expect(await stat(actor("Bo"), "fear.name")).toBeTruthy();
    expect(await stat(actor("Bo"), "sanity.value")).toBe(5);
  });

  test("the request that waited for a GM is applied once", async () => {
    expect(await stat(actor("Ada"), "body.leftArm")).toEqual({ value: 8, max: 10 });
  });

  test.runIf(isFirst)("home-made things work as they did, and what waited on them is carried out", async () => {
    // The hazard, which was answered last, takes 3.
    await expect.poll(() => stat(actor("Cy"), "sanity.value")).toBe(7);
    const found = await gm.evaluate(() => {
      const { system, items } = game.actors.getName("Cy");
      const { outcome, hindrance } = game.messages.get("Blow000000000000").system.facts.victims[0];
      return {
        leg: system.body.leftLeg.value,
        adrenaline: system.adrenaline.value,
        items: items.map(({ name }) => name).sort(),
        rushes: items.getName("Rush").system.uses.value,
        radius: items.getName("Mind").system.powers[0].radius,
        blow: [outcome, hindrance.length],
      };
    });
    // 3d4 off a total of 12 always misses a 10. The acid costs 1 adrenaline, and the rush gives 3.
    const items = ["Lamp", "Mind", "Rush", "Slime"];
    expect(found).toEqual({ leg: 8, adrenaline: 4, items, rushes: 1, radius: 60, blow: ["miss", 3] });
    expect([await stat(actor("Cy"), "light"), await stat(inCellar("Twin"), "light")]).toEqual([45, 35]);
  });

  test("the waiting dodge is answered, and the stream fires on in the next round", async () => {
    await fixDice(bo, [], { rest: "min" });
    const answered = await call(bo, "dodge", card("attack", "waiting").uuid);
    expect(answered.state).toBe("applied");
    // The rifle's d6 showed 6 before the world was saved.
    expect(await stat(actor("Bo"), "body.torso.value")).toBe(14);

    const loaded = () => itemStat(actor("Ada"), "assault-rifle", "loaded.value");
    const before = await loaded();
    await gm.evaluate(async () => {
      await game.combat.nextRound();
      await game.combat.nextTurn();
    });
    await expect.poll(loaded).toBe(before - 5);
  });

  test("an old card is undone, and one that was undone stays so", async () => {
    const guard = inCellar("Guard");
    expect((await press(gm, card("damage", "applied"), "Undo")).state).toBe("undone");
    expect(await stat(guard, "body.torso.value")).toBe(20);
    expect(await itemStat(guard, "tactical-vest", "durability.value")).toBe(3);
    expect((await call(gm, "undo", card("damage", "undone").uuid)).state).toBe("refused");
    expect(await stat(guard, "body.leftLeg.value")).toBe(12);
  });

  const ward = named(world.Scene, "Ward");
  test.runIf(ward)("parts, powers, conditions, containers and terminals are as they were left", async () => {
    const thing = `Scene.${ward._id}.Token.${named(ward.tokens, "Thing")._id}.${actor("Thing")}`;
    // Fire is halved, and the weak spot doubles it: 7 and 6 came to 13 in all.
    expect(await stat(thing, "addedParts.sac")).toMatchObject({ name: "Sac", value: 7, weak: true });
    const first = world.ChatMessage.find(({ system }) => system.history?.some(({ impact }) => impact.amount === 7));
    await call(gm, "undo", `ChatMessage.${first._id}`);
    expect(await stat(thing, "body.sac.value")).toBe(14);
    const left = await gm.evaluate((uuid) => {
      const { statuses, items } = fromUuidSync(uuid);
      const { locked } = game.actors.getName("Locker").system;
      const { files } = game.journal.getName("Machines").pages.getName("Desk").system;
      return [statuses.has("poisoned"), items.getName("Bursts").system.powers[0].radius, locked, files.length];
    }, thing);
    expect(left).toEqual([true, 10, true, 4]);
  });

  test("the Terror Town run and the dive go on", async () => {
    await fixDice(gm, [], { rest: "min" });
    await (await openSheet(gm, actor("Sam"))).locator("[data-command=explore]").click();
    await expect.poll(() => stat(actor("Sam"), "run")).toMatchObject({ turn: 2, keys: 2 });

    const tunnel = await openSheet(bo, actor("Tunnel"));
    await tunnel.getByRole("article", { name: "Bo" }).getByRole("button", { name: "Hold still" }).click();
    await expect.poll(() => stat(actor("Tunnel"), "dive.round")).toBe(2);
  });
});
