import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { cardSaying, expectValue, noticeSaying } from "../support/characters.js";
import {
  button,
  call,
  caughtUp,
  fixDice,
  itemOf,
  makeScene,
  openSheet,
  openTable,
  resultOf,
  screenPoint,
  update,
  valueAt,
} from "../support/index.js";
import { painted, viewing } from "../support/map.js";
import { clearScreens, dialog, expectText, row, type } from "../support/sheets.js";

let gm, player, cast;
beforeAll(async () => {
  const table = await openTable({ empty: true });
  [gm, player] = [await table.seat("gm", { noCanvas: true }), await table.seat("player1")];
  const claw = { name: "Claw", type: "melee", system: { key: "claw", damage: "4" } };
  const can = { name: "Can", type: "gear", system: { key: "can" } };
  const tongue = { name: "Tongue", value: 5, max: 5, faces: 0 };
  const made = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 3], items: [can, "psi-capable", "stealth"], system: { unaware: true } },
      { name: "Thing", at: [3, 3], items: [claw], system: { attributes: { manpower: 7 }, addedParts: { tongue } } },
      { name: "Far", at: [8, 3] },
    ],
  });
  await viewing(made, player);
  cast = made.tokens;
});
afterEach(() => clearScreens(gm, player));

const newItem = (powers) =>
  gm.evaluate(async (system) => (await Item.create({ name: "Relic", type: "ability", system })).uuid, { powers });
const powersOf = (uuid) => valueAt(gm, uuid, "system.powers");
const reading = (sheet) => expectText(sheet.locator(".power.open .reading"));
const choose = (sheet, name, label) => sheet.getByRole("combobox", { name: new RegExp(name) }).selectOption({ label });
const box = (sheet, name) => sheet.getByRole("textbox", { name });

async function addPreset(page, sheet, name) {
  await button(sheet, "Add a power").click();
  await button(dialog(page), new RegExp(`^${name}`)).click();
  await sheet.locator(".power.open").waitFor();
}

describe("the editor", () => {
  test("a GM makes a grab from a preset, and the item, the creature and the card say the same", async () => {
    const claw = await itemOf(gm, cast.Thing.actor, "claw");
    const sheet = await openSheet(gm, claw);
    await addPreset(gm, sheet, "Grab");
    await choose(sheet, "Add an outcome", "Damage");
    await type(box(sheet, "Amount, or dice"), "1d6 + 1");
    await choose(sheet.getByRole("group", { name: "Damage" }), "Kind", "Acid");
    await choose(sheet, "Resisted with", "Agility");
    await type(box(sheet, "Roll needed"), "9");
    await sheet.getByText("Costs and limits").click();
    await choose(sheet, "Needs body part", "Tongue");
    const sentence =
      "On a hit: the one hit is grabbed and takes 1d6 + 1 acid damage to the part that was hit, unless they roll 9 or more on Agility; this needs the bearer's tongue.";
    await reading(sheet).toContain(sentence);
    await expectText(row(await openSheet(gm, cast.Thing.actor), "Claw")).toContain(sentence);

    await fixDice(gm, [...Array(7).fill([1, 4]), [5, 20], [2, 6]]);
    const card = await call(gm, "attack", { attacker: cast.Thing.uuid, weapon: claw, target: cast.Ada.uuid });
    await expectText(cardSaying(gm, "Grab")).toContain(sentence);
    await call(player, "takeHit", card.uuid);
    await expectValue(gm, cast.Ada.actor, "body.torso.value").toBe(20 - 4 - 3);
    await expectValue(gm, cast.Ada.actor, "conditions").toMatchObject([{ key: "grabbed" }]);
    await call(gm, "undo", card.uuid);
    await expectValue(gm, cast.Ada.actor, "conditions").toEqual([]);
  });

  test("a wrong entry is refused by name, and what was stored stays", async () => {
    const powers = [{ target: "around", radius: 15, outcomes: [{ type: "damage", amount: "2d4" }] }];
    const uuid = await newItem(powers);
    const sheet = await openSheet(gm, uuid);
    await button(sheet, "Edit: Relic").click();
    for (const [field, typed, was] of [
      ["Amount, or dice", "2d6x", "2d4"],
      ["Amount, or dice", "-3", "2d4"],
      ["Radius", "wide", "15"],
    ]) {
      await type(box(sheet, field), typed);
      await expectText(noticeSaying(gm, typed)).toContain(field);
      await expect.poll(() => box(sheet, field).inputValue()).toBe(was);
    }
    expect(await powersOf(uuid)).toEqual(powers);
  });

  test("an item that no one carries yet can name an odd part, and its limits stay open through each change", async () => {
    const uuid = await newItem([{ outcomes: [{ type: "adrenaline", amount: 1 }] }]);
    const sheet = await openSheet(gm, uuid);
    await button(sheet, "Edit: Relic").click();
    await sheet.getByText("Costs and limits").click();
    await type(box(sheet, "Costs uses"), "2");
    await choose(sheet, "Needs body part", "Another part…");
    await button(dialog(gm), "Cancel").click();
    await expect.poll(() => sheet.getByRole("combobox", { name: /Needs body part/ }).inputValue()).toBe("");
    await choose(sheet, "Needs body part", "Another part…");
    await box(dialog(gm), "Part").fill("Venom sac");
    await button(dialog(gm), "Add").click();
    await reading(sheet).toContain("for 2 uses: the bearer gains 1 adrenaline; this needs the bearer's venom sac.");
    expect(await valueAt(gm, uuid, "system")).toMatchObject({
      powers: [{ part: "venomSac" }],
      uses: { value: 2, max: 2 },
    });
  });

  test("a module's outcome is kept through an edit, and shown as inactive", async () => {
    const outcomes = [{ type: "teleport", where: { plane: "below" } }];
    const uuid = await newItem([{ outcomes }]);
    const sheet = await openSheet(gm, uuid);
    await button(sheet, "Edit: Relic").click();
    await type(box(sheet.locator(".power"), "Name"), "<b>Blink</b>");
    await reading(sheet).toMatch(/<b>Blink<\/b>\s+Inactive: it needs “teleport”/);
    expect(await powersOf(uuid)).toEqual([{ name: "<b>Blink</b>", outcomes }]);
  });

  test("stops at its limits, and deletes the one that was asked for", async () => {
    const outcomes = Array.from({ length: 8 }, (_, amount) => ({ type: "adrenaline", amount }));
    const uuid = await newItem(Array.from({ length: 10 }, (_, n) => ({ name: `Power ${n}`, outcomes })));
    const sheet = await openSheet(gm, uuid);
    await button(sheet, "Add a power").click();
    await noticeSaying(gm, "already has 10 powers").waitFor();
    await button(sheet, "Edit: Power 3").click();
    await choose(sheet, "Add an outcome", "Healing");
    await noticeSaying(gm, "at most 8 outcomes").waitFor();
    await button(sheet, "Delete: Adrenaline").nth(2).click();
    await button(sheet, "Delete: Power 1").click();
    await button(dialog(gm), "Delete").click();
    await expect.poll(async () => (await powersOf(uuid)).map(({ name }) => name.at(-1)).join("")).toBe("023456789");
    expect((await powersOf(uuid))[2].outcomes.map(({ amount }) => amount)).toEqual([0, 1, 3, 4, 5, 6, 7]);
  });
});

test("a player makes a grenade, and places it on the map", async () => {
  await addPreset(player, await openSheet(player, await itemOf(player, cast.Ada.actor, "can")), "Grenade");
  await clearScreens(player);
  await button(await openSheet(player, cast.Ada.actor), "Use: Can").click();
  const pointAt = async (column) => {
    const { x, y } = await screenPoint(player, { x: column * 100 + 50, y: 350 });
    await player.mouse.move(x, y);
  };
  await expect.poll(() => painted(player, "choice.floor")).not.toEqual({});
  await pointAt(9);
  await expect.poll(() => painted(player, "choice.air")).toEqual({ "9,3": "×" });
  await pointAt(7);
  await expect.poll(async () => Object.keys(await painted(player, "choice.floor"))).toContain("9,3");
  await fixDice(gm, [
    [3, 6],
    [5, 6],
    [5, 20],
  ]);
  const card = await resultOf(player, () => player.mouse.down().then(() => player.mouse.up()));
  const torsos = () =>
    Promise.all(["Far", "Thing"].map((name) => valueAt(gm, cast[name].actor, "system.body.torso.value")));
  const held = () => gm.evaluate((uuid) => Boolean(fromUuidSync(uuid).items.getName("Can")), cast.Ada.actor);
  await caughtUp(gm);
  expect([await torsos(), await held()]).toEqual([[20 - 8, 20], false]);

  await call(gm, "undo", card.uuid);
  await fixDice(gm, [
    [1, 6],
    [2, 6],
    [5, 20],
  ]);
  await call(player, "use", await itemOf(gm, cast.Ada.actor, "can"), { point: { x: 850, y: 450 } });
  await expect.poll(torsos).toEqual([20 - 3, 20]);
});

test("a power and a specialty go on the hotbar, and the GM can end the PSI hour", async () => {
  const sheet = await openSheet(player, cast.Ada.actor);
  const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
  await row(sheet, "PSI-capable").dragTo(slot(1), { sourcePosition: { x: 12, y: 12 } });
  await sheet.locator(".tabs [data-tab=traits]").click();
  await row(sheet, "Stealth").dragTo(slot(2), { sourcePosition: { x: 12, y: 12 } });
  await player.waitForFunction(() => game.user.hotbar[1] && game.user.hotbar[2]);
  await clearScreens(player);

  await slot(2).click();
  await expectText(player.locator(".roll-dialog")).toContain("Stealth");
  await clearScreens(player);
  await slot(1).click();
  await button(dialog(player), /for 1 Sanity/).click();
  await expectValue(gm, cast.Ada.actor, "sanity.value").toBe(9);

  const psi = row(await openSheet(gm, cast.Ada.actor), "PSI-capable");
  await expectText(psi).toContain("60 min left");
  await button(psi, "End: PSI-capable").click();
  await expectText(psi).not.toContain("min left");
});

test("a natural weapon has no rounds to set, load or run out of", async () => {
  const spit = await gm.evaluate(async (uuid) => {
    const [item] = await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Spit", type: "firearm" }]);
    return item.uuid;
  }, cast.Far.actor);
  await update(gm, spit, { "system.loaded.value": 0 });
  const sheet = await openSheet(gm, spit);
  await sheet.getByRole("checkbox", { name: /Natural/ }).check();
  await box(sheet, "Rounds loaded").waitFor({ state: "detached" });
  await choose(sheet, "Kind of damage", "Acid");
  await type(box(sheet, "Armor pierced"), "2");
  const line = row(await openSheet(gm, cast.Far.actor), "Spit");
  await expectText(line).toMatch(/acid damage · Pierces 2 armor/);
  expect(await button(line, /Reload/).count()).toBe(0);
  expect((await call(gm, "attack", { attacker: cast.Far.uuid, weapon: spit, target: cast.Thing.uuid })).state).toBe(
    "applied",
  );
});
