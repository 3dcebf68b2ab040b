import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeRelease } from "../../scripts/build/release.ts";
import {
  beginCombat,
  call,
  cardOn,
  drained,
  fixDice,
  itemOf,
  makeScene,
  openSheet,
  openTable,
  ready,
  update,
  valueOf,
} from "../support/index.js";
import { scratchFolder } from "../support/saved-world.js";

// A v14 world on the system as it is shipped: the release zip, unpacked into an empty folder.
let folder, gm, player;

beforeAll(async () => {
  folder = await scratchFolder();
  const { files } = await writeRelease("dist", folder, new URL("https://example.com/terminals/"));
  const system = join(folder, "terminals");
  for (const [path, bytes] of Object.entries(unzipSync(await readFile(files.zip)))) {
    await mkdir(dirname(join(system, path)), { recursive: true });
    await writeFile(join(system, path), bytes);
  }
  const table = await openTable({ generation: 14, empty: true, system });
  [gm, player] = await Promise.all(["gm", "player1"].map((seat) => table.seat(seat, { noCanvas: true })));
});

afterAll(() => rm(folder, { recursive: true, force: true }));

async function reload(page) {
  await page.reload();
  await ready(page);
}

test("every pack opens with all its pictures, and a player is shown only theirs", async () => {
  const survey = async () => {
    const packs = game.packs.filter(({ visible }) => visible);
    const contents = await Promise.all(packs.map((pack) => pack.getDocuments()));
    const text = JSON.stringify(contents.flat().map((entry) => entry.toObject()));
    const pictures = [...new Set(text.match(/systems\/terminals\/[\w/.-]+\.svg/g))];
    const answers = await Promise.all(pictures.map((path) => fetch(path, { method: "HEAD" })));
    return {
      names: packs.map(({ metadata }) => metadata.name),
      empty: contents.filter(({ length }) => length === 0).length,
      pictures: pictures.length,
      missing: answers.filter(({ ok }) => !ok).map(({ url }) => url),
    };
  };
  const [all, theirs] = [await gm.evaluate(survey), await player.evaluate(survey)];
  const { packs } = JSON.parse(await readFile("system.json", "utf8"));
  expect(all.names).toEqual(packs.map(({ name }) => name));
  expect([all.empty, all.missing]).toEqual([0, []]);
  expect(all.pictures).toBeGreaterThan(50);
  expect(theirs.names).toContain("equipment");
  expect(theirs.names.filter((name) => ["enemies", "adventures"].includes(name))).toEqual([]);
});

test("of two tokens from the packs, a creature's twin is unhurt and a character's agrees", async () => {
  await makeScene(gm);
  const lost = await gm.evaluate(async () => {
    const { damage, settled } = game.terminals;
    const wound = async (pack, key) => {
      const source = (await game.packs.get(pack).getDocuments()).find(({ name }) => name.includes(key));
      const actor = await Actor.create(game.actors.fromCompendium(source, { clearFolder: true }));
      const placed = await Promise.all([100, 300].map(async (x) => (await actor.getTokenDocument({ x })).toObject()));
      const tokens = await game.scenes.active.createEmbeddedDocuments("Token", placed);
      await settled(await damage(tokens[0], { part: "torso", amount: 3, ignoreArmor: true }));
      return [...tokens.map((token) => token.actor), actor].map(
        ({ system }) => system.body.torso.max - system.body.torso.value,
      );
    };
    return [await wound("terminals.enemies", "Security guard"), await wound("terminals.characters", "Agent")];
  });
  expect(lost).toEqual([
    [3, 0, 0],
    [3, 3, 3],
  ]);
});

test("a stream of 7 rounds, redirected, fires 5 and then 2; and its cards outlive what they speak of", async () => {
  const { tokens } = await makeScene(gm, {
    tokens: [
      {
        name: "Ada",
        owner: "player1",
        at: [2, 2],
        items: ["sub-machine-gun", "pistol-magazine"],
        system: { attributes: { agility: 2 } },
      },
      { name: "One", at: [4, 2] },
      { name: "Two", at: [4, 5] },
    ],
  });
  const weapon = await itemOf(gm, tokens.Ada.actor, "sub-machine-gun");
  const fireAt = (name) => call(player, "attack", { attacker: tokens.Ada.uuid, weapon, target: tokens[name].uuid });
  const nextRound = () =>
    gm.evaluate(() => game.combats.contents[0].nextRound().then(() => {})).then(() => drained(gm));
  await fixDice(player, [], { rest: "max" });
  await beginCombat(gm, ["Ada", "One", "Two"]);
  await update(gm, weapon, { "system.loaded.value": 7 });
  const first = await fireAt("One");
  await nextRound();
  const second = await fireAt("Two");
  expect([first.facts.rounds, second.facts.rounds, await valueOf(gm, weapon, "system.loaded.value")]).toEqual([
    5, 2, 0,
  ]);
  expect(second.entries).toContainEqual(expect.objectContaining({ type: "streamEnded", reason: "dry" }));

  await call(player, "reload", weapon);
  await fireAt("One");
  await gm.evaluate(
    async ([token, actor]) => {
      await fromUuidSync(token).delete();
      await game.actors.getName("One").delete();
      await fromUuidSync(actor).itemTypes.ammunition[0].delete();
    },
    [tokens.One.uuid, tokens.Ada.actor],
  );
  await Promise.all([reload(gm), reload(player)]);
  await drained(gm);
  await nextRound();
  expect(await valueOf(player, tokens.Ada.actor, "system.stream")).toBeNull();
  expect(await (await openSheet(player, tokens.Ada.actor)).innerText()).toContain("Sub-machine gun");
  await expect.poll(async () => (await cardOn(player, first)).innerText()).toContain("One, Torso");
  await expect
    .poll(() => player.locator("#combat .combatant").allTextContents())
    .toContainEqual(expect.stringContaining("Ada"));
});

test("a toggled status and a deleted effect stay so after a reload", async () => {
  const uuid = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Cy", type: "character", effects: [{ name: "Dazed" }] });
    await actor.effects.getName("Dazed").delete();
    await actor.toggleStatusEffect("dead");
    return actor.uuid;
  });
  await reload(gm);
  await drained(gm);
  expect(await gm.evaluate((id) => fromUuidSync(id).effects.map(({ statuses }) => [...statuses]), uuid)).toEqual([
    ["dead"],
  ]);
});
