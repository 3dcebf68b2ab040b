import { beforeAll, describe, expect, it } from "vitest";
import { buildCharacter, cardSaying, expectValue, keysHeld, noticeSaying, sheetAt } from "../support/characters.js";
import {
  button,
  caughtUp,
  closeWindows,
  fixDice,
  makeScene,
  openTable,
  resultOf,
  targetToken,
  update,
} from "../support/index.js";
import { dialog } from "../support/sheets.js";

let gm, player, tokens;
beforeAll(async () => {
  const table = await openTable({ empty: true });
  [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const mine = (name, at, items) => ({ name, at, items, owner: "player1" });
  ({ tokens } = await makeScene(gm, {
    tokens: [
      mine("Subject", [1, 1], ["fire-axe", "spear", "sniper", "bandage", "flashlight"]),
      mine("Doctor", [2, 1], ["medical-kit"]),
      mine("Reader", [10, 2]),
      mine("Psychic", [1, 12]),
      mine("Tongue", [4, 11]),
      mine("Acid", [18, 11]),
      { name: "Listener", at: [14, 2] },
      { name: "Deaf", at: [11, 2] },
      { name: "Far", at: [15, 2] },
      { name: "Prey", at: [5, 11], system: { body: { torso: { value: 1, max: 20 } } } },
      { name: "Thug", at: [17, 11], items: ["knife"], system: { attributes: { manpower: 2 } } },
    ],
  }));
});

const actor = (name) => tokens[name].actor;
const value = (name, path) => expectValue(player, actor(name), path);

async function target(name) {
  await closeWindows(player);
  await targetToken(player, name);
}

describe("the Test Subject", () => {
  beforeAll(() => buildCharacter(player, actor("Subject"), { role: "Test Subject" }));

  it("surges three times, is refused a fourth, and rests", async () => {
    const sheet = await sheetAt(player, actor("Subject"));
    const use = button(sheet, "Use: Experimented Upon");
    for (const adrenaline of [4, 6, 8]) {
      await use.click();
      await value("Subject", "adrenaline.value").toBe(adrenaline);
    }
    await use.click();
    await noticeSaying(player, "no uses left").waitFor();
    await value("Subject", "adrenaline.value").toBe(8);

    await button(sheet, "Rest").click();
    await button(dialog(player), "Rest").click();
    await value("Subject", "adrenaline.value").toBe(2);
    await expect.poll(() => sheet.getByLabel("Experimented Upon: Uses left").inputValue()).toBe("3");
  });

  it("carries eight slots' worth with the pack", async () => {
    const sheet = await sheetAt(player, actor("Subject"), "Inventory");
    await sheet.getByText("Slots 8/8").waitFor();
    await value("Subject", "load.overloaded").toBe(false);
  });

  it("cannot treat another", async () => {
    await update(gm, actor("Doctor"), { "system.body.torso.value": 10 }, player);
    await target("Doctor");
    await button(await sheetAt(player, actor("Subject"), "Inventory"), "Use: Bandage").click();
    await dialog(player).waitFor();
    expect(await dialog(player).locator("[data-patient]").count()).toBe(1);
    await button(dialog(player), "Cancel").click();
    await value("Doctor", "body.torso.value").toBe(10);
  });
});

describe("the Scientist", () => {
  beforeAll(async () => {
    await buildCharacter(player, actor("Doctor"), { role: "Scientist" });
    await update(gm, actor("Subject"), { "system.body.torso.value": 3, "system.body.head.value": 1 }, player);
    await target("Subject");
  });
  const part = (name) =>
    dialog(player).locator(`[data-patient="${actor("Subject")}"] [data-part="${name}"] .part-name`);

  it("heals another for 10 with the issued kit, once", async () => {
    await button(await sheetAt(player, actor("Doctor"), "Inventory"), /^Use: Scientist/).click();
    await part("torso").click();
    await value("Subject", "body.torso.value").toBe(13);
    await expect.poll(() => keysHeld(player, actor("Doctor"))).not.toContain("scientists-med-kit");
  });

  it("is refused, and keeps the kit, if the training is lost while choosing", async () => {
    await button(await sheetAt(player, actor("Doctor"), "Inventory"), "Use: Medical kit").click();
    await dialog(player).waitFor();
    const train = async ([id, effect]) => {
      await fromUuidSync(id).items.getName("Field Medic").update({ "system.effect": effect });
    };
    await gm.evaluate(train, [actor("Doctor"), "none"]);
    await part("head").click();
    await noticeSaying(player, "Only someone with a Scientist's training").waitFor();
    await value("Subject", "body.head.value").toBe(1);
    expect(await keysHeld(player, actor("Doctor"))).toContain("medical-kit");
    await gm.evaluate(train, [actor("Doctor"), "medic"]);
    await caughtUp(player);
  });

  it("adds the risky d4, and burns both hands on a 4", async () => {
    await button(await sheetAt(player, actor("Doctor"), "Inventory"), "Use: Medical kit").click();
    await dialog(player).getByLabel("Add a d4").check();
    await fixDice(player, [[4, 4]]);
    await part("head").click();
    await value("Subject", "body.head.value").toBe(1 + 7 + 4);
    await value("Doctor", "body").toMatchObject({ leftHand: { value: 4 }, rightHand: { value: 4 } });
  });
});

describe("the Archivist", () => {
  beforeAll(() => buildCharacter(player, actor("Reader"), { role: "Archivist", choose: ["Hearing"] }));

  it("unleashes a cognitohazard on those within 20 ft whom the GM leaves ticked", async () => {
    await button(await sheetAt(player, actor("Reader")), "Use: Cognitohazard Host").click();
    const card = cardSaying(gm, "Cognitohazard Host");
    await card.getByLabel("Deaf").uncheck();
    expect((await card.locator("label").allInnerTexts()).map((name) => name.trim()).sort()).toEqual([
      "Deaf",
      "Listener",
    ]);
    expect(await card.innerText()).toMatch(/hearing/i);
    await button(card, "Apply").click();
    await value("Listener", "sanity.value").toBe(6);
    for (const [name, sanity] of Object.entries({ Reader: 9, Deaf: 10, Far: 10 }))
      await value(name, "sanity.value").toBe(sanity);
  });

  it("rolls SAP-002's die by name, and can leave it out", async () => {
    const sheet = await sheetAt(player, actor("Reader"));
    await fixDice(player, [], { rest: "max" });
    for (const [worn, total] of [
      [true, 20],
      [false, 16],
    ]) {
      await button(sheet, /^Agility/).click();
      await player.getByRole("checkbox", { name: "SAP-002" }).setChecked(worn);
      await button(player, "Roll").click();
      expect(await cardSaying(player, `Total ${total}`).innerText()).toContain("SAP-002");
    }
  });
});

describe("the Anomalous Entity", () => {
  const build = (name, ability) =>
    buildCharacter(player, actor(name), { role: "Anomalous Entity", choose: [ability, "Aim", "Memory", "Tracking"] });

  it("buys hours of PSI with adrenaline, Sanity or the moon", async () => {
    await build("Psychic", "PSI-capable");
    await update(gm, actor("Psychic"), { "system.adrenaline.value": 1 }, player);
    const sheet = await sheetAt(player, actor("Psychic"));
    const pass = (seconds) => gm.evaluate((time) => game.time.advance(time), seconds);
    for (const [cost, sanity] of [
      ["Adrenaline", 10],
      ["Sanity", 9],
      ["Full moon", 9],
    ]) {
      await button(sheet, `${cost}: PSI-capable`).click();
      await sheet.getByText("60 min left").waitFor();
      await value("Psychic", "adrenaline.value").toBe(0);
      await value("Psychic", "sanity.value").toBe(sanity);
      await pass(3540);
      await sheet.getByText("1 min left", { exact: true }).waitFor();
      await pass(60);
      await sheet.getByText("min left").waitFor({ state: "detached" });
    }
    await button(sheet, "Adrenaline: PSI-capable").click();
    await noticeSaying(player, "That costs 1 adrenaline").waitFor();
    expect(await sheet.getByText("min left").count()).toBe(0);
  });

  it("gains adrenaline for a kill with the Long Tongue", async () => {
    await build("Tongue", "Long Tongue");
    await target("Prey");
    const sheet = await sheetAt(player, actor("Tongue"));
    await Promise.all([fixDice(player, [...Array(4).fill([4, 4]), [5, 20]]), fixDice(gm, [[5, 20]])]);
    await button(sheet, "Attack: Long Tongue").click({ modifiers: ["Shift"] });
    await value("Prey", "down").toBe(true);
    await value("Tongue", "adrenaline.value").toBe(3);
  });

  it("answers a blow with Acid Sweat, beside Dodge", async () => {
    await build("Acid", "Acid Sweat");
    const sheet = await sheetAt(player, actor("Acid"));
    async function sweat(dice) {
      await fixDice(
        gm,
        [
          [4, 4],
          [4, 4],
          [5, 20],
        ],
        { rest: "min" },
      );
      await gm.evaluate(
        async ([from, at]) => {
          const attacker = fromUuidSync(from);
          await game.terminals.attack({
            attacker,
            weapon: attacker.actor.items.getName("Knife"),
            target: fromUuidSync(at),
          });
        },
        [tokens.Thug.uuid, tokens.Acid.uuid],
      );
      await button(sheet.locator(".threat"), "Dodge").waitFor();
      await fixDice(
        player,
        dice.map((face) => [face, 4]),
      );
      await button(sheet.locator(".threat"), "Acid Sweat").click();
    }

    await sweat([3, 3]);
    await sheet.locator(".threat").waitFor({ state: "detached" });
    await value("Acid", "adrenaline.value").toBe(1);
    await value("Thug", "body.leftHand.value").toBe(6);

    // 8 − 3 still hits, and a knife deals 3 on a total of 5.
    await sweat([1, 2]);
    await value("Thug", "body").toMatchObject({ leftHand: { value: 5 }, rightHand: { value: 5 } });
    await button(sheet.locator(".threat"), "Take the hit").click();
    await value("Acid", "body.torso.value").toBe(17);
    await value("Acid", "adrenaline.value").toBe(0);
  });

  it("burns the attacker's hands only while the GM lets the blow stand as a hit", async () => {
    const hands = (left) =>
      value("Thug", "body").toMatchObject({ leftHand: { value: left }, rightHand: { value: left } });
    async function correct(hit) {
      await button(cardSaying(gm, "A power (1, 2)"), "Correct").click();
      await gm.getByLabel("Hit", { exact: true }).setChecked(hit);
      await resultOf(gm, () => button(gm.locator(".terminals.question"), "Correct").click());
      await caughtUp(player);
    }
    await fixDice(gm, [], { rest: "max" });
    await correct(true);
    await hands(5);
    await correct(false);
    await hands(6);
    await value("Acid", "body.torso.value").toBe(20);
    await correct(true);
    await hands(2);
    await value("Acid", "adrenaline.value").toBe(0);
  });
});
