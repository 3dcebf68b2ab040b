// What a person did in a window is never lost. screens.test.js tries a click and a bad number on every window.
import { readFile } from "node:fs/promises";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import {
  button,
  caughtUp,
  clickAttack,
  fixDice,
  makeScene,
  openSheet,
  openTable,
  resultOf,
  setSetting,
  update,
} from "../support/index.js";
import {
  clearScreens,
  dialog,
  drop,
  expectNotice,
  expectStored,
  expectText,
  itemNames,
  makeActor,
  openOn,
  packed,
  row,
  source,
  type,
} from "../support/sheets.js";

let gm, player;
const field = (sheet, path) => sheet.locator(`[name="system.${path}"]`);
const makeItem = (data) => gm.evaluate(async (given) => (await Item.create(given)).uuid, data);

/** Holds a button down while something else happens, and then lets go where the mouse is. */
async function pressDuring(target, meanwhile) {
  const page = target.page();
  await target.hover();
  await page.mouse.down();
  await meanwhile();
  await page.waitForTimeout(100);
  await page.mouse.up();
}

beforeAll(async () => {
  const table = await openTable({ empty: true });
  [gm, player] = [await table.seat("gm"), await table.seat("player1", { noCanvas: true })];
});
afterEach(() => clearScreens(gm, player));

describe("a click lands", () => {
  test("just after typing, and its roll uses what was typed", async () => {
    const sheet = await openSheet(player, await makeActor(gm));
    await field(sheet, "attributes.agility").fill("5");
    await pressDuring(button(sheet, /^Agility/), () => {});
    await expectText(player.locator(".roll-dialog .modifiers")).toMatch("Agility 5d4");
  });

  test("though another seat's change moves its button", async () => {
    const uuid = await makeActor(gm);
    const sheet = await openSheet(player, uuid);
    const unarmed = button(sheet, "Attack: Unarmed");
    const before = await unarmed.boundingBox();
    const guns = ["A", "B"].map((name) => ({ name, type: "firearm" }));
    await pressDuring(unarmed, () => update(gm, uuid, { items: guns }, player));
    await expectText(player.locator(".roll-dialog .window-title")).toBe("Ada: Unarmed");
    await expect.poll(async () => (await unarmed.boundingBox()).y).toBeGreaterThan(before.y + before.height);
  });
});

describe("what is shown is what is used", () => {
  test("a check stays open, with no odds, until its numbers can be used", async () => {
    const sheet = await openSheet(player, await makeActor(gm, { system: { attributes: { agility: 1 } } }));
    await button(sheet, /^Agility/).click();
    const check = player.locator(".roll-dialog");
    await check.getByLabel("Target number").fill("7.5");
    await check.getByLabel("Adrenaline").fill("3");
    await button(check, "Roll").click();
    await expectText(check.locator("output")).toMatch(/“7.5” is not a whole number[^]*must be from 0 to 2, not 3/);
    expect([await check.locator("[aria-invalid]").count(), await check.locator(".odds").count()]).toEqual([2, 0]);
    await check.getByLabel("Target number").fill("7");
    await check.getByLabel("Adrenaline").fill("1");
    // Three of the sixteen rolls of 2d4 reach 7.
    await expectText(check.locator(".odds")).toMatch("18.8%");
    await resultOf(player, () => button(check, "Roll").click());
    const facts = await player.evaluate(
      () => game.messages.contents.findLast(({ type }) => type === "check").system.facts,
    );
    expect(facts).toMatchObject({ targetNumber: 7, roll: { faces: { length: 2 } } });
  });

  test("an attack follows the tokens and the dark, and the forecast says when it is out of date", async () => {
    const cast = [
      { name: "Ada", owner: "player1", at: [1, 1], items: ["pistol"] },
      { name: "Guard", at: [4, 1] },
    ];
    const { tokens, scene } = await makeScene(gm, { tokens: cast });
    await update(gm, scene, { "environment.darknessLevel": 1 }, player);
    const attack = await clickAttack(player, tokens.Ada.actor, "Pistol");
    await attack.getByLabel("Target").selectOption({ index: 1 });
    await expectText(attack.locator(".verdict")).toMatch(/^15 ft/);
    expect(await attack.getByLabel("Darkness", { exact: true }).isChecked()).toBe(true);

    await gm.waitForFunction((uuid) => canvas.ready && canvas.scene.uuid === uuid, scene);
    await gm.evaluate(() => game.terminals.forecast().then(Boolean));
    const forecast = gm.locator(".forecast");
    await expectText(forecast.locator("output.status")).toMatch("The party wins");
    await update(gm, tokens.Guard.uuid, { x: 600 });
    await expectText(attack.locator(".verdict")).toMatch(/^25 ft/);
    await expectText(forecast.locator("output.status")).toMatch("Out of date");
    await gm.evaluate(async (uuid) => {
      await canvas.scene.createEmbeddedDocuments("Token", [{ ...fromUuidSync(uuid).toObject(), name: "Late", y: 300 }]);
    }, tokens.Guard.uuid);
    await forecast.getByRole("checkbox", { name: "Late" }).waitFor();
  });
});

describe("a number is read as meant, or refused by name", () => {
  test("a value and its maximum can be typed in either order", async () => {
    const uuid = await makeItem({ name: "Musket", type: "firearm" });
    const sheet = await openSheet(gm, uuid);
    await field(sheet, "loaded.value").selectText();
    for (const key of ["2", "0", "Tab", "3", "0", "Tab"]) await gm.keyboard.press(key, { delay: 30 });
    await type(field(sheet, "range.min"), "40");
    await expectNotice(gm).toMatch("Minimum range (ft): 40 is more than its maximum of 25");
    await type(field(sheet, "range.max"), "1,000");
    await type(field(sheet, "range.max"), "30");
    await expectNotice(gm).toMatch("30 is less than the minimum of 40");
    await expectStored(gm, uuid, ({ system }) => system).toMatchObject({
      loaded: { value: 20, max: 30 },
      range: { min: 40, max: 1000 },
    });

    const ability = await makeItem({ name: "Howl", type: "ability" });
    await type(field(await openSheet(gm, ability), "uses.max"), "2");
    await expectStored(gm, ability, ({ system }) => system.uses).toEqual({ value: 2, max: 2 });
  });

  test("in a setting and in an imported file", async () => {
    for (const cap of [4, -2, 2.5]) await setSetting(gm, "attributeCap", cap);
    await expectNotice(gm).toMatch(/Highest score.*from 0 to 30, not -2/);
    await expectNotice(gm).toMatch(/Highest score.*“2.5” is not a whole number/);
    expect(await gm.evaluate(() => game.settings.get("terminals", "attributeCap"))).toBe(4);

    const uuid = await makeActor(gm);
    const file = JSON.stringify({ name: "Bo", type: "character", system: { attributes: { agility: 99 } } });
    const importing = gm.evaluate(([id, json]) => fromUuidSync(id).importFromJSON(json), [uuid, file]);
    await expect(importing).rejects.toThrow("Agility must be from 0 to 30, not 99");
    expect((await source(gm, uuid)).name).toBe("Ada");
  });
});

describe("nothing is destroyed without a question", () => {
  test("an ability comes once, and goes with what it brought", async () => {
    const uuid = await makeActor(gm, { items: ["knife"] });
    const sheet = await openOn(player, uuid, "Traits");
    const tongue = "Compendium.terminals.roles.Item.longTongue000000";
    await drop(sheet.locator(".masthead"), tongue);
    await expectStored(gm, uuid, ({ items }) => items).toHaveLength(3);
    await drop(sheet.locator(".masthead"), tongue);
    await expectNotice(player).toMatch("already has Long Tongue");
    await row(sheet, "Long Tongue").locator(".title").click();
    await button(sheet, "Delete").click();
    await expectText(dialog(player)).toMatch("and what came with it");
    await button(dialog(player), "Delete").click();
    await expectStored(gm, uuid, itemNames).toEqual(["Knife"]);
  });

  test("the adventure asks before it is imported over itself", async () => {
    const importing = () =>
      gm.evaluate(async () => {
        const [adventure] = await game.packs.get("terminals.adventures").getDocuments();
        await adventure.import();
      });
    await importing();
    const uuid = await gm.evaluate(() => game.actors.getName("Agent Okafor").uuid);
    await update(gm, uuid, { "system.sanity.value": 3 });
    for (const [answer, sanity] of [
      ["Cancel", 3],
      ["Start the adventure", 10],
    ]) {
      await Promise.all([importing(), button(dialog(gm), answer).click()]);
      expect((await source(gm, uuid)).system.sanity.value).toBe(sanity);
    }
  });
});

test("a drop on someone else's sheet hands a thing over, or says why not", async () => {
  const [own, other] = [await makeActor(gm, { items: ["knife"] }), await makeActor(gm, { name: "Bo", level: 2 })];
  const masthead = (await openSheet(player, other)).locator(".masthead");
  await drop(masthead, await packed(player, "pistol"));
  await expectNotice(player).toMatch("You cannot add Pistol to Bo");
  await drop(masthead, `${own}.Item.${(await source(gm, own)).items[0]._id}`);
  await expectStored(gm, other, itemNames).toEqual(["Knife"]);
});

test("unnamed items have keys and pictures of their own, and an exported role carries those that it grants", async () => {
  const things = [await makeItem({ name: "Gear", type: "gear" }), await makeItem({ name: "Gear", type: "gear" })];
  const [first, second] = await Promise.all(things.map((uuid) => source(gm, uuid)));
  expect(first.system.key).not.toBe(second.system.key);
  expect(first.img).toMatch("toolbox");

  const role = await makeItem({ name: "Janitor", type: "role", system: { grants: [{ options: things }] } });
  const [download] = await Promise.all([
    gm.waitForEvent("download"),
    gm.evaluate((id) => fromUuidSync(id).exportToJSON(), role),
  ]);
  const copy = await makeItem({ name: "Blank", type: "role" });
  await gm.evaluate(
    async ([id, gone, json]) => {
      await fromUuidSync(gone).delete();
      await fromUuidSync(id).importFromJSON(json);
    },
    [copy, things[0], await readFile(await download.path(), "utf8")],
  );
  await expectText((await openSheet(gm, copy)).locator("[data-grant='0']")).toMatch(/One of\s+Gear\s+Gear/);
  expect((await source(gm, things[0])).system.key).toBe(first.system.key);
});

test("a token takes its actor's new name, unless it has one of its own", async () => {
  const cast = [{ name: "Guard" }, { name: "Ghoul", at: [2, 2], token: { name: "A shape" } }];
  const { Guard, Ghoul } = (await makeScene(gm, { tokens: cast })).tokens;
  for (const { actor } of [Ghoul, Guard]) await update(gm, actor, { name: "Renamed" });
  await expectStored(gm, Guard.uuid, ({ name }) => name).toBe("Renamed");
  expect((await source(gm, Ghoul.uuid)).name).toBe("A shape");
});

test("a creature's Sanity cost is rolled for those who see it", async () => {
  const witness = await makeActor(gm, { name: "Witness", system: { attributes: { willpower: 1 } } });
  const sheet = await openSheet(gm, await makeActor(gm, { name: "Thing", type: "npc", system: { sanityCost: 3 } }));
  await button(sheet, "Roll the Sanity cost of 3").click();
  await dialog(gm).getByLabel("Witness").waitFor();
  await dialog(gm)
    .getByRole("checkbox")
    .evaluateAll((boxes) => boxes.forEach((box) => (box.checked = false)));
  await button(dialog(gm), "Roll").click();
  await expectNotice(gm).toMatch("Tick at least one");
  await dialog(gm).getByLabel("Witness").check();
  await fixDice(gm, [], { rest: "min" });
  await button(dialog(gm), "Roll").click();
  await expectStored(gm, witness, ({ system }) => system.sanity.value).toBe(7);
});

test("a specialty on the hotbar opens a check with it chosen", async () => {
  const uuid = await makeActor(gm, { items: ["stealth"] });
  await caughtUp(player);
  await drop(player.locator("#hotbar [data-slot]").first(), `${uuid}.Item.${(await source(gm, uuid)).items[0]._id}`);
  await player.waitForFunction(() => game.macros.getName("Ada: Stealth"));
  await player.evaluate(() => game.macros.getName("Ada: Stealth").execute().then(Boolean));
  await expectText(player.locator(".roll-dialog .modifiers")).toMatch(/Stealth \+\d/);
});

test("a character with a full pack, and a blank one, each print on one page", async () => {
  const junk = Array.from({ length: 20 }, (_, n) => ({ name: `Junk ${n}`, type: "gear" }));
  const system = { attributes: { agility: 4 }, body: { leftArm: { value: 3 } }, gmNotes: "<p>Cursed</p>" };
  const items = ["pistol", "pistol-magazine", "pistol-magazine", "riot-vest", "aim", "agent", ...junk];
  const sheet = await openOn(player, await makeActor(gm, { name: "<b>Ada</b>", system, items }), "Notes");
  const paper = await player.context().newPage();
  for (const [name, text] of [
    ["Save a sheet to print", /<b>Ada<\/b>[^]*Agility\s+4[^]*Left arm\s+3 \/ 10[^]*×2[^]*Junk 19/i],
    ["Save a blank sheet", /Name\s+Role\s+Speed[^]*Left arm\s+\/ 10/i],
  ]) {
    const [download] = await Promise.all([player.waitForEvent("download"), button(sheet, name).click()]);
    const html = await readFile(await download.path(), "utf8");
    expect(html).not.toMatch(/Cursed|src=|href=|url\(|TERMINALS\./);
    await paper.setContent(html);
    expect(await paper.innerText("main")).toMatch(text);
    expect(await paper.locator(".lists").evaluate((lists) => lists.scrollHeight - lists.clientHeight)).toBe(0);
    for (const format of ["A4", "Letter"])
      expect(String(await paper.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await paper.close();
});
