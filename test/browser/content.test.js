import { beforeAll, describe, expect, test } from "vitest";
import { Library } from "../../scripts/build/packs/library.ts";
import { caughtUp, clickToken, fixDice, openTab, openTable, targetToken, userId } from "../support/index.js";

const { sources } = new Library();

const runMacro = (page, name) =>
  page.evaluate(async (wanted) => {
    const macros = await game.packs.get("terminals.macros").getDocuments();
    await macros.find((macro) => macro.name === wanted).execute();
  }, name);

/** A token's hit points on one part, and one gauge of one of its items. */
const stateOf = (page, query) =>
  page.evaluate(({ name, part, item, gauge }) => {
    const { actor } = game.scenes.active.tokens.getName(name);
    return [actor.system.body[part].value, actor.items.getName(item).system[gauge].value];
  }, query);

describe.each([13, 14])("the packs in an empty world, as v%i", (generation) => {
  let gm, player;

  beforeAll(async () => {
    const table = await openTable({ generation, empty: true });
    [gm, player] = [await table.seat("gm"), await table.seat("player1")];
    await gm.evaluate(async (owner) => {
      const [adventure] = await game.packs.get("terminals.adventures").getDocuments();
      await adventure.import();
      await game.actors.getName("Agent Okafor").update({ ownership: { [owner]: 3 } });
      await game.scenes.getName("Sublevel Nine").activate();
    }, userId("player1"));
    await caughtUp(gm, player);
  });

  test("every source loads as a document", async () => {
    const loaded = await gm.evaluate(async () => {
      const packs = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
      return packs.flat().map(({ id }) => id);
    });
    const written = sources.filter(({ listed, kind }) => listed && kind !== "Folder").map(({ id }) => id);
    expect(loaded.sort()).toEqual(written.sort());
  });

  test("a player is shown neither the enemies nor the GM's guide", async () => {
    await openTab(player, "compendium");
    await player.getByText("Ready characters").waitFor();
    expect(await player.getByText("Enemies", { exact: true }).count()).toBe(0);
    const journals = await player.evaluate(() => game.journal.filter((entry) => entry.visible).map(({ name }) => name));
    expect(journals).toEqual(["Players' briefing"]);
  });

  test("every link in the guide and the rules opens a document", async () => {
    const links = await gm.evaluate(async () => {
      const entries = [...game.journal, ...(await game.packs.get("terminals.rules").getDocuments())];
      const text = entries.flatMap(({ pages }) => pages.map((page) => page.text.content)).join("");
      const uuids = Array.from(text.matchAll(/@UUID\[(.*?)\]/g), ([, uuid]) => uuid);
      return Promise.all(uuids.map(async (uuid) => ({ uuid, found: Boolean(await fromUuid(uuid)) })));
    });
    expect(links.length).toBeGreaterThan(100);
    expect(links.filter(({ found }) => !found)).toEqual([]);
  });

  test("the Agent makes the first check and fires the first shot, by macro", async () => {
    const agent = () => stateOf(gm, { name: "Agent Okafor", part: "head", item: "Assault rifle", gauge: "loaded" });
    const guard = (name) => stateOf(gm, { name, part: "torso", item: "Tactical vest", gauge: "durability" });
    await clickToken(player, "Agent Okafor");
    await fixDice(player, [], { rest: "max" });
    await fixDice(gm, [], { rest: "min" });

    await runMacro(player, "Perception check");
    expect(await player.evaluate(() => game.messages.contents.at(-1).rolls[0].formula)).toMatch(/^2d4/);

    await runMacro(player, "Attack the target");
    await player.getByText("Select your token and target another first.").waitFor();
    await targetToken(player, "Security guard");
    await runMacro(player, "Attack the target");
    // The rifle's 6, less the vest's 3.
    await expect.poll(() => guard("Security guard")).toEqual([17, 2]);
    expect(await guard("Canteen guard")).toEqual([20, 3]);
    await expect.poll(agent).toEqual([12, 19]);

    await caughtUp(player);
    await runMacro(player, "Reload");
    await expect.poll(agent).toEqual([12, 20]);

    await gm.evaluate(() => game.actors.getName("Agent Okafor").update({ "system.adrenaline.value": 0 }));
    await clickToken(gm, "Agent Okafor");
    await runMacro(gm, "Cranial damage");
    await expect.poll(agent).toEqual([11, 20]);
    await runMacro(gm, "Rest");
    await expect.poll(() => gm.evaluate(() => game.actors.getName("Agent Okafor").system.adrenaline.value)).toBe(2);
  });
});
