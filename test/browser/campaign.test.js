import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { cardSaying, expectValue, finish, keysHeld, noticeSaying, sheetAt } from "../support/characters.js";
import {
  beginCombat,
  button,
  call,
  cardOn,
  caughtUp,
  clickToken,
  d4,
  fixDice,
  itemOf,
  makeScene,
  openSheet,
  openTable,
  resultOf,
  setSetting,
  update,
  userId,
  valueOf,
} from "../support/index.js";
import { clearScreens, dialog, drop, expectText, packed, showTab, type } from "../support/sheets.js";

let gm, ada, ben, tokens;

/** Imports a container from its pack, as a drop on the map does. Returns its token's actor. */
function place(id, [x, y]) {
  return gm.evaluate(
    async ([packed, at]) => {
      const actor = await game.actors.importFromCompendium(game.packs.get("terminals.containers"), packed);
      const source = (await actor.getTokenDocument(at)).toObject();
      return (await game.scenes.active.createEmbeddedDocuments("Token", [source]))[0].actor.uuid;
    },
    [id, { x: x * 100, y: y * 100 }],
  );
}

const held = (uuid) => expect.poll(() => keysHeld(gm, uuid));
const move = (name, [x, y]) => update(gm, tokens[name].uuid, { x: x * 100, y: y * 100 }, ada, ben);

beforeAll(async () => {
  const table = await openTable({ empty: true });
  [gm, ada, ben] = [await table.seat("gm"), await table.seat("player1"), await table.seat("player2")];
  const six = ["aim", "reflex", "stealth", "memory", "tracking", "medical"];
  ({ tokens } = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 2], items: six, system: { attributes: { manpower: 2, agility: 3 } } },
      { name: "Ben", owner: "player2", at: [3, 2], items: ["knife"], system: { attributes: { manpower: 3 } } },
    ],
  }));
});
beforeEach(() => clearScreens(gm, ada, ben));

describe("a container", () => {
  let crate, locker;
  beforeAll(async () => {
    [crate, locker] = [await place("containerCrate00", [2, 4]), await place("containerLocker0", [3, 4])];
  });

  it("opens on a double click, and shows what is inside only to someone beside it", async () => {
    await clickToken(ada, "Crate", { clickCount: 2 });
    const sheet = ada.locator(".terminals.container");
    await expectText(sheet).toContain("Move your character next to");
    expect(await sheet.innerText()).not.toContain("Medical kit");
    await move("Ada", [2, 3]);
    await expectText(sheet).toContain("Medical kit");
  });

  it("gives one item to two who reach for it, and takes it back on an undo", async () => {
    await move("Ben", [3, 3]);
    const sheet = await sheetAt(ben, tokens.Ben.actor, "Inventory");
    await button(sheet, "Loot").click();
    await dialog(ben).getByLabel("Medical kit").check();
    const opened = await openSheet(ada, crate);
    const card = await resultOf(ada, () => button(opened, "Take: Medical kit").click());
    await button(dialog(ben), "Take").click();
    await noticeSaying(ben, "already taken").waitFor();
    await held(tokens.Ada.actor).toContain("medical-kit");
    await held(tokens.Ben.actor).toEqual(["knife"]);

    await button(await cardOn(gm, card), "Undo").click();
    await button(opened, "Take: Medical kit").waitFor();
    await held(tokens.Ada.actor).not.toContain("medical-kit");
  });

  it("keeps its things while locked, gives each one try at the lock, and opens to its key", async () => {
    const payload = { item: await itemOf(gm, locker, "bandage"), from: locker, to: tokens.Ada.actor };
    const request = { type: "request", system: { kind: "transfer", actor: tokens.Ada.actor, payload } };
    const refused = await resultOf(ada, () => ada.evaluate((data) => ChatMessage.create(data).then(Boolean), request));
    expect(refused.facts.key).toBe("containerLocked");

    const sheet = await openSheet(ada, locker);
    await fixDice(ada, d4(3, 3));
    await button(sheet, "Force it (Manpower)").click();
    await button(ada.locator(".roll-dialog"), "Force it").click();
    await expectText(sheet).toContain("Ada has tried to force it");
    expect(await sheet.innerText()).not.toContain("Bandage");

    const editor = await openSheet(gm, locker);
    await type(editor.getByLabel("Number to force it"), "");
    await editor.getByLabel("Gear that opens it").selectOption({ label: "Pickled toad" });
    await expectValue(ben, locker, "lock").toMatchObject({ item: "pickled-toad", targetNumber: null });
    await drop(await openSheet(gm, crate), await packed(gm, "pickled-toad"));
    await held(crate).toContain("pickled-toad");
    await caughtUp(ben);
    await button(await openSheet(ben, crate), "Take: Pickled toad").click();
    const bens = await openSheet(ben, locker);
    await button(bens, "Use the key").click();
    await button(bens, "Take all").click();
    await held(tokens.Ben.actor).toEqual(["bandage", "flashlight", "knife", "pickled-toad", "suspicious-pills"]);

    await caughtUp(ben);
    await drop(bens, await itemOf(ben, tokens.Ben.actor, "flashlight"));
    await cardSaying(ada, "Flashlight goes into Locker").waitFor();
    await held(locker).toEqual(["flashlight"]);
  });

  it("is not offered while hidden, and a stash on no map is offered to those who may observe it", async () => {
    await gm.evaluate(
      async ([hidden, user]) => {
        await fromUuidSync(hidden).token.update({ hidden: true });
        const stash = {
          type: "container",
          prototypeToken: { actorLink: true },
          items: [{ name: "Rope", type: "gear" }],
        };
        await Actor.create({ ...stash, name: "Ours", ownership: { [user]: 2 } });
        await Actor.create({ ...stash, name: "Theirs" });
      },
      [crate, userId("player1")],
    );
    await caughtUp(ada);
    await button(await sheetAt(ada, tokens.Ada.actor, "Inventory"), "Loot").click();
    await expect.poll(() => dialog(ada).locator("h2").allTextContents()).toEqual(["Locker", "Ours"]);
  });
});

describe("an award", () => {
  it("goes from the party panel to each player, who chooses once, and a seventh specialty costs another", async () => {
    await gm.locator(".terminals-party").dispatchEvent("click");
    await button(gm.locator("#terminals-party"), "Award").click();
    await dialog(gm).getByLabel("For (optional)").fill("<b>Sublevel</b> Nine");
    await button(dialog(gm), "Award").click();

    await button(await sheetAt(ben, tokens.Ben.actor), "Spend your award").click();
    const raised = await resultOf(ben, () => button(dialog(ben), "Manpower 3 → 4").click());
    await expectValue(gm, tokens.Ben.actor, "attributes.manpower").toBe(4);
    await clearScreens(gm);
    await button(cardSaying(gm, "Ben has earned"), "Undo").click();
    await noticeSaying(gm, "Later changes depend on that").waitFor();
    await button(await cardOn(gm, raised), "Undo").click();
    await expectValue(gm, tokens.Ben.actor, "attributes.manpower").toBe(3);
    await button(cardSaying(gm, "Ben has earned"), "Choose").waitFor();
    await button(cardSaying(gm, "Ben has earned"), "Undo").click();
    await button(ben, "Spend your award").waitFor({ state: "detached" });

    await button(cardSaying(ada, "Ada has earned"), "Choose").click();
    await button(dialog(ada), "Chemistry").click();
    await button(dialog(ada), "Stealth").click();
    await held(tokens.Ada.actor).toEqual(["aim", "chemistry", "medical", "memory", "reflex", "tracking"]);
    const sheet = await openSheet(ada, tokens.Ada.actor);
    await showTab(sheet, "Traits");
    await expectText(sheet).toMatch(/Chemistry, in place of Stealth\s+<b>Sublevel<\/b> Nine/);
    expect(await button(ada, /^(Choose|Spend your award)/).count()).toBe(0);
  });
});

describe("under the dying rule", () => {
  const nextTurn = () => gm.evaluate(() => game.combat.nextTurn().then(() => game.combat.combatant.name));

  it("a character keeps their turns while down, and a friend's action stops the count until that is undone", async () => {
    await setSetting(gm, "dying", true);
    await beginCombat(gm, ["Ada", "Ben"]);
    await call(gm, "damage", tokens.Ben.actor, { part: "head", amount: 12 });
    await cardSaying(ada, "Turns until death: 3").waitFor();
    const steadied = await resultOf(ada, () => button(cardSaying(ada, "Turns until death: 3"), "Steady").click());
    expect(await nextTurn()).toBe("Ada");
    await button(await cardOn(gm, steadied), "Undo").click();
    await expectValue(gm, tokens.Ben.actor, "dying").toBe(true);
    await ada.locator("#combat .state", { hasText: "Dying: 3 turns" }).waitFor({ state: "attached" });
    for (const line of ["Turns until death: 2", "will die as their next turn begins", "Ben is dead"]) {
      expect(await nextTurn()).toBe("Ben");
      await cardSaying(ben, line).waitFor();
      expect(await nextTurn()).toBe("Ada");
    }
  });

  it("the player builds the next at once, and the gear stays on the body for whoever finds it", async () => {
    await button(cardSaying(ben, "Ben is dead"), "Build the next character").click();
    const builder = ben.locator(".terminals.builder");
    await button(builder, "Random").click();
    expect(await builder.getByRole("textbox", { name: "Name" }).inputValue()).not.toBe("New character");
    await builder.getByRole("textbox", { name: "Name" }).fill("Cy");
    await finish(builder);
    const next = await ben.evaluate(() => game.user.character.uuid);
    expect(await valueOf(gm, next, "name")).toBe("Cy");

    const knife = await itemOf(ben, tokens.Ben.actor, "knife");
    await drop(await openSheet(ben, next), knife);
    await noticeSaying(ben, "a body that you can see").waitFor();
    await button(await sheetAt(ada, tokens.Ada.actor, "Inventory"), "Loot").click();
    await dialog(ada).getByLabel("Knife").check();
    await button(dialog(ada), "Take").click();
    await held(tokens.Ada.actor).toContain("knife");
    await held(tokens.Ben.actor).not.toContain("knife");
  });
});
