import { beforeAll, describe, expect, test } from "vitest";
import { Library } from "../../scripts/build/packs/library.ts";
import { caughtUp, openTab, openTable, userId } from "../support/index.js";

const { sources } = new Library();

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
});
