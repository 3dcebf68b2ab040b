import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { violationsIn } from "../support/axe.js";
import {
  button,
  caughtUp,
  closeWindows,
  fixDice,
  makeScene,
  openSheet,
  openTab,
  openTable,
  ready,
} from "../support/index.js";
import { scratchFolder, writerStarted, writeWorld } from "../support/saved-world.js";
import { dialog, drop, type } from "../support/sheets.js";

const d = (sides, ...faces) => faces.map((face) => [face, sides]);
const shows = (locator, text) => expect.poll(() => locator.textContent()).toMatch(text);
const diver = (seat, name) => seat.sheet.getByRole("article", { name });
const warns = ({ page }, text) => expect.poll(() => page.evaluate(() => globalThis.noticed)).toMatch(text);

/** A press is meant for the round on its own screen, which may be behind the seat that was last looked at. */
async function press(within, name) {
  await caughtUp(within.page());
  await button(within, name).click();
}

async function setUpAgain({ page, sheet }) {
  await press(sheet, "Set up again");
  await button(page.locator(".question"), "Set up again").click();
}

const expectAccessible = async ({ page }) => expect(await violationsIn(page, ".tunnel")).toEqual([]);

/** Notices fade, sooner than a busy machine may look at them. */
function keepNotices() {
  const list = document.querySelector("#notifications");
  globalThis.noticed = "";
  new MutationObserver(() => (globalThis.noticed += list.textContent)).observe(list, { childList: true });
}

describe.each([13, 14])("the flooded tunnel on v%i", (generation) => {
  let table, gm, ada, bo, uuid, actors;

  const status = (text) => Promise.all([gm, ada, bo].map(({ sheet }) => shows(sheet.locator(".tunnel-bar h2"), text)));
  const stored = () => gm.page.evaluate((id) => fromUuidSync(id).toObject().system, uuid);
  const itemsOf = (id) =>
    gm.page.evaluate(
      (key) =>
        fromUuidSync(key)
          .items.map(({ name }) => name)
          .sort(),
      id,
    );
  const cardCount = () => gm.page.evaluate(() => game.messages.filter(({ type }) => type === "card").length);

  /** Posts a request as a stale window or a macro might, and returns the key of its refusal. */
  async function refusalOf({ page }, actor, given, kind = "tunnelMove") {
    const payload = { tunnel: uuid, turn: (await stored()).turn, move: "wait", target: "", together: true, ...given };
    return page.evaluate(
      async (system) =>
        (await game.terminals.settled(await ChatMessage.create({ type: "request", system }))).system.facts.key,
      { kind, actor, payload },
    );
  }

  beforeAll(async () => {
    table = await openTable({ generation, empty: true });
    const page = await table.seat("gm", { noCanvas: true });
    const { tokens } = await makeScene(page, {
      tokens: [
        { name: "Ada", owner: "player1", system: { attributes: { perception: 2 } } },
        { name: "Bo <b>", owner: "player2", at: [1, 1] },
      ],
    });
    actors = { ada: tokens.Ada.actor, bo: tokens["Bo <b>"].actor };
    uuid = await page.evaluate(
      async () => (await game.actors.importFromCompendium(game.packs.get("terminals.games"), "floodedTunnel000")).uuid,
    );
    const players = await Promise.all(["player1", "player2"].map((seat) => table.seat(seat, { noCanvas: true })));
    for (const at of [page, ...players]) await at.evaluate(keepNotices);
    [gm, ada, bo] = await Promise.all(
      [page, ...players].map(async (at) => ({ page: at, sheet: await openSheet(at, uuid) })),
    );
  });

  test("the GM sets up the position in the text, and players see nothing that is hidden", async () => {
    await press(gm.sheet, "Begin");
    await warns(gm, /at least one diver/);
    await openTab(gm.page, "actors");
    await gm.page.locator(".directory-item", { hasText: "Ada" }).dragTo(gm.sheet.locator(".tunnel-drawing"));
    await diver(gm, "Ada").waitFor();
    await press(gm.sheet, "Add Bo <b>");

    await type(diver(gm, "Bo").getByLabel("HP"), "lots");
    await warns(gm, /“lots” is not a whole number/);
    for (const [name, ...typed] of [
      ["Ada", "10", "0", " 80 ", "+2"],
      ["Bo", "5", "0", "80", "0"],
    ]) {
      await diver(gm, name).getByLabel("HP").focus();
      for (const text of typed) {
        await gm.page.keyboard.press("ControlOrMeta+a");
        await gm.page.keyboard.type(text);
        await gm.page.keyboard.press("Tab");
      }
    }
    for (const item of ["Door crank", "Marlowe's badge"])
      await gm.sheet.getByLabel(`Where ${item} is`).selectOption({ label: "Carried by Bo <b>" });
    await shows(diver(bo, "Bo"), /−2 to move.*Air 0.*HP 5\/30.*Place 80\/120/s);
    await shows(diver(bo, "Ada"), /\+2 to move.*Air 0.*HP 10\/30.*Place 80\/120/s);
    await expectAccessible(gm);
    expect(await refusalOf(ada, actors.ada)).toBe("tunnel.notBegun");

    await press(gm.sheet, "Begin");
    await status(/Round 1: waiting for Ada, Bo <b>/);
    await shows(diver(bo, "Bo").locator(".now"), /1\.6%/);
    expect(await gm.sheet.innerHTML()).toContain("Sealed notebook");
    expect(await ada.page.locator("body").innerHTML()).not.toContain("Sealed notebook");
    expect(await diver(ada, "Bo").getByRole("button").count()).toBe(0);
    await expectAccessible(ada);
  });

  test("acting twice, out of turn or for another is refused", async () => {
    await diver(ada, "Ada").getByRole("button", { name: "Hold still" }).press("Enter");
    await status(/waiting for Bo/);
    expect(await refusalOf(ada, actors.ada)).toBe("tunnel.twice");
    expect(await refusalOf(ada, actors.bo)).toBe("notOwner");
    expect(await refusalOf(bo, actors.bo, { turn: "earlier" })).toBe("tunnel.outOfTurn");
    expect(await refusalOf(bo, actors.bo, { order: "advance", detail: "", value: null }, "tunnelOrder")).toBe("gmOnly");
    await warns(ada, /already chosen this round/);

    // The keyboard has kept its place, although the button that it pressed is gone.
    await ada.page.keyboard.press("Tab");
    await ada.page.keyboard.press("Enter");
    await status(/waiting for Ada, Bo/);
  });

  test("both get out and keep their objects once, however often the round is undone", async () => {
    const { dive } = await stored();
    for (let again = 0; again < 2; again++) {
      await fixDice(gm.page, d(10, 10, 2, 10, 2));
      await Promise.all([press(diver(ada, "Ada"), "Escape"), press(diver(bo, "Bo"), "Escape")]);
      await status(/2 of 2 got out/);
      await expect.poll(() => itemsOf(actors.bo)).toEqual(["Door crank", "Marlowe's badge"]);
      await expect.poll(() => itemsOf(uuid)).toEqual(["Sealed notebook"]);
      expect(await refusalOf(ada, actors.ada)).toBe("tunnel.over");

      await press(gm.sheet, "Undo round");
      await status(/Round 1: waiting for Ada, Bo/);
      await expect.poll(() => itemsOf(actors.bo)).toEqual([]);
      await expect.poll(() => itemsOf(uuid)).toHaveLength(3);
      expect((await stored()).dive).toEqual(dive);
    }
  });

  test("one drops an object and drowns, and the other tows them out, across a reload", async () => {
    const before = await cardCount();
    await press(diver(bo, "Bo"), "Drop Door crank");
    await shows(diver(ada, "Bo"), /−1 to move/);
    await fixDice(gm.page, [...d(10, 5, 2, 4, 6), ...d(4, 2)]);
    await press(diver(ada, "Ada"), "Escape");
    await press(diver(gm, "Bo"), "Escape");
    await status(/Round 2: waiting for Ada$/);
    expect(await cardCount()).toBe(before + 1);
    await shows(
      ada.page.locator("#chat .card").last(),
      /round 1.*Ada rolls 5 and 2: 5 × 2 \+ 2 = 12.*Bo <b> stops moving/s,
    );

    await ready(await ada.page.reload().then(() => ada.page));
    await ada.sheet.waitFor({ state: "detached" });
    await press(ada.page.locator("#chat .card").last(), "The old cistern: round 1");
    await shows(diver(ada, "Ada"), /Next move doubled.*HP 5\/30.*Place 95\/120/s);
    await fixDice(gm.page, d(10, 7, 3));
    await press(diver(ada, "Ada"), "Escape, towing Bo <b>");
    await status(/2 of 2 got out/);
    await shows(diver(bo, "Bo"), /Out, unconscious/);
    expect(await itemsOf(actors.bo)).toEqual([]);
  });

  test("the approach takes senses, springs the trap and floods the tunnel", async () => {
    await setUpAgain(gm);
    await shows(ada.page.locator("#chat .card").last(), /The old cistern: the start.*ready for another dive/s);
    await gm.sheet.getByLabel("Play the approach first").check();
    await press(gm.sheet, "Begin");
    await status(/step 0 of 15/);
    expect(await refusalOf(ada, actors.ada)).toBe("tunnel.approaching");
    await fixDice(gm.page, [], { rest: "min" });
    for (let step = 1; step < 15; step++) {
      await press(gm.sheet, "Next step");
      await status(new RegExp(`step ${step} of`));
      if (step === 7) await shows(diver(ada, "Ada"), /Blind.*Deaf.*HP 20\/30.*Place 72\/120/s);
    }
    await fixDice(gm.page, [...d(10, 10, 1, 10, 1), ...d(20, 12, 9)]);
    await press(gm.sheet, "Next step");
    await shows(diver(bo, "Bo"), /Air 9.*HP 20\/30.*Place 0\/120/s);
  });

  test("a search shows an object, and the GM's edit is undone with its round", async () => {
    await fixDice(gm.page, d(100, 90, 50), { rest: "min" });
    await Promise.all([press(diver(ada, "Ada"), "Search"), press(diver(bo, "Bo"), "Search")]);
    await status(/Round 2/);
    await shows(ada.sheet.locator(".tunnel-objects"), /^\s*Door crank\s*Found, and stuck · 0\/150\s*$/);

    await press(gm.sheet, "Edit");
    await type(diver(gm, "Ada").getByRole("textbox", { name: "Air" }), "3");
    await shows(diver(ada, "Ada"), /Air 3/);
    await press(gm.sheet, "Undo round");
    await shows(diver(ada, "Ada"), /Air 11/);

    await fixDice(gm.page, d(100, 60, 90), { rest: "min" });
    for (const seat of [ada, bo]) await press(seat.sheet, "Collect Door crank");
    await shows(ada.sheet.locator(".tunnel-objects"), /Carried by Bo/);
  });

  test("a shorter tunnel brings its divers to the exit, and an earlier round is not undone before a later", async () => {
    const distance = gm.sheet.getByLabel("Or a fixed distance");
    await type(diver(gm, "Ada").getByRole("textbox", { name: "Place" }), "90");
    await shows(diver(ada, "Ada"), /Place 90\/120/);
    await type(distance, "50");
    await shows(diver(ada, "Ada"), /Place 50\/50/);
    await caughtUp(gm.page);
    await type(distance, "");
    await shows(diver(ada, "Ada"), /Place 90\/120/);
    await press(gm.sheet, "Undo round");
    await shows(diver(ada, "Ada"), /Place 0\/120/);

    await openTab(gm.page, "chat");
    await press(gm.page.locator("#chat .card", { hasText: "step 15" }), "Undo");
    await warns(gm, /First undo any later round/);
  });

  test("a deleted diver leaves their object behind, and the dive goes on", async () => {
    await gm.page.evaluate((id) => fromUuidSync(id).delete(), actors.bo);
    await shows(ada.sheet, /actor has been deleted.*Door crank\s*Found/s);
    await fixDice(gm.page, d(10, 6, 6), { rest: "min" });
    await press(diver(ada, "Ada"), "Escape");
    await shows(diver(ada, "Ada"), /Place 6\/120/);
    await press(diver(ada, "Ada"), "Turn back");
    await shows(diver(ada, "Ada"), /Place 3\/120/);
    await caughtUp(gm.page);
    expect((await stored()).dive.divers).toHaveLength(1);
  });

  test("a folder gives its new divers, or whatever in it can be hidden, which can be deleted again", async () => {
    await closeWindows(gm.page);
    const pit = await gm.page.evaluate(async () => {
      const [crew, hoard] = await Folder.createDocuments([
        { name: "Crew", type: "Actor" },
        { name: "Hoard", type: "Item" },
      ]);
      const member = (name, type = "npc") => ({ name, type, folder: crew.id });
      await Actor.createDocuments([member("דנה"), member("נור"), member("Stray", "survivor")]);
      const thing = (name, type) => ({ name, type, folder: hoard.id });
      await Item.createDocuments([thing("Coin", "gear"), thing("Swimming", "specialty"), thing("Oar", "melee")]);
      return (await Actor.create({ name: "Pit", type: "tunnel" })).uuid;
    });
    const sheet = await openSheet(gm.page, pit);
    const drag = (hasText) => gm.page.locator("li.folder", { hasText }).dragTo(sheet.locator(".tunnel-drawing"));
    await openTab(gm.page, "actors");
    await drag("Crew");
    await expect.poll(() => sheet.getByRole("article").count()).toBe(2);
    await drag("Crew");
    await warns(gm, /Crew holds no new diver/);
    await openTab(gm.page, "items");
    await drag("Hoard");
    await expect.poll(() => itemsOf(pit)).toEqual(["Coin", "Oar"]);
    await press(sheet, "Delete Oar");
    await shows(dialog(gm.page), /Delete Oar\?/);
    await press(dialog(gm.page), "Delete");
    await expect.poll(() => itemsOf(pit)).toEqual(["Coin"]);
    const armor = await gm.page.evaluate(() => game.packs.get("terminals.equipment").folders.getName("Armor").uuid);
    await drop(sheet, armor, "Folder");
    await expect.poll(() => itemsOf(pit)).toContain("Tactical vest");

    // Each right-to-left name stands alone, so the two keep their order.
    await press(sheet, "Begin");
    await shows(sheet.locator(".tunnel-bar h2"), "\u2068דנה\u2069, \u2068נור\u2069");
    await gm.page.evaluate(async (id) => {
      for (const one of [fromUuidSync(id), ...game.actors.filter(({ folder }) => folder)]) await one.delete();
    }, pit);
  });

  test("a new tunnel takes dropped items and edited numbers, and a choice waits for an absent GM", async () => {
    await Promise.all(
      [gm, ada].map(({ page }) =>
        page.evaluate(
          (id) =>
            fromUuidSync(id)
              .sheet.close()
              .then(() => {}),
          uuid,
        ),
      ),
    );
    uuid = await gm.page.evaluate(async () => {
      await Item.createDocuments([
        { name: "Idol", type: "gear" },
        { name: "Diving", type: "specialty" },
      ]);
      return (await Actor.create({ name: "Well", type: "tunnel" })).uuid;
    });
    for (const seat of [gm, ada]) seat.sheet = await openSheet(seat.page, uuid);
    await openTab(gm.page, "items");
    for (const hasText of ["Diving", "Idol"])
      await gm.page.locator(".directory-item", { hasText }).dragTo(gm.sheet.locator(".tunnel-drawing"));
    await warns(gm, /Diving is not a thing that can be hidden/);
    await expect.poll(() => itemsOf(uuid)).toEqual(["Idol"]);

    await press(gm.sheet, "Add Ada");
    await type(gm.sheet.getByLabel("Movement die"), "0");
    await warns(gm, /from 2 to 100/);
    await type(gm.sheet.getByLabel("Starting HP"), "12");
    await type(gm.sheet.getByLabel("Or a fixed distance"), "45");
    await fixDice(gm.page, d(20, 8));
    await press(gm.sheet, "Begin");
    await shows(diver(ada, "Ada"), /Air 8.*HP 12\/12.*Place 0\/45/s);

    await gm.page.close();
    await shows(ada.sheet, /No GM is online/);
    await press(diver(ada, "Ada"), "Escape");
    await shows(diver(ada, "Ada"), /Chosen: Escape\s*Waiting for a GM/);
    await press(diver(ada, "Ada"), "Take back");
    await press(diver(ada, "Ada"), "Hold still");
    await shows(diver(ada, "Ada"), /Chosen: Hold still\s*Waiting for a GM/);
    await table.seat("gm2", { noCanvas: true });
    await shows(ada.sheet, /Round 2.*Air 7.*Place 0\/45.*Ada holds still/s);
  });
});

describe("a tunnel that was stored in mid-approach, before its tables could be edited", () => {
  // Every die showed 1. Ada and Bo have played 7 steps, the trap dealt 7, and the GM then edited Bo's modifier twice.
  const world = JSON.parse(readFileSync("test/fixtures/tunnel-in-approach-1.json", "utf8"));
  const saved = world.Actor.find(({ type }) => type === "tunnel");
  const uuid = `Actor.${saved._id}`;
  let data, table, gm, bo;

  const status = (text) => Promise.all([gm, bo].map(({ sheet }) => shows(sheet.locator(".tunnel-bar h2"), text)));
  const stored = () => gm.page.evaluate((id) => fromUuidSync(id).toObject().system, uuid);
  const field = (name) => gm.sheet.getByRole("textbox", { name });
  const group = (name) => gm.sheet.getByRole("group", { name });

  beforeAll(async () => {
    data = await writeWorld(await scratchFolder(), world);
    table = await openTable({ generation: 14, data });
    const pages = await Promise.all(["gm", "player2"].map((seat) => table.seat(seat, { noCanvas: true })));
    await writerStarted(pages[0]);
    await pages[0].evaluate(keepNotices);
    await fixDice(pages[0], [], { rest: "min" });
    [gm, bo] = await Promise.all(pages.map(async (page) => ({ page, sheet: await openSheet(page, uuid) })));
  });
  afterAll(async () => {
    await table.close();
    await rm(data, { recursive: true });
  });

  test("it opens as it was, its rounds are undone, and it plays on alike", async () => {
    expect(await stored()).toMatchObject({ ...saved.system, schemaVersion: 2 });
    await status(/step 7 of 15/);
    await shows(diver(bo, "Bo"), /\+2 to move.*Numb.*Blind.*HP 23\/30.*Place 72\/120/s);
    await shows(bo.sheet.locator(".tunnel-story"), /twice the pace. \(Trap 2 of 2\)/);

    // The step goes onto the old card that holds the edits, and is undone with them.
    await press(gm.sheet, "Next step");
    await shows(diver(bo, "Bo"), /Place 64\/120/);
    await press(gm.sheet, "Undo round");
    await shows(diver(bo, "Bo"), /Bo\s*Numb.*Place 72\/120/s);
    await press(gm.sheet, "Undo round");
    await shows(diver(bo, "Bo"), /HP 30\/30.*Place 84\/120/s);
    await press(gm.sheet, "Next step");
    await shows(diver(bo, "Bo"), /HP 23\/30.*Place 72\/120/s);
  });

  test("the steps to come can be edited, and those that were played cannot", async () => {
    await press(gm.sheet, "Edit");
    await type(field("Trap counts to"), "3");
    await warns(gm, /Trap counts to: That would change a step that has been played/);
    await press(gm.sheet, "Undo round");
    await status(/step 6 of 15/);
    await type(field("Trap counts to"), "3");
    await status(/step 6 of 16/);
    await type(field("Trap's movement multiplier"), "x4");
    await type(field("Flood counts to"), "0");
    await status(/step 6 of 12/);
    await gm.sheet.getByLabel("Step 7", { exact: true }).selectOption({ label: "Divers 2, 4…: Deaf" });
    await press(gm.sheet, "Remove step 9");
    await status(/step 6 of 11/);
    await press(gm.sheet, "Next step");
    await shows(diver(bo, "Bo"), /Deaf.*HP 30\/30.*Place 78\/120/s);
    await press(gm.sheet, "Next step");
    await shows(diver(bo, "Bo"), /HP 23\/30.*Place 54\/120/s);
    await shows(bo.sheet.locator(".tunnel-story"), /moves are ×4. \(Trap 2 of 2\)/);
  });

  test("the chances and the dice follow the second die's table, and go back with it", async () => {
    await setUpAgain(gm);
    await gm.sheet.getByLabel("Play the approach first").uncheck();
    await press(group("The approach"), "Back to standard");
    await expect.poll(() => field("Flood counts to").inputValue()).toBe("4");
    for (const [name, text] of Object.entries({ HP: "5", Air: "0", Place: "100" }))
      await type(diver(gm, "Bo").getByRole("textbox", { name }), text);
    await type(diver(gm, "Ada").getByRole("textbox", { name: "Air" }), "9");
    // 20 to go: a tripled 7 or more, or a doubled 10.
    const chance = (percent) => shows(diver(bo, "Bo").locator(".now dd"), new RegExp(`^${percent}%$`));
    await chance(8);
    await type(field(/^Second die/), "d4");
    await chance(17.5);
    await type(field("Multiplier for face 4"), "1.5");
    await warns(gm, /Multiplier for face 4: “1.5” is not a whole number/);
    await type(field("Multiplier for face 4"), "×10");
    await chance(37.5);
    await shows(bo.sheet.locator(".tunnel-current"), /1×3\s*2–3×2\s*4×10/);
    await expectAccessible(gm);

    await press(gm.sheet, "Begin");
    await fixDice(gm.page, [...d(10, 1), ...d(4, 4)], { rest: "min" });
    await press(diver(bo, "Bo"), "Escape");
    await status(/waiting for Ada$/);
    await press(gm.sheet, "Play the round now");
    await shows(diver(bo, "Bo"), /Place 110\/120/);
    await press(gm.sheet, "Undo round");
    await press(gm.sheet, "Edit");
    await press(group("Swimming"), "Back to standard");
    await chance(8);
  });

  test("a hundred divers swim together and apart, each drawn once and clear of the rest", async () => {
    await setUpAgain(gm);
    await gm.page.evaluate(async () => {
      await Actor.createDocuments(Array.from({ length: 98 }, (_, n) => ({ name: `No. ${n + 3}`, type: "character" })));
    });
    await type(field("Name"), "The long sluice");
    await press(gm.sheet, "Add all 98");
    await press(gm.sheet, "Begin");
    await status(/Round 1: waiting for 100 divers/);
    await press(bo.sheet, "97–100");
    await shows(diver(bo, "No. 100").locator(".now dd"), /^[<>]?[\d.]+%$/);
    await press(bo.sheet.getByRole("article").first(), "Hold still");
    await status(/waiting for 99 divers/);
    await press(group("All undecided"), "Escape");
    await shows(diver(bo, "No. 100"), /Place 297\/6000/);
    await shows(bo.sheet.locator(".tunnel-drawing"), /×99/);
    const card = bo.page.locator("#chat .card", { hasText: "The long sluice: round 1" }).last();
    await card.getByText("Together, 99 divers reach 297 of 6000.").waitFor();
    expect((await card.boundingBox()).height).toBeLessThanOrEqual(600);

    await press(gm.sheet, "Undo round");
    await status(/Round 1: waiting for 100 divers/);
    await gm.page.evaluate((id) => fromUuidSync(id).update({ "system.numbers.exit": 30 }).then(Boolean), uuid);
    const strokes = Array.from({ length: 100 }, (_, n) => d(10, 1 + (n % 10), 1 + Math.floor(n / 10)));
    await fixDice(gm.page, strokes.flat(), { rest: "min" });
    await press(group("All undecided"), "Escape apart");
    // Only the tripled 10 is out.
    await status(/Round 2: waiting for 99 divers/);
    await card.getByText("No. 100").first().waitFor({ state: "attached" });
    expect((await card.boundingBox()).height).toBeLessThanOrEqual(600);
    const markers = await bo.sheet.locator(".swimmer").evaluateAll((all) =>
      all.map((marker) => ({
        count: Number(/×(\d+)/.exec(marker.querySelector(".number").textContent)?.[1] ?? 1),
        ...marker.querySelector(".body").getBoundingClientRect().toJSON(),
      })),
    );
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(markers.reduce((total, { count }) => total + count, 0)).toBe(100);
    expect(markers.filter((one) => markers.some((other) => overlap(one, other)))).toEqual([]);
    await shows(bo.sheet.locator(".pin"), /Bo/);
    await expectAccessible(bo);
  });

  test("a player picks one of many to tow, and chances too long to work out are left out", async () => {
    await gm.page.evaluate(async (id) => {
      const tunnel = fromUuidSync(id);
      const divers = tunnel.system.dive.divers.slice(0, 6).map((one, n) => ({ ...one, place: 6, hp: n < 2 ? 30 : 0 }));
      const numbers = { exit: 9999, moveDie: 100, current: [20, 1] };
      await tunnel.update({ system: { numbers, dive: { divers } } });
    }, uuid);
    await shows(bo.sheet, /would take too long to work out/);
    expect(await bo.sheet.locator(".tunnel-odds").count()).toBe(0);
    await diver(bo, "Bo").getByLabel("Whom to tow").selectOption({ label: "Tow No. 5" });
    await press(diver(bo, "Bo"), "Escape, towing No. 5");
    await status(/waiting for Ada$/);
    await press(gm.sheet, "Play the round now");
    await shows(diver(bo, "No. 5"), /Place 24\/9999/);
  });
});
