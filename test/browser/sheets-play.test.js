import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { button, fixDice, makeScene, openSheet, openTable, targetToken, update } from "../support/index.js";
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
} from "../support/sheets.js";

describe.each([13, 14])("playing from the sheet on v%i", (generation) => {
  let gm, player;

  beforeAll(async () => {
    const table = await openTable({ generation, empty: true });
    gm = await table.seat("gm", { noCanvas: true });
    player = await table.seat("player1");
  });
  afterEach(() => clearScreens(gm, player));

  test("a part deals and heals; armor is worn, worn down and repaired", async () => {
    const uuid = await makeActor(gm, { items: ["tactical-vest"] });
    const sheet = await openOn(player, uuid, "Inventory");
    const torso = sheet.locator("[data-part=torso]");
    await button(sheet, "Wear: Tactical vest").click();
    await expectText(torso).toMatch(/20\/20\s+Armor\s+3/);
    await torso.press("Enter");
    await dialog(player).getByLabel("Amount").fill("13");
    await player.keyboard.press("Enter");
    await expectText(torso).toMatch(/10\/20[^]*Maimed/);
    await torso.locator(".skin").click();
    await dialog(player).getByLabel("Amount").fill("4");
    await button(dialog(player), "Heal").click();
    await expectText(torso).toMatch(/14\/20[^]*Hurt/);
    expect(await sheet.getByLabel("Hits left").inputValue()).toBe("2");
    await button(sheet, "Repair: Tactical vest").click();
    await expect.poll(() => sheet.getByLabel("Hits left").inputValue()).toBe("3");
  });

  test("the sheet lights up for an attack until it is answered", async () => {
    const uuid = await makeActor(gm);
    const guard = await makeActor(gm, {
      name: "Guard",
      type: "npc",
      items: ["pistol"],
      system: { attributes: { agility: 2 } },
    });
    const sheet = await openSheet(player, uuid);
    await fixDice(gm, [], { rest: "max" });
    await gm.evaluate(
      async (ids) => {
        const [attacker, target] = ids.map((id) => fromUuidSync(id));
        await game.terminals.attack({ attacker, target, weapon: attacker.items.contents[0], distance: 15 });
      },
      [guard, uuid],
    );
    await expectText(sheet.locator(".threatened .threats")).toMatch(
      /Guard hits your Torso with Pistol \(roll: 8\)\s+Dodge/,
    );
    await button(sheet, "Take the hit").click();
    await expectText(sheet.locator("[data-part=torso]")).toMatch("16/20");
    expect(await sheet.locator(".threatened").count()).toBe(0);
  });

  test("a check, a stream and a dodge are each one click", async () => {
    const system = { attributes: { agility: 2 } };
    const { tokens } = await makeScene(gm, {
      tokens: [
        { name: "Ada", owner: "player1", at: [2, 2], items: ["sub-machine-gun"], system },
        { name: "Guard", at: [5, 2], items: ["pistol"], system: { attributes: { agility: 1 } } },
      ],
    });
    await targetToken(player, "Guard");
    await Promise.all([fixDice(player, [], { rest: "max" }), fixDice(gm, [], { rest: "max" })]);
    const sheet = await openSheet(player, tokens.Ada.actor);
    const rounds = () => sheet.getByLabel("Rounds loaded").inputValue();
    await sheet.locator("[data-attribute=agility] button").click({ modifiers: ["Shift"] });
    await expect.poll(() => player.evaluate(() => game.messages.contents.at(-1)?.rolls[0]?.formula)).toBe("2d4");

    await gm.evaluate(async ({ Ada, Guard }) => {
      const [attacker, target] = [fromUuidSync(Guard.uuid), fromUuidSync(Ada.uuid)];
      await game.terminals.attack({ attacker, target, weapon: attacker.actor.items.contents[0] });
    }, tokens);
    await button(sheet.locator(".threat"), "Dodge").click();
    await sheet.locator(".calm").waitFor();
    await expectStored(gm, tokens.Ada.actor, ({ system: { body } }) => body.torso.value).toBe(20);

    await button(sheet, "Attack: Sub-machine gun").click({ modifiers: ["Shift"] });
    await expect.poll(rounds).toBe("7");
    await button(sheet, "Continue").click();
    await expect.poll(rounds).toBe("2");
    await button(sheet, "Stop").click();
    await sheet.locator(".streaming").waitFor({ state: "detached" });
    expect(await rounds()).toBe("2");
  });

  test("ailments come and go in words, and a present fear costs a die", async () => {
    const sheet = await openSheet(player, await makeActor(gm, { system: { attributes: { agility: 2 } } }));
    await sheet.locator("[data-point='0']").click();
    await expectText(sheet.locator(".conditions")).toMatch(/Insanity[^]*Psychosis[^]*Irrational Fear/);
    await expectText(sheet.locator(".fear")).toMatch("Fears: ");
    await sheet.getByLabel("Fear is present").check();
    await expectText(sheet.locator("[data-attribute=agility]")).toMatch("2d4 - 1d4");
    await sheet.locator("[data-point='6']").click();
    await expectText(sheet.locator(".conditions")).toBe("No impairments or ailments.");
  });

  test("a medic treats the targeted patient, loots the fallen and hands the find over", async () => {
    const { tokens } = await makeScene(gm, {
      tokens: [
        { name: "Doc", owner: "player1", at: [2, 2], items: ["field-medic", "medical-kit"] },
        { name: "Bo", owner: "player2", at: [3, 2], system: { body: { torso: { value: 2 } } } },
        { name: "Fallen", at: [2, 3], items: ["knife", "spear"], system: { body: { head: { value: 0 } } } },
      ],
    });
    await targetToken(player, "Bo");
    await fixDice(player, [[4, 4]]);
    const sheet = await openOn(player, tokens.Doc.actor, "Inventory");
    await button(sheet, "Use: Medical kit").click();
    await dialog(player).getByLabel("Add a d4").check();
    await dialog(player).locator(`[data-patient="${tokens.Bo.actor}"] [data-part=torso]`).click();
    await expectStored(gm, tokens.Bo.actor, ({ system }) => system.body.torso.value).toBe(2 + 7 + 4);
    await expectText(sheet.locator("[data-part=leftHand]")).toMatch("4/6");

    await button(sheet, "Loot").click();
    await dialog(player).getByLabel("Knife").check();
    await button(dialog(player), "Take").click();
    await row(sheet, "Knife").locator(".title").click();
    await button(sheet, "Give").click();
    await button(dialog(player), "Bo").click();
    await expectStored(gm, tokens.Bo.actor, itemNames).toEqual(["Knife"]);
    await expectStored(gm, tokens.Fallen.actor, itemNames).toEqual(["Spear"]);
  });

  test("abilities are used, PSI counts down, and only the GM can call a night safe", async () => {
    const uuid = await makeActor(gm, { items: ["experimented-upon", "psi-capable"] });
    const sheet = await openSheet(player, uuid);
    const mind = ({ system }) => [system.sanity.value, system.adrenaline.value];
    await button(sheet, "Use: Experimented Upon").click();
    await expectStored(gm, uuid, mind).toEqual([10, 4]);
    await button(sheet, "Sanity: PSI-capable").click();
    await expectText(row(sheet, "PSI-capable")).toMatch("60 min left");
    await gm.evaluate(() => game.time.advance(1500));
    await expectText(row(sheet, "PSI-capable")).toMatch("35 min left");

    await button(sheet, "Rest").click();
    await dialog(player).waitFor();
    expect(await dialog(player).getByRole("checkbox").count()).toBe(0);
    await button(dialog(player), "Rest").click();
    await expectStored(gm, uuid, mind).toEqual([9, 2]);
    const gmSheet = await openSheet(gm, uuid);
    await button(gmSheet, "Rest").click();
    await dialog(gm).getByLabel("A safe night").check();
    await button(dialog(gm), "Rest").click();
    await expectStored(gm, uuid, mind).toEqual([10, 2]);

    await button(gmSheet, "Unaware").click();
    await sheet.getByText("Cannot dodge.").waitFor();
    expect(await button(sheet, "Unaware").count()).toBe(0);
    await button(sheet, "Other action").click();
    await dialog(player).getByRole("textbox").fill("Bars the door");
    await button(dialog(player), "Act").click();
    await expect.poll(() => gm.evaluate(() => JSON.stringify(game.messages.contents.at(-1)))).toMatch("Bars the door");
  });

  test("a seventh specialty is a swap, and a known one is refused", async () => {
    const uuid = await makeActor(gm, { items: ["aim", "reflex", "stealth", "memory", "medical", "tracking"] });
    const before = itemNames(await source(gm, uuid));
    const sheet = await openOn(player, uuid, "Traits");
    await drop(sheet.locator(".conditions"), await packed(player, "aim"));
    await expectNotice(player).toMatch("already has Aim");
    await drop(sheet.locator(".conditions"), await packed(player, "strategy"));
    await button(dialog(player), "Cancel").click();
    await button(sheet, "Add: Specialties").click();
    await dialog(player).getByRole("textbox").fill("Lockpicking");
    await button(dialog(player), "Create").click();
    await button(dialog(player).filter({ hasText: "give up" }), "Aim").click();
    await expectStored(gm, uuid, itemNames).toEqual(before.with(0, "Lockpicking"));
  });

  test("the world's own item is told from its twin in a pack", async () => {
    const twin = { name: "Aim", type: "specialty", system: { modifier: 5 } };
    const id = await gm.evaluate(async (data) => (await Item.create(data)).id, twin);
    const uuid = await makeActor(gm);
    await button(await openOn(gm, uuid, "Traits"), "Add: Specialties").click();
    await button(dialog(gm), "Aim").waitFor();
    await button(dialog(gm), "Aim (this world)").click();
    await expectStored(gm, uuid, ({ items }) => items.map(({ system }) => system.modifier)).toEqual([5]);
    await gm.evaluate((key) => game.items.get(key).delete().then(Boolean), id);
  });

  test("a character with no role is offered the builder", async () => {
    const sheet = await openSheet(player, await makeActor(gm));
    await button(sheet, "Build this character").click();
    await expectText(player.locator(".terminals.builder")).toMatch("Archivist");
    await clearScreens(player);
    const built = await openSheet(player, await makeActor(gm, { items: ["agent"] }));
    expect(await built.innerText()).toMatch(/Agent\s+Access\s+Epsilon/i);
    expect(await button(built, "Build this character").count()).toBe(0);
    await drop(built.locator(".conditions"), await packed(player, "scientist"));
    await expectText(built.locator(".stamps")).toMatch(/Scientist\s+Access\s+Delta/i);
  });

  test("an NPC's tactics and Sanity cost are on the GM's first screen", async () => {
    const uuid = await makeActor(gm, { type: "npc", level: 2 });
    await update(gm, uuid, { system: { tactics: "Waits in the vent", sanityCost: 3 } });
    await expectText(await openSheet(gm, uuid)).toMatch(/Sanity cost\s+3[^]*Waits in the vent/i);
    expect(await (await openSheet(player, uuid)).innerHTML()).not.toMatch("Waits in the vent");
  });
});
