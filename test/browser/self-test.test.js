import { beforeAll, describe, expect, test } from "vitest";
import { violationsIn } from "../support/axe.js";
import manifest from "../../system.json" with { type: "json" };
import { caughtUp, fixDice, openTab, openTable, ready, setSetting } from "../support/index.js";
import { writerStarted } from "../support/saved-world.js";

async function start(page) {
  await openTab(page, "settings");
  await page.getByRole("button", { name: "Open the self-test" }).dispatchEvent("click");
  const window = page.locator("#terminals-self-test");
  await window.getByRole("button", { name: "Run the self-test" }).click();
  await window.getByText("Running…").or(window.getByText("Skipped").first()).waitFor();
  return window;
}

const run = async (page) =>
  (await start(page)).getByRole("textbox", { name: "Report" }).inputValue({ timeout: 90_000 });
const linesOf = (report, state) => report.split("\n").filter((line) => line.startsWith(`[${state}]`));

async function contentsOf(page) {
  await caughtUp(page);
  return page.evaluate(() =>
    JSON.stringify(
      [game.actors, game.items, game.scenes, game.messages, game.combats, game.journal].map((all) => all.toObject()),
    ),
  );
}

describe.each([13, 14])("the self-test, as v%i", (generation) => {
  let table, gm, player, before;

  beforeAll(async () => {
    table = await openTable({ generation, empty: true });
    [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1", { noCanvas: true })]);
    await writerStarted(gm);
    await gm.evaluate(async () => {
      await Actor.create({ name: "Self-test: shooter", type: "character" });
      await ChatMessage.create({ content: "A message of the table's own." });
    });
    before = await contentsOf(gm);
    await player.getByText("A message of the table's own.").waitFor();
  });

  test("passes on the lowest dice, shows a player nothing, and leaves the world as it was", async () => {
    await player.evaluate(() => {
      globalThis.seen = [];
      const note = (changes) => seen.push(...changes.flatMap(({ addedNodes }) => [...addedNodes]));
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    await fixDice(gm, [], { rest: "min" });
    const report = await run(gm);
    expect(report).toContain("All 23 steps passed.");
    expect(linesOf(report, "Passed")).toHaveLength(23);
    expect(report).toContain(`Terminals ${manifest.version}, data format`);
    expect(report).toMatch(new RegExp(`Foundry API ${generation}\\.\\d+.*\nBrowser: .*Chrome.*\nActive modules: none`));
    expect(await contentsOf(player)).toBe(before);
    const shown = () => seen.filter((node) => node.matches?.("[data-message-id], .notification")).length;
    expect(await player.evaluate(shown)).toBe(0);
    expect(await violationsIn(gm, "#terminals-self-test .window-content")).toEqual([]);
  });

  test("passes on the highest dice, with blind rolls and every setting changed", async () => {
    await fixDice(gm, [], { rest: "max" });
    await gm.evaluate(async () => {
      for (const { namespace, key, type } of game.settings.settings.values())
        if (namespace === "terminals" && type === Boolean)
          await game.settings.set(namespace, key, !game.settings.get(namespace, key));
      const [key, mode] = game.release.generation < 14 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
      await game.settings.set("core", key, mode);
    });
    await setSetting(gm, "counting", "shooter");
    await setSetting(gm, "attributeCap", 1);
    await setSetting(gm, "houseNumbers", { sanity: 1, adrenaline: 0 });
    expect(await run(gm)).toContain("All 23 steps passed.");
    expect(await contentsOf(gm)).toBe(before);
  });

  if (generation === 13)
    test("names each thing that is broken, and still cleans up", async () => {
      await gm.evaluate(() => {
        game.packs.get("terminals.equipment").getDocuments = async () => [];
        Hooks.on("preCreateItem", ({ type }) => type !== "melee");
        Hooks.on("terminals.preDamage", () => false);
        Hooks.on("preCreateChatMessage", (message) => {
          if (message.system.kind === "reload") message.updateSource({ "system.kind": "unheardOf" });
        });
      });
      const report = await run(gm);
      expect(report).toContain("6 of 23 steps failed.");
      expect(report).toMatch(/\[Failed] Every compendium opens\n {4}equipment: documents.length is 0/);
      expect(report).toContain("[Failed] Every sheet is drawn\n    melee: sheet was not created.");
      expect(report).toContain("dodged and applied\n    body.torso.value is 50, and should be 47.");
      expect(report).toContain("[Failed] A reload swaps the magazine");
      expect(linesOf(report, "Skipped")).toHaveLength(3);
      expect(await contentsOf(gm)).toBe(before);
    });

  if (generation === 13)
    test("what a reload in mid-run leaves behind is removed at the next load", async () => {
      // The run stops at its last step, with all that it made still there.
      await gm.evaluate(() => void (ChatMessage.deleteDocuments = () => new Promise(() => {})));
      await start(gm);
      await player.waitForFunction(() => game.messages.some(({ type }) => type === "card"), null, { polling: 50 });
      await ready(await gm.reload().then(() => gm));
      await expect.poll(() => contentsOf(player)).toBe(before);
    });

  if (generation === 14)
    test("a feature that could not start is reported", async () => {
      // The system is imported second, so that this hook runs before its own.
      const body = `Hooks.once("init", () => { game.keybindings.register = () => { throw new Error("no keys"); }; });
        await import("./terminals.js?itself");`;
      await gm.route("**/terminals.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
      await gm.reload();
      await writerStarted(await ready(gm));
      expect(table.takeErrors().join()).toContain("no keys");
      expect(await run(gm)).toMatch(/\[Failed] Every feature has started\n.*party panel: no keys/s);
    });

  if (generation === 14)
    test("a second GM is told where to run it, and nothing is made", async () => {
      const report = await run(await table.seat("gm2", { noCanvas: true }));
      const name = await gm.evaluate(() => game.user.name);
      expect(report).toContain(`[Failed] This tab applies results\n    Results are applied by one tab of ${name}.`);
      expect(await contentsOf(gm)).toBe(before);
    });
});
