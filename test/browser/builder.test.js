import { beforeAll, describe, expect, it } from "vitest";
import { violationsIn } from "../support/axe.js";
import {
  blankCharacter,
  buildCharacter,
  expectValue,
  fillBuilder,
  finish,
  goTo,
  itemsHeld,
  keysHeld,
  noticeSaying,
  sheetAt,
  startBuilder,
} from "../support/characters.js";
import {
  button,
  caughtUp,
  closeWindows,
  makeScene,
  openSheet,
  openTable,
  ready,
  userId,
  valueAt,
} from "../support/index.js";
import { drop } from "../support/sheets.js";

const SCIENTIST = ["chemistry", "computer-science", "field-medic", "medical", "scientist", "scientists-med-kit"];
const role = (id) => `Compendium.terminals.roles.Item.${id.padEnd(16, "0")}`;

let table, gm, player;
beforeAll(async () => {
  table = await openTable({ empty: true, generation: 14 });
  [gm, player] = [await table.seat("gm"), await table.seat("player1")];
});

const status = (builder) => expect.poll(() => builder.getByRole("status").innerText());
const specialtiesOf = async (uuid) => (await itemsHeld(player, uuid)).filter(({ type }) => type === "specialty");

async function withSettings(settings, play) {
  const store = async (values) => {
    const replace = async ([key, value]) => {
      const before = game.settings.get("terminals", key);
      await game.settings.set("terminals", key, value);
      return [key, before];
    };
    const earlier = [];
    for (const entry of Object.entries(values)) earlier.push(await gm.evaluate(replace, entry));
    await caughtUp(player);
    return Object.fromEntries(earlier);
  };
  const earlier = await store(settings);
  await play().finally(() => store(earlier));
}

const dropOn = async (actor, uuid) => drop((await sheetAt(player, actor)).locator(".masthead"), uuid);

describe("a new character", () => {
  it("is an armed Agent, whose token takes the name and portrait", async () => {
    const { Recruit } = (await makeScene(gm, { tokens: [{ name: "Recruit", owner: "player1" }] })).tokens;
    const builder = await startBuilder(player, Recruit.actor);
    await fillBuilder(builder, { role: "Agent", choose: ["Shotgun"], name: "  <b>Ada</b> " });
    await builder.getByRole("radio", { name: "Gas mask" }).click();
    await finish(builder);

    const items = await itemsHeld(player, Recruit.actor);
    const all = (key) => items.filter(({ system }) => system.key === key).map(({ system }) => system);
    expect(items).toHaveLength(12);
    expect(all("shotgun")).toMatchObject([{ loaded: { value: 7 } }]);
    expect(all("shotgun-shells").map(({ rounds }) => rounds.value)).toEqual([7, 7]);
    expect(all("pistol")).toMatchObject([{ loaded: { value: 12 } }]);
    expect(all("pistol-magazine").map(({ rounds }) => rounds.value)).toEqual([12, 12]);
    expect([...all("ammo-vest"), ...all("night-vision-helmet")].map(({ equipped }) => equipped)).toEqual([true, true]);
    expect((await specialtiesOf(Recruit.actor)).map(({ name }) => name)).toEqual([
      "Strategy",
      "Stealth",
      "Martial arts",
    ]);
    await expectValue(player, Recruit.actor, "access").toBe("epsilon");
    await expectValue(player, Recruit.actor, "attributes").toMatchObject({ agility: 4, manpower: 4, willpower: 3 });
    const look = { name: "<b>Ada</b>", texture: { src: expect.stringContaining("gas-mask") } };
    expect(await valueAt(player, Recruit.actor, "prototypeToken")).toMatchObject(look);
    expect(await valueAt(player, Recruit.uuid, "_source")).toMatchObject(look);
  });

  it("shows the odds, flags an overspend, and loses nothing by going back or closing", async () => {
    const actor = await blankCharacter(gm);
    const builder = await startBuilder(player, actor);
    const scores = { Agility: 2, Manpower: 9 };
    await fillBuilder(builder, { role: "Archivist", scores, choose: ["Pepperbox", "Smell"], name: "Ida" });
    await goTo(builder, "attributes");
    // 2d4 against 3, 5, 7, 9 and 12 is 15, 10, 3, 0 and 0 in 16.
    expect(await builder.locator("[data-row=agility] .chance").allInnerTexts()).toEqual([
      "94%",
      "63%",
      "19%",
      "0%",
      "0%",
    ]);
    await button(builder, "Raise Charisma from 0").click();
    await status(builder).toContain("1 more than your 11 points");
    await button(builder, "Back").click();
    await builder.getByRole("radio", { name: "Agent" }).click();
    await builder.getByRole("radio", { name: "Archivist" }).click();
    await goTo(builder, "identity");
    await button(builder, "Finish").click();
    await noticeSaying(player, "1 more than your 11 points").waitFor();
    expect(await keysHeld(player, actor)).toEqual([]);

    await button(builder, "Lower Charisma from 1").click();
    await startBuilder(player, actor);
    await goTo(builder, "identity");
    await finish(builder);
    expect(await keysHeld(player, actor)).toContain("pepperbox");
    expect((await itemsHeld(player, actor)).find(({ type }) => type === "ability").system.sense).toBe("smell");
    expect(await valueAt(player, actor, "name")).toBe("Ida");
    await expectValue(player, actor, "attributes").toMatchObject({ agility: 2, manpower: 9, charisma: 0 });
  });

  it("stops at six specialties, makes what the summary showed on a double click, and merges a repeat", async () => {
    await withSettings({ extraSpecialties: true }, async () => {
      const actor = await blankCharacter(gm);
      const builder = await startBuilder(player, actor);
      const choose = ["Long Tongue", "Aim", "Reflex", "Memory", "Medical", "Stealth", "Tracking", "Chemistry"];
      await fillBuilder(builder, { role: "Anomalous Entity", choose });
      await status(builder).toContain("7 specialties, and the limit is 6");
      await goTo(builder, "choices");
      await builder.getByRole("checkbox", { name: "Chemistry" }).click();
      await button(builder, "Next").dblclick({ delay: 50 });
      await button(builder, "Finish").waitFor();
      const promised = await builder.locator(".file .row .chip").allInnerTexts();
      await button(builder, "Finish").dblclick();
      await builder.waitFor({ state: "detached" });
      expect((await specialtiesOf(actor)).map(({ name }) => name).sort()).toEqual(promised);
      expect(await itemsHeld(player, actor)).toHaveLength(9);

      // Aim, Reflex and Memory were the role's. Medical was the character's own, and is not given again.
      await dropOn(actor, role("scientist"));
      await player.locator(".question", { hasText: /loses for good.*Memory/ }).waitFor();
      await button(player.locator(".question"), "Change role").click();
      await expect.poll(() => keysHeld(player, actor)).toEqual([...SCIENTIST, "stealth", "tracking"]);
    });
  });

  it("can be random, within the house's points, cap and reloads", async () => {
    await withSettings({ attributeCap: 3, houseNumbers: { startingPoints: 17, startingReloads: 0 } }, async () => {
      const actor = await blankCharacter(gm);
      const builder = await startBuilder(player, actor);
      await button(builder, "Random").click();
      await finish(builder);
      expect(Object.values(await valueAt(player, actor, "system.attributes")).sort((a, b) => a - b)).toEqual([
        2, 3, 3, 3, 3, 3,
      ]);
      expect(await specialtiesOf(actor)).toHaveLength(3);
      expect((await itemsHeld(player, actor)).map(({ type }) => type)).not.toContain("ammunition");
    });
  });

  it.each([
    ["Recruit", true],
    ["Character actor", true],
    ["Character", false],
    ["Character (2)", false],
  ])("at random, %s keeps that name: %s", async (name, kept) => {
    const builder = await startBuilder(player, await blankCharacter(gm, { name }));
    await button(builder, "Random").click();
    expect((await builder.getByRole("textbox", { name: "Name" }).inputValue()) === name).toBe(kept);
  });

  it("is accessible on every step, in both themes", async () => {
    const builder = await startBuilder(player, await blankCharacter(gm));
    await builder.getByRole("radio", { name: "Archivist" }).click();
    for (const step of ["role", "attributes", "choices", "identity"]) {
      await goTo(builder, step);
      expect(await violationsIn(player, ".builder .window-content")).toEqual([]);
    }
  });
});

describe("roles", () => {
  it("offers a sixth that the GM wrote on its sheet, and refuses a wasted choice", async () => {
    const janitor = await gm.evaluate(async () => (await Item.create({ name: "Janitor", type: "role" })).uuid);
    const sheet = await openSheet(gm, janitor);
    await sheet.getByLabel("Access").selectOption("zeta");
    for (const label of ["Navigation", "Navigation", "Sniper", "Riot vest", "Tactical vest"]) {
      const lines = await sheet.locator("[data-grant]").count();
      await sheet.getByLabel("Add…").selectOption({ label });
      await sheet.locator(`[data-grant="${lines}"]`).waitFor();
    }
    await sheet.locator('[data-grant="1"]').getByLabel("Or…").selectOption({ label: "Tracking" });
    await sheet.getByText("One of").waitFor();
    await closeWindows(gm);

    const actor = await blankCharacter(gm);
    const builder = await startBuilder(player, actor);
    await fillBuilder(builder, { role: "Janitor" });
    await status(builder).toContain("Navigation is taken twice");
    await goTo(builder, "choices");
    await builder.getByRole("radio", { name: "Tracking" }).click();
    await goTo(builder, "identity");
    await finish(builder);
    const kit = ["ar2-magazine", "ar2-magazine", "janitor", "navigation", "riot-vest", "sniper", "tactical-vest"];
    expect(await keysHeld(player, actor)).toEqual([...kit, "tracking"]);
    await expectValue(player, actor, "access").toBe("zeta");
    await expectValue(player, actor, "worn").toMatchObject([{ name: "Riot vest" }]);
  });

  it("takes from a ready character only what the old role gave", async () => {
    const actor = await gm.evaluate(async (owner) => {
      const pack = game.packs.get("terminals.characters");
      const agent = await game.actors.importFromCompendium(pack, "readyAgent000000", { ownership: { [owner]: 3 } });
      await agent.createEmbeddedDocuments("Item", [{ name: "Lucky coin", type: "gear" }]);
      return agent.uuid;
    }, userId("player1"));
    await caughtUp(player);
    await dropOn(actor, role("archivist"));
    const builder = player.locator(".terminals.builder");
    await builder.getByRole("radio", { name: "Pepperbox" }).click();
    await finish(builder);
    const keys = await keysHeld(player, actor);
    expect(keys).toEqual(expect.arrayContaining(["archivist", "pepperbox", "lucky-coin"]));
    expect(keys).toHaveLength(10);

    await button(await sheetAt(player, actor, "Traits"), "Change role").click();
    await builder.getByRole("radio", { name: "Scientist" }).click();
    await finish(builder);
    expect(await keysHeld(player, actor)).toEqual([...SCIENTIST, "lucky-coin"].sort());
    expect(await valueAt(player, actor, "name")).toBe("Agent Okafor");
    await expectValue(player, actor, "attributes.agility").toBe(4);

    await dropOn(actor, role("scientist"));
    await noticeSaying(player, "already has the role Scientist").waitFor();
  });

  it("asks what to forget when a role's specialties do not fit", async () => {
    const items = ["Chess", "Darts", "Knots", "Poker"].map((name) => ({ name, type: "specialty" }));
    const actor = await blankCharacter(gm, { items });
    await dropOn(actor, role("scientist"));
    const builder = player.locator(".terminals.builder");
    await status(builder).toContain("7 specialties");
    await builder.getByRole("checkbox", { name: "Darts" }).click();
    await finish(builder);
    expect(await keysHeld(player, actor)).toEqual([...SCIENTIST, "chess", "knots", "poker"].sort());
  });

  it("swaps a seventh specialty for another, or declines it", async () => {
    const items = ["Chess", "Darts", "Knots"].map((name) => ({ name, type: "specialty" }));
    const actor = await blankCharacter(gm, { items });
    await buildCharacter(player, actor, { role: "Scientist" });
    for (const [answer, kept] of [
      ["Cancel", "chess"],
      ["Chess", "aim"],
    ]) {
      await dropOn(actor, "Compendium.terminals.specialties.Item.aim0000000000000");
      await button(player.locator(".question"), answer).click();
      await expect.poll(() => keysHeld(player, actor)).toEqual([...SCIENTIST, kept, "darts", "knots"].sort());
    }
  });
});

describe("with no GM online", () => {
  let actors;
  beforeAll(async () => {
    actors = [await blankCharacter(gm), await blankCharacter(gm)];
    await gm.close();
  });

  it("makes one character when two tabs finish at once", async () => {
    const [actor] = actors;
    let release;
    const twin = await table.seat("player1");
    const [first, second] = [await startBuilder(player, actor), await startBuilder(twin, actor)];
    await fillBuilder(first, { role: "Scientist", name: "First" });
    await fillBuilder(second, { role: "Test Subject", scores: { Charisma: 11 }, name: "Second" });

    // The second tab has passed its own checks, and its write is on the way, when the first finishes.
    await twin.exposeFunction("held", () => new Promise((resolve) => (release = resolve)));
    await twin.evaluate((id) => {
      const mine = fromUuidSync(id);
      const create = mine.createEmbeddedDocuments.bind(mine);
      mine.createEmbeddedDocuments = (...given) => held().then(() => create(...given));
    }, actor);
    await button(second, "Finish").click();
    await expect.poll(() => release).toBeDefined();
    await finish(first);
    release();
    await noticeSaying(twin, "given a role somewhere else").waitFor();
    await twin.close();
    expect(await keysHeld(player, actor)).toEqual(SCIENTIST);
    expect(await valueAt(player, actor, "name")).toBe("First");
    await expectValue(player, actor, "attributes.charisma").toBe(0);
  });

  it("completes a build that a reload cut short", async () => {
    const [, actor] = actors;
    const builder = await startBuilder(player, actor);
    await fillBuilder(builder, { role: "Scientist", name: "Rao" });
    await player.evaluate((id) => void (fromUuidSync(id).update = () => new Promise(() => {})), actor);
    await button(builder, "Finish").click();
    await expect.poll(() => keysHeld(player, actor)).toEqual(SCIENTIST);
    expect(await valueAt(player, actor, "name")).toBe("Recruit");
    await player.reload();
    await ready(player);
    await expectValue(player, actor, "attributes.agility").toBe(4);
    expect(await valueAt(player, actor, "name")).toBe("Rao");
    expect(await keysHeld(player, actor)).toEqual(SCIENTIST);
  });
});
