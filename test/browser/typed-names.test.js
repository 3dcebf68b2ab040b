import { beforeAll, describe, expect, test } from "vitest";
import {
  beginCombat,
  button,
  call,
  caughtUp,
  fixDice,
  itemOf,
  makeScene,
  openSheet,
  openTab,
  openTable,
  targetToken,
  update,
  userId,
} from "../support/index.js";
import { clearScreens, dialog, expectNotice, expectStored, makeActor, showTab, type } from "../support/sheets.js";

const MARK = "Zq7";
const ODD = `${MARK} "O'Hara" <u>x</u> &amp; {name} {{name}} $& [[1d6]] [[/sanity 2]] @UUID[Actor.a]{b} @agility a.b 🩸 שלום`;
const odd = (what) => `${what} ${ODD}`;
const ITEM_TYPES = ["firearm", "melee", "armor", "ammunition", "gear", "specialty", "role", "ability"];

let gm, player, ada, guard, gun;

/**
 * Wherever the odd text starts on the page, in words, attributes or fields, all of it must follow, and none of it may
 * have become an element. `within` must show it at least once.
 */
async function expectAsTyped(within) {
  const shows = (element, text) =>
    [element.textContent, ...[...element.querySelectorAll("input")].map(({ value }) => value)].some((shown) =>
      shown.includes(text),
    );
  await expect.poll(() => within.first().evaluate(shows, ODD)).toBe(true);
  const mangled = await within.page().evaluate(
    ([mark, whole]) => {
      const elements = [...document.body.querySelectorAll("*")];
      const attributes = elements.flatMap(({ attributes }) => [...attributes].map(({ value }) => value));
      const pieces = [document.body.textContent, ...attributes].flatMap((text) => text.split(mark).slice(1));
      const broken = pieces.filter((rest) => !(mark + rest).startsWith(whole)).map((rest) => rest.slice(0, 150));
      return [...broken, ...[...document.querySelectorAll("u")].map(({ parentElement }) => parentElement.outerHTML)];
    },
    [MARK, ODD],
  );
  expect(mangled).toEqual([]);
}

const lastCard = (page) => page.locator("#chat [data-message-id]:has(.terminals)").last();

async function expectCard() {
  await caughtUp(gm, player);
  for (const page of [gm, player]) await expectAsTyped(lastCard(page));
}

async function expectDialog(opener, window) {
  await opener.click();
  await expectAsTyped(window);
  await window.locator("[data-action=close]").click();
  await window.waitFor({ state: "detached" });
}

beforeAll(async () => {
  const table = await openTable({ empty: true });
  [gm, player] = await Promise.all(["gm", "player1"].map((seat) => table.seat(seat)));
  const systems = {
    firearm: { mode: "selective", loaded: { value: 30, max: 30 }, ammunition: "odd" },
    ammunition: { key: "odd", rounds: { value: 30, max: 30 } },
    armor: { reduction: 1, equipped: true, durability: { value: 1, max: 1 } },
    gear: { effect: "heal", amount: 1 },
  };
  const items = ITEM_TYPES.map((kind) => ({ name: odd(kind), type: kind, system: { key: kind, ...systems[kind] } }));
  const system = {
    attributes: { agility: 3 },
    tactics: odd("tactics"),
    sanity: { value: 5 },
    fear: { name: odd("fear") },
  };
  const { tokens } = await makeScene(gm, {
    name: odd("scene"),
    tokens: [
      { name: odd("Ada"), owner: "player1", at: [2, 2], items, system, effects: [{ name: odd("effect") }] },
      { name: odd("Guard"), at: [5, 2], items, system: { tactics: odd("tactics") } },
    ],
  });
  [ada, guard] = [tokens[odd("Ada")], tokens[odd("Guard")]];
  gun = await itemOf(gm, ada.actor, "firearm");
  await Promise.all([gm, player].map((page) => fixDice(page, [], { rest: "max" })));
});

describe("a name with quotes, markup, braces, rolls, links, emoji and Hebrew shows as typed", () => {
  test("on every tab of a character's and an NPC's sheet, and on every item's", async () => {
    for (const [page, { actor }] of [
      [player, ada],
      [gm, guard],
    ]) {
      const sheet = await openSheet(page, actor);
      for (const tab of await sheet.locator(".switcher button").allTextContents()) {
        await showTab(sheet, tab.trim());
        await expectAsTyped(sheet.locator(".window-content"));
      }
      await showTab(sheet, "Fight");
      await clearScreens(page);
    }
    const items = await gm.evaluate((uuid) => fromUuidSync(uuid).items.map((item) => item.uuid), ada.actor);
    for (const uuid of items) {
      await expectAsTyped((await openSheet(gm, uuid)).locator(".window-content"));
      await clearScreens(gm);
    }
  });

  test("when it is typed into a sheet", async () => {
    const uuid = await makeActor(gm);
    await type((await openSheet(player, uuid)).locator("[name=name]"), ODD);
    await expectStored(gm, uuid, ({ name }) => name).toBe(ODD);
    await clearScreens(player);
    await gm.evaluate(
      (id) =>
        fromUuidSync(id)
          .delete()
          .then(() => {}),
      uuid,
    );
  });

  test("in the dialogs, and on an item that is posted to chat", async () => {
    await targetToken(player, guard.id);
    const sheet = await openSheet(player, ada.actor);
    const roll = player.locator(".roll-dialog");
    await expectDialog(sheet.locator("[data-action=attack]").first(), roll);
    await expectDialog(sheet.locator("[data-attribute=agility] [data-action=check]"), roll);
    await sheet.locator("[data-action=expand]").first().click();
    await expectDialog(sheet.locator("[data-action=deleteItem]"), dialog(player));
    await sheet.locator("[data-action=postItem]").click();
    await expectAsTyped(gm.locator("#chat .posted"));
    await clearScreens(player);
  });

  test("in notes, where only links and rolls are meant to come alive", async () => {
    const words = `"O'Hara" <u>x</u> &amp; {name} {{name}} $& 🩸 שלום`;
    const html = `<p>${words.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</p>`;
    const items = [{ name: "Axe", type: "melee", system: { description: html, gmNotes: html } }];
    const uuid = await makeActor(gm, { name: "Noted", items });
    const sheet = await openSheet(gm, uuid);
    await sheet.locator("[data-action=expand]").click();
    await expect.poll(() => sheet.locator(".details p").allTextContents()).toEqual([words, words]);
    const editors = (await openSheet(gm, await itemOf(gm, uuid, "axe"))).locator("prose-mirror");
    expect(await editors.evaluateAll((all) => all.map(({ value }) => value))).toEqual([html, html]);
    await clearScreens(gm);
  });

  test("on the cards of a fight, in the tracker, and in no formula", async () => {
    await beginCombat(gm, [odd("Ada"), odd("Guard")]);
    await call(player, "check", ada.actor, { attribute: "agility" });
    await expectCard();
    await call(player, "attack", { attacker: ada.uuid, target: guard.uuid, weapon: gun, mode: "stream" });
    await expectCard();
    const weapon = await itemOf(gm, guard.actor, "firearm");
    await update(gm, guard.actor, { "system.attributes.agility": 3 });
    const threat = await call(gm, "attack", { attacker: guard.uuid, target: ada.uuid, weapon });
    await expectCard();
    await expectAsTyped((await openSheet(player, ada.actor)).locator("[data-card]"));
    await clearScreens(player);
    await call(player, "dodge", threat.uuid);
    await expectCard();
    await call(player, "reload", gun);
    await expectCard();
    await call(gm, "loseSanity", ada.actor, 3);
    await expectCard();
    for (const page of [gm, player]) {
      await openTab(page, "combat");
      await expectAsTyped(page.locator("#combat .combatant"));
    }
    const formulas = await gm.evaluate(() =>
      game.messages.contents.flatMap(({ rolls }) => rolls.map(({ formula }) => formula)),
    );
    expect(formulas.length).toBeGreaterThan(4);
    expect(formulas.filter((formula) => !/^[\dd +-]+$/.test(formula))).toEqual([]);
  });

  test("in an award's reason, and on a power's card", async () => {
    await gm.evaluate(
      async ([uuid, reason]) => game.terminals.settled(await game.terminals.award(fromUuidSync(uuid), { reason })),
      [ada.actor, odd("reason")],
    );
    await expectCard();
    await gm.evaluate(
      async ([uuid, name]) => {
        const actor = fromUuidSync(uuid);
        await actor.update({ "system.anatomy.leftArm.name": name });
        const outcomes = [
          { type: "damage", amount: 1, part: "leftArm" },
          { type: "condition", key: "bleeding", part: "leftArm" },
        ];
        const data = { name, type: "ability", system: { powers: [{ name, outcomes }] } };
        const [item] = await actor.createEmbeddedDocuments("Item", [data]);
        await game.terminals.settled(await game.terminals.use(item));
      },
      [ada.actor, odd("power")],
    );
    await expectCard();
    await expectAsTyped(await openSheet(player, ada.actor));
    await gm.evaluate(
      async (uuid) => game.terminals.settled(await game.terminals.cure(fromUuidSync(uuid), "bleeding")),
      ada.actor,
    );
    await expectCard();
    await clearScreens(player);
  });

  test("in a refusal, from a sheet or from a macro", async () => {
    await update(gm, await itemOf(gm, ada.actor, "odd"), { "system.rounds.value": 0 });
    await update(gm, gun, { "system.loaded.value": 1 });
    await caughtUp(player);
    await (await openSheet(player, ada.actor)).locator("[data-action=reload]").click();
    await expectAsTyped(player.locator("#notifications"));
    await clearScreens(player);
    await player.evaluate(async () => {
      await (await fromUuid("Compendium.terminals.macros.Macro.reload0000000000")).execute();
    });
    await expectAsTyped(player.locator("#notifications"));
    // Isolated, so that the Hebrew at its end does not reorder the rest of the sentence.
    expect(await player.locator("#notifications").textContent()).toContain(`\u2068${odd("firearm")}\u2069`);
  });

  test("in the party panel, the forecast and the builder", async () => {
    await openTab(gm, "actors");
    await button(gm, "Party panel").click();
    const panel = gm.locator("#terminals-party");
    await expectAsTyped(panel);
    await button(panel, "Ask").or(panel.locator("[data-tool=ask]")).first().click();
    await expectAsTyped(player.locator("#chat .card", { hasText: "asks for a check" }));
    await panel.locator("[data-action=forecast]").click();
    await expectAsTyped(gm.locator(".terminals.application:has([name=seed])"));
    await clearScreens(gm);

    const sheet = await openSheet(player, await makeActor(gm, { name: ODD }));
    await sheet.locator("[data-action=build]").first().click();
    await expectAsTyped(player.locator(".terminals.application:has([data-action=random])"));
    await clearScreens(player);
  });

  test("in Terror Town and the tunnel", async () => {
    const ownership = { [userId("player1")]: 3 };
    await expectAsTyped(await openSheet(player, await makeActor(gm, { name: ODD, type: "survivor", ownership })));
    const items = [{ name: odd("object"), type: "gear" }];
    const sheet = await openSheet(gm, await makeActor(gm, { name: odd("tunnel"), type: "tunnel", items }));
    await sheet.getByRole("button", { name: /^Add \u2068Ada/ }).click();
    await expectAsTyped(sheet.getByRole("article"));
    await button(sheet, "Begin").click();
    await sheet.getByText(/waiting for/).waitFor();
    await expectAsTyped(sheet.locator(".window-content"));
    await expectCard();
    await clearScreens(gm, player);
  });
});

describe("damage typed on a weapon's sheet", () => {
  let shooter, target, weapon, field;

  beforeAll(async () => {
    shooter = await makeActor(gm, { items: ["revolver"], system: { attributes: { agility: 3 } } });
    target = await makeActor(gm, { system: { unaware: true, body: { torso: { value: 999, max: 999 } } } });
    weapon = await itemOf(gm, shooter, "revolver");
    field = (await openSheet(player, weapon)).locator('[name="system.damage"]');
  });

  test.each([
    ["2D8", 16],
    ["2d8 + 1", 17],
    ["d6", 6],
    ["6-10", 10],
    [" 6 – 10 ", 10],
  ])("%j deals %i on the highest dice", async (typed, damage) => {
    await type(field, typed);
    await expectStored(player, weapon, ({ system }) => system.damage).toBe(typed.trim());
    const card = await call(player, "attack", { attacker: shooter, target, weapon, distance: 10 });
    expect(card.entries.find(({ wound }) => wound).wound.damage).toBe(damage);
  });

  test.each(["lots", "2d8 + @agility", "[[1d6]]", "10-6", "9999d6", "<u>x</u>"])(
    "%j is refused by field name",
    async (typed) => {
      const before = await field.inputValue();
      await type(field, typed);
      const reason = ["10-6", "9999d6"].includes(typed) ? "is out of bounds" : "cannot be read";
      await expectNotice(player).toContain(`Damage: “${typed}” ${reason}`);
      await expect.poll(() => field.inputValue()).toBe(before);
    },
  );
});
