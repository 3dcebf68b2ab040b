import { beforeAll, describe, expect, test } from "vitest";
import {
  call,
  cardOn,
  caughtUp,
  d4,
  drained,
  fixDice,
  itemOf,
  makeScene,
  openTable,
  resultOf,
  clickAttack,
  openSheet,
  setSetting,
  update,
  valueOf,
  wear,
} from "../support/index.js";
import { openOn, showTab } from "../support/sheets.js";

const MODES = {
  13: { key: "rollMode", public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" },
  14: { key: "messageMode", public: "public", gm: "gm", blind: "blind", self: "self" },
};
const READERS = { public: ["gm", "ada", "bo"], gm: ["gm", "ada"], blind: ["gm"], self: ["ada"] };

describe.each([13, 14])("with no canvas, as v%i", (generation) => {
  let gm, ada, bo, tokens, pistol;

  /** Who sees `selector` inside a message, once each seat has drawn all that came before a later marker. */
  async function readersOf(card, selector) {
    const marker = await gm.evaluate(async () => ({ id: (await ChatMessage.create({ content: "." })).id }));
    const readers = [];
    for (const [name, page] of Object.entries({ gm, ada, bo })) {
      await (await cardOn(page, marker)).waitFor();
      if ((await (await cardOn(page, card)).locator(selector).count()) > 0) readers.push(name);
    }
    return readers;
  }

  beforeAll(async () => {
    const table = await openTable({ generation, empty: true });
    [gm, ada, bo] = await Promise.all(["gm", "player1", "player2"].map((seat) => table.seat(seat, { noCanvas: true })));
    const system = { attributes: { agility: 2 } };
    ({ tokens } = await makeScene(gm, {
      tokens: [
        { name: "Ada", owner: "player1", at: [2, 2], items: ["pistol", "pistol-magazine"], system },
        { name: "Guard", at: [6, 2], items: ["pistol"], system },
        { name: "Mimic", at: [6, 6], items: ["pistol"], token: { displayName: 40 }, system: { unaware: true } },
      ],
    }));
    await setSetting(gm, "dodgeStep", false);
    pistol = await itemOf(gm, tokens.Ada.actor, "pistol");
    for (const page of [gm, ada]) await fixDice(page, [], { rest: "max" });
  });

  test.each(Object.keys(READERS))("a %s check, attack and dodge show to the intended users only", async (mode) => {
    const choose = (name) =>
      ada.evaluate(
        ([key, value]) => game.settings.set("core", key, value),
        [MODES[generation].key, MODES[generation][name]],
      );
    await choose(mode);
    const check = await call(ada, "check", tokens.Ada.actor, { attribute: "agility" });
    const attack = await call(ada, "attack", { attacker: tokens.Ada.uuid, weapon: pistol, distance: 10 });
    const incoming = await call(gm, "attack", {
      attacker: tokens.Guard.uuid,
      weapon: await itemOf(gm, tokens.Guard.actor, "pistol"),
      target: tokens.Ada.uuid,
    });
    await call(ada, "dodge", incoming.uuid);
    await choose("public");
    expect(await readersOf(check, ".total")).toEqual(READERS[mode]);
    expect(await readersOf(attack, ".total")).toEqual(READERS[mode]);
    expect(await readersOf(incoming, ".victim .total")).toEqual(READERS[mode]);
  });

  test("a name shown to its owner only is a neutral label on a player's cards, with no hit points, also after undo", async () => {
    const card = await call(ada, "attack", { attacker: tokens.Ada.uuid, weapon: pistol, target: tokens.Mimic.uuid });
    await call(gm, "damage", tokens.Mimic.actor, { part: "torso", amount: 1 });
    await call(gm, "undo", card.uuid);
    await expect.poll(async () => (await cardOn(ada, card)).innerText()).toContain("Undone");
    expect(await (await cardOn(ada, card)).innerText()).toContain("Unknown, Torso: 4 damage");
    expect(await ada.locator("#chat").innerText()).not.toMatch(/Mimic/);
    expect(await (await cardOn(ada, card)).innerText()).not.toContain("16/20");
    await expect.poll(async () => (await cardOn(gm, card)).innerText()).toMatch(/Mimic[^]*16\/20/);
  });

  test("a player attacks from the sheet by picking a target, and rolls initiative", async () => {
    const before = await valueOf(ada, tokens.Mimic.actor, "system.body.torso.value");
    const dialog = await clickAttack(ada, tokens.Ada.actor, "Pistol");
    await dialog.getByLabel("Target").selectOption({ label: "Unknown" });
    await expect.poll(() => dialog.innerText()).toContain("20 ft");
    await resultOf(ada, () => dialog.getByRole("button", { name: "Fire" }).click());
    expect(await valueOf(ada, tokens.Mimic.actor, "system.body.torso.value")).toBe(before - 4);

    await gm.evaluate(
      async (names) => {
        const scene = game.scenes.active;
        const combat = await Combat.create({ scene: scene.id, active: true });
        const combatants = names.map((name) => ({
          tokenId: scene.tokens.getName(name).id,
          sceneId: scene.id,
          actorId: scene.tokens.getName(name).actorId,
          hidden: name === "Mimic",
        }));
        await combat.createEmbeddedDocuments("Combatant", combatants);
      },
      ["Ada", "Mimic"],
    );
    await caughtUp(ada);
    const roll = (page, name) =>
      page.evaluate(async (who) => {
        const [combat] = game.combats.contents;
        await combat.rollInitiative([combat.combatants.getName(who).id]);
        return { id: game.messages.contents.at(-1).id, initiative: combat.combatants.getName(who).initiative };
      }, name);
    expect((await roll(ada, "Ada")).initiative).toBe(20);
    expect(await readersOf(await roll(gm, "Mimic"), ".message-content :text('20')")).toEqual(["gm"]);
  });

  test("pools of 0, and of more penalty dice than score, roll as the preview says and still resolve", async () => {
    const cases = [
      [0, 0, 0, "0", 0],
      [1, 0, 2, "1d4 - 2d4", -4],
      [1, 2, 2, "3d4 - 2d4", 4],
    ];
    for (const [agility, bonus, penalty, formula, total] of cases) {
      await update(ada, tokens.Ada.actor, { "system.attributes.agility": agility });
      await update(ada, pistol, { "system.loaded.value": 12 });
      const dialog = await clickAttack(ada, tokens.Ada.actor, "Pistol");
      await dialog.locator("[name=distance]").fill("10");
      await dialog.getByLabel("Bonus dice").fill(String(bonus));
      await dialog.getByLabel("Penalty dice").fill(String(penalty));
      await expect.poll(() => dialog.locator(".formula").innerText()).toBe(`= ${formula}`);
      const card = await resultOf(ada, () => dialog.getByRole("button", { name: "Fire" }).click());
      expect([card.state, card.facts.roll.total]).toEqual(["applied", total]);
      await dialog.waitFor({ state: "detached" });
    }
  });

  test("a dodge rolls the bonus and penalty dice that its dialog was given", async () => {
    await update(ada, tokens.Ada.actor, { "system.attributes.agility": 1 });
    await fixDice(gm, [], { rest: "max" });
    const weapon = await itemOf(gm, tokens.Guard.actor, "pistol");
    const shot = await call(gm, "attack", { attacker: tokens.Guard.uuid, weapon, target: tokens.Ada.uuid });
    await (await cardOn(ada, shot)).getByRole("button", { name: "Dodge with…" }).click();
    const dialog = ada.locator(".roll-dialog");
    await dialog.getByLabel("Bonus dice").fill("3");
    await dialog.getByLabel("Penalty dice").fill("1");
    await fixDice(ada, d4(1, 2, 4, 4, 2), { rest: "max" });
    const { facts } = await resultOf(ada, () => dialog.locator("[type=submit]").click());
    expect(facts.roll.total).toBe(8);
    expect(facts.victims[0].dodge).toMatchObject({ faces: [1, 2, 4, 4, 2], total: 9, result: "evaded" });
  });

  test("cranial damage ignores a helmet, and armor that is not worn or is ruined stops nothing", async () => {
    const made = await makeScene(gm, {
      tokens: [{ name: "Dummy", items: ["tactical-helmet", "tactical-vest", "tactical-arm-pads"] }],
    });
    const { actor } = made.tokens.Dummy;
    const [helmet, pads] = [await itemOf(gm, actor, "tactical-helmet"), await itemOf(gm, actor, "tactical-arm-pads")];
    await wear(gm, actor, "tactical-helmet");
    await update(gm, pads, { "system.equipped": true, "system.durability.value": 0 });
    await call(gm, "damage", actor, { part: "head", amount: 5, ignoreArmor: true });
    for (const part of ["leftLeg", "torso", "leftArm"]) await call(gm, "damage", actor, { part, amount: 5 });
    expect(await valueOf(gm, actor, "system.body")).toMatchObject({
      head: { value: 7 },
      leftLeg: { value: 7 },
      torso: { value: 15 },
      leftArm: { value: 5 },
    });
    expect([
      await valueOf(gm, helmet, "system.durability.value"),
      await valueOf(gm, pads, "system.durability.value"),
    ]).toEqual([3, 0]);
  });

  test("the Effects tab lists a GM's effect, and not the icon of a wound", async () => {
    await call(gm, "damage", tokens.Ada.actor, { part: "leftFoot", amount: 3 });
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .createEmbeddedDocuments("ActiveEffect", [{ name: "Dazed" }])
          .then(() => {}),
      tokens.Ada.actor,
    );
    await ada.waitForFunction((uuid) => fromUuidSync(uuid).statuses.has("terminals-legs"), tokens.Ada.actor);
    const sheet = await openOn(ada, tokens.Ada.actor, "Effects");
    await expect.poll(() => sheet.getByRole("button", { name: /^Delete/ }).count()).toBe(1);
    expect(await sheet.innerText()).toContain("Dazed");
    await showTab(sheet, "Fight");
  });

  test("with no scene at all, one types a distance, picks an actor, fires and reloads", async () => {
    await gm.evaluate(async () => {
      await Promise.all(game.combats.map((combat) => combat.delete()));
      await Scene.deleteDocuments(game.scenes.map(({ id }) => id));
      await game.actors.getName("Guard").update({ "ownership.default": 1, "system.unaware": true });
    });
    await drained(gm);
    await update(ada, tokens.Ada.actor, { "system.attributes.agility": 2 });
    await caughtUp(ada);
    const dialog = await clickAttack(ada, tokens.Ada.actor, "Pistol");
    await dialog.getByLabel("Target").selectOption({ label: "Guard" });
    await dialog.getByLabel("Distance").fill("25");
    const card = await resultOf(ada, () => dialog.getByRole("button", { name: "Fire" }).click());
    expect([card.facts.profile.targetNumber, card.facts.typed]).toEqual([4, true]);
    expect(await ada.evaluate(() => game.actors.getName("Guard").system.body.torso.value)).toBe(16);
    const sheet = await openSheet(ada, tokens.Ada.actor);
    await resultOf(ada, () => sheet.getByRole("button", { name: "Reload: Pistol" }).first().click());
    expect(await valueOf(ada, pistol, "system.loaded.value")).toBe(12);
  });
});
