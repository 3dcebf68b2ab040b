import { beforeAll, expect, it } from "vitest";
import { cardSaying, expectValue, itemsHeld, keysHeld, noticeSaying, sheetAt } from "../support/characters.js";
import {
  beginCombat,
  button,
  call,
  closeWindows,
  makeScene,
  openTable,
  resultOf,
  targetToken,
  update,
} from "../support/index.js";
import { dialog, type } from "../support/sheets.js";

const KIT = ["medical-kit", "bandage", "adrenaline-syringe", "suspicious-pills", "pickled-toad", "flashlight"];

let gm, player, tokens, ada, sheet;
beforeAll(async () => {
  const table = await openTable({ empty: true });
  [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const fallen = { body: { torso: { value: 0, max: 20 } } };
  ({ tokens } = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 2], items: [...KIT, "revolver", "tactical-vest", "riot-vest"] },
      { name: "Ben", owner: "player2", at: [3, 2] },
      { name: "Fallen", at: [2, 3], items: ["shotgun"], system: fallen },
      { name: "Guard", at: [4, 4], items: ["sniper"] },
    ],
    walls: [{ from: [2, 2], to: [2, 3] }],
    tokenVision: false,
  }));
  ada = tokens.Ada.actor;
  sheet = await sheetAt(player, ada, "Inventory");
});

const value = (path) => expectValue(player, ada, path);
const held = (uuid = ada) => expect.poll(() => keysHeld(player, uuid));
const use = (name) => button(sheet, `Use: ${name}`).click();

async function treat(name, part) {
  await use(name);
  await dialog(player).locator(`[data-part="${part}"] .part-name`).click();
  await dialog(player).waitFor({ state: "detached" });
}

it("heals the chosen part, never past its maximum, and wastes nothing on a whole one", async () => {
  await update(gm, ada, { "system.body.torso.value": 10 }, player);
  await treat("Medical kit", "head");
  await noticeSaying(player, "needs no healing").waitFor();
  await treat("Medical kit", "torso");
  await value("body.torso.value").toBe(17);
  await treat("Bandage", "torso");
  await value("body.torso.value").toBe(20);
  await held().not.toContain("medical-kit");
  await held().not.toContain("bandage");
});

it("uses up pills and a syringe, and the toad once per rest", async () => {
  await use("Suspicious pills");
  await noticeSaying(player, "Sanity is already full").waitFor();
  await update(gm, ada, { "system.sanity.value": 6 }, player);
  await use("Suspicious pills");
  await value("sanity.value").toBe(8);
  await use("Pickled toad");
  await value("sanity.value").toBe(9);
  await use("Pickled toad");
  await noticeSaying(player, "no uses left").waitFor();
  await use("Adrenaline syringe");
  await value("adrenaline.value").toBe(4);
  await held().toEqual(["flashlight", "pickled-toad", "revolver", "riot-vest", "tactical-vest"]);
});

it("rests without healing, unless the GM calls it a safe night", async () => {
  await update(gm, ada, { "system.sanity.value": 7, "system.body.leftArm.value": 7 }, player);
  await button(sheet, "Rest").click();
  await button(dialog(player), "Rest").click();
  await value("adrenaline.value").toBe(2);
  await value("body.leftArm.value").toBe(7);
  await use("Pickled toad");
  await value("sanity.value").toBe(8);

  await button(await sheetAt(gm, ada), "Rest").click();
  await dialog(gm).getByLabel("A safe night").check();
  await button(dialog(gm), "Rest").click();
  await value("sanity.value").toBe(9);
  await value("body").toMatchObject({ leftArm: { value: 9 }, torso: { value: 20 } });
  await closeWindows(gm);
});

it("lights a flashlight, wears one vest at a time and repairs it", async () => {
  await button(sheet, "Turn on: Flashlight").click();
  await value("light").toBe(20);
  await button(sheet, "Wear: Tactical vest").click();
  await value("worn").toMatchObject([{ name: "Tactical vest" }]);
  await button(sheet, "Wear: Riot vest").click();
  await value("worn").toMatchObject([{ name: "Riot vest" }]);
  await value("speed").toBe(25);
  await type(sheet.getByLabel("Riot vest: Hits left"), "1");
  await button(sheet, "Repair: Riot vest").click();
  await cardSaying(player, "Ada repairs Riot vest").waitFor();
  await value("worn").toMatchObject([{ system: { durability: { value: 5 } } }]);
});

it("hands over a half-empty gun without copying or losing it, and undoes that", async () => {
  await type(sheet.getByLabel("Revolver: Rounds loaded"), "3");
  await button(sheet, /^Revolver/).click();
  await button(sheet, "Give").click();
  await button(dialog(player), "Ben").click();
  await expect.poll(() => itemsHeld(player, tokens.Ben.actor)).toMatchObject([{ system: { loaded: { value: 3 } } }]);
  await held().not.toContain("revolver");

  await button(cardSaying(gm, "Ben takes Revolver"), "Undo").click();
  await held(tokens.Ben.actor).toEqual([]);
  await held().toContain("revolver");
});

it("loots only the fallen, once", async () => {
  await button(sheet, "Loot").click();
  await dialog(player).getByLabel("Shotgun").check();
  expect(await dialog(player).getByRole("checkbox").count()).toBe(1);
  await button(dialog(player), "Take").click();
  await held().toContain("shotgun");
  await held(tokens.Fallen.actor).toEqual([]);
  await button(sheet, "Loot").click();
  await noticeSaying(player, "nothing to take").waitFor();
});

const warnings = ({ entries }) =>
  entries.flatMap(
    ({ warning, key, tone, type }) => warning ?? (tone === "warn" ? key : /Action|Turn/.test(type) ? type : []),
  );

it.each([
  ["diagonally next door", "Shotgun", { x: 300, y: 100 }, []],
  ["10 ft away", "Pickled toad", { x: 400, y: 200 }, ["beyondReach"]],
  ["behind a wall", "Flashlight", { x: 100, y: 200 }, ["beyondReach"]],
])("hands an item to someone %s, and the card says if that is too far", async (_where, item, place, expected) => {
  await update(gm, tokens.Ben.uuid, place, player);
  const row = sheet.locator("[data-item-id]", { hasText: item });
  await button(row, new RegExp(`^${item}`)).click();
  await button(row, "Give").click();
  const card = await resultOf(player, () => button(dialog(player), "Ben").click());
  expect([card.state, warnings(card)]).toEqual(["applied", expected]);
});

it("treats someone out of reach, and says so", async () => {
  await gm.evaluate(async (id) => {
    const packs = game.packs.filter(({ documentName }) => documentName === "Item");
    const stock = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const kit = stock.filter(({ name }) => ["Field Medic", "Bandage"].includes(name)).map((item) => item.toObject());
    await fromUuidSync(id).createEmbeddedDocuments("Item", kit);
  }, ada);
  await update(gm, tokens.Guard.actor, { "system.body.torso.value": 10 }, player);
  await closeWindows(player);
  await targetToken(player, "Guard");
  sheet = await sheetAt(player, ada, "Inventory");
  await use("Bandage");
  await dialog(player).locator(`[data-patient="${tokens.Guard.actor}"] [data-part="torso"] .part-name`).click();
  await cardSaying(gm, "Guard is not within arm's reach.").waitFor();
  await expectValue(gm, tokens.Guard.actor, "body.torso.value").toBe(14);
});

it("rests in mid-fight, and says so", async () => {
  expect(warnings(await call(player, "rest", ada))).toEqual([]);
  await beginCombat(gm, ["Ada", "Guard"]);
  await update(gm, ada, { "system.adrenaline.value": 0 });
  await call(player, "rest", ada);
  await cardSaying(gm, "Ada is in the middle of a fight.").waitFor();
  await value("adrenaline.value").toBe(2);
});
