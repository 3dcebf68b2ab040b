import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { call, closeWindows, fixDice, itemOf, openSheet, openTable, ready, valueOf } from "../support/index.js";
import { scratchFolder, writerStarted, writeWorld } from "../support/saved-world.js";

const world = JSON.parse(readFileSync("test/fixtures/world-1.json", "utf8"));
const actor = (wanted) => `Actor.${world.Actor.find(({ name }) => name === wanted)._id}`;

describe.each([13, 14])("a file exported in mid-play, as v%i", (generation) => {
  let data, table, gm;

  /** Read from the link and not from a download, since Chromium drops all but ten downloads a second. */
  const exported = (uuid) =>
    gm.evaluate(async (id) => {
      const { promise, resolve } = Promise.withResolvers();
      const read = (event) => {
        event.preventDefault();
        resolve(fetch(event.destination.url));
      };
      navigation.addEventListener("navigate", read, { once: true });
      fromUuidSync(id).exportToJSON();
      return (await promise).json();
    }, uuid);

  /** As in Foundry, a file is imported over a new document of its type. */
  const imported = (kind, file) =>
    gm.evaluate(
      async ([name, source]) => {
        const blank = await getDocumentClass(name).create({ name: "Blank", type: source.type });
        return (await blank.importFromJSON(JSON.stringify(source))).uuid;
      },
      [kind, file],
    );
  const copyOf = async (uuid) => imported(uuid.split(".").at(-2), await exported(uuid));

  const essence = (uuid) =>
    gm.evaluate((id) => {
      const pick = ({ name, type, img, system, items = [] }) => ({ name, type, img, system, items: items.map(pick) });
      return pick(fromUuidSync(id).toObject());
    }, uuid);

  beforeAll(async () => {
    data = await writeWorld(await scratchFolder(), world);
    table = await openTable({ generation, data });
    gm = await table.seat("gm", { noCanvas: true });
    await writerStarted(gm);
  });
  afterAll(async () => {
    await table.close();
    await rm(data, { recursive: true });
  });

  test("an actor or item of every type imports whole", async () => {
    const originals = await gm.evaluate(() => {
      const items = [...game.items, ...game.actors.contents.flatMap(({ items }) => items.contents)];
      const oneOfEach = new Map(items.map((item) => [item.type, item]));
      return [...game.actors, ...oneOfEach.values()].map(({ uuid }) => uuid);
    });
    expect(originals).toHaveLength(5 + 8);
    for (const uuid of originals) expect(await essence(await copyOf(uuid))).toEqual(await essence(uuid));
  });

  test("the copy of a shooter has no stream, and fires its own gun", async () => {
    const [original, copy] = [actor("Ada"), await copyOf(actor("Ada"))];
    const [theirs, own] = [await itemOf(gm, original, "assault-rifle"), await itemOf(gm, copy, "assault-rifle")];
    const rounds = await valueOf(gm, theirs, "system.loaded.value");
    await expect(call(gm, "continueStream", copy)).rejects.toThrow(/stream/);
    await expect.poll(() => gm.evaluate((id) => [...fromUuidSync(id).statuses], copy)).toEqual([]);

    await fixDice(gm, [], { rest: "min" });
    await call(gm, "attack", { attacker: copy, target: actor("Guard"), weapon: own, distance: 20, mode: "single" });
    expect(await valueOf(gm, own, "system.loaded.value")).toBe(rounds - 1);
    expect(await valueOf(gm, theirs, "system.loaded.value")).toBe(rounds);
    expect(await valueOf(gm, original, "system.stream.weapon")).toBe(theirs);
    const { entries } = await call(gm, "damage", copy, { part: "head", amount: 99 });
    expect(entries.map(({ type }) => type).filter((type) => /^(down|streamEnded)/.test(type))).toEqual(["down"]);
  });

  test("the copy of a tunnel cannot undo the original's round", async () => {
    const undoable = async (uuid) => {
      const count = await (await openSheet(gm, uuid)).locator("[data-command=undo]:enabled").count();
      await closeWindows(gm);
      return count;
    };
    expect([await undoable(actor("Tunnel")), await undoable(await copyOf(actor("Tunnel")))]).toEqual([1, 0]);
  });

  test("an item that came inside its actor with no key keeps the one it was given when it is renamed", async () => {
    const items = [{ name: "Old lamp", type: "gear" }];
    const copy = await imported("Actor", { ...(await exported(actor("Bo"))), items });
    const lamp = await itemOf(gm, copy, "old-lamp");
    await gm.evaluate((id) => fromUuidSync(id).update({ name: "New lamp" }).then(Boolean), lamp);
    expect(await valueOf(gm, lamp, "system.key")).toBe("old-lamp");
  });

  test("a build that was cut short in another world is finished in this one", async () => {
    const file = await exported(actor("Bo"));
    const unfinished = { user: "someoneElsewhere", remove: [file.items[0]._id], person: null };
    const role = { ...world.Item.find(({ type }) => type === "role"), flags: { terminals: { unfinished } } };
    const copy = await imported("Actor", { ...file, items: [...file.items, role] });
    await gm.reload();
    await ready(gm);
    const held = () =>
      gm.evaluate(
        (id) => fromUuidSync(id).items.map(({ name, flags }) => [name, flags.terminals?.unfinished ?? null]),
        copy,
      );
    await expect.poll(held).toEqual([
      ["Strategy", null],
      [role.name, null],
    ]);
    expect((await essence(actor("Bo"))).items).toHaveLength(2);
  });
});
