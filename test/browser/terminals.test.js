import { beforeAll, describe, expect, test } from "vitest";
import {
  button,
  call,
  cardOn,
  caughtUp,
  closeWindows,
  d4,
  fixDice,
  makeScene,
  openSheet,
  openTable,
  resultOf,
  screenPoint,
  update,
  valueOf,
} from "../support/index.js";
import { logIn, makeTerminal, SECURITY_DESK, typeLine } from "../support/terminals.js";

const [OPEN, LOCKED] = [1, 2];
const PIN = { x: 450, y: 250 };
let gm, ada, bo, tokens, terminal, door, light;

const textOf = (locator) => expect.poll(() => locator.innerText());
const notices = (page) => page.locator("#notifications");

// Ada is a Scientist (Delta) with 2 Intelligence and Computer science. Bo is a Test Subject (Eta) with 1.
beforeAll(async () => {
  const table = await openTable({ empty: true, generation: 14 });
  [gm, ada, bo] = await Promise.all([
    table.seat("gm"),
    table.seat("player1"),
    table.seat("player2", { noCanvas: true }),
  ]);
  const role = (access) => ({ name: "Role", type: "role", system: { access } });
  const intelligence = (score) => ({ attributes: { intelligence: score } });
  ({ tokens } = await makeScene(gm, {
    tokens: [
      {
        name: "Ada",
        owner: "player1",
        at: [3, 2],
        items: [role("delta"), "computer-science"],
        system: intelligence(2),
      },
      { name: "Bo", owner: "player2", at: [3, 6], items: [role("eta")], system: intelligence(1) },
      { name: "Thing", at: [8, 2] },
    ],
    walls: [{ from: [8, 2], to: [8, 3], door: 1, ds: LOCKED }],
    lights: [{ x: 650, y: 650, config: { dim: 10 } }],
  }));
  [door, light] = await gm.evaluate(() => ["walls", "lights"].map((kind) => game.scenes.active[kind].contents[0].uuid));
  terminal = await makeTerminal(gm, "Security desk", SECURITY_DESK, PIN);
  await caughtUp(ada, bo);
});

describe("a terminal", () => {
  test("opens from its map note, and gives what access allows, typed or clicked", async () => {
    const { x, y } = await screenPoint(ada, PIN);
    await ada.mouse.dblclick(x, y);
    const screen = ada.locator(".terminal-screen");
    await textOf(await typeLine(screen, "  READ   door LOG")).toContain("Cell 4 opened from inside");
    await textOf(button(screen, /Subject 117/)).toMatch(/denied\s+needs Gamma/i);
    await button(screen, /Subject 117/).click();
    await textOf(screen.locator(".refused")).toContain("Access denied");
    expect(await screen.innerHTML()).not.toContain("mimic");
    expect(await ada.locator(".journal-entry").count()).toBe(0);
    await textOf(await typeLine(screen, "<b>reed</b>")).toMatch(/<b>reed<\/b>\s+Unknown command/);
  });

  test("opens more to a keycard while it is carried, and to a password", async () => {
    const screen = await logIn(ada, terminal);
    const card = { name: "Red card", type: "gear", system: { access: "gamma" } };
    await gm.evaluate(
      ([uuid, data]) => Item.create(data, { parent: fromUuidSync(uuid) }).then(Boolean),
      [tokens.Ada.actor, card],
    );
    await textOf(screen.locator(".who")).toContain("by Red card");
    const file = await typeLine(screen, "cat 117");
    await textOf(file).toContain("is a mimic");
    expect(await file.innerHTML()).not.toContain("mirrors");
    await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Red card").delete().then(Boolean), tokens.Ada.actor);
    await textOf(file).toContain("no longer available");
    await textOf(await typeLine(screen, "password grey heron")).toContain("Wrong password");
    await textOf(await typeLine(screen, "password BLUEHERON")).toContain("accepted");
    await textOf(screen.locator("article").last()).toContain("It fears mirrors");
  });

  test("tells the GM who read what, carries their answer, and can be shown to all", async () => {
    const [screen, watched] = [await logIn(ada, terminal), await logIn(gm, terminal)];
    await textOf(button(watched.locator("nav"), /Door log/)).toContain("read by Ada");
    expect(await button(watched.locator("nav"), /Night rota/).innerText()).not.toContain("read by");
    await typeLine(screen, "say who is there?");
    await textOf(notices(gm)).toContain("Ada, at Security desk: say who is there?");
    await watched.locator("[name=answer]").fill("<i>YOU ARE.</i>");
    await watched.locator("[name=answer]").press("Enter");
    await textOf(screen.locator(".voice")).toBe("<i>YOU ARE.</i>");

    await button(watched, "Show to all").click();
    const shown = bo.locator(".terminal-screen");
    await textOf(shown).toMatch(/It fears mirrors[^]*YOU ARE/);
    expect(await shown.innerHTML()).not.toMatch(/heron|name="typed"/i);
    await closeWindows(gm);
    await shown.waitFor({ state: "detached" });
  });

  test("is wired on the GM's form to a door, a light and a power", async () => {
    const outcomes = [{ type: "damage", amount: 5, part: "torso" }];
    const gas = { name: "Gas", type: "ability", system: { powers: [{ target: "around", radius: 10, outcomes }] } };
    const form = await openSheet(gm, terminal);
    const pick = async (name, point) => {
      await button(form, name).click();
      await gm.locator(".faded").waitFor();
      const { x, y } = await screenPoint(gm, point);
      await gm.mouse.click(x, y);
    };
    await button(form, "Commands").click();
    await button(form, "Add a command").click();
    await form.getByLabel("New command: Name").fill("Purge cell");
    await form.getByLabel("New command: Name").press("Tab");
    await form.getByLabel("Purge cell: Access").selectOption("Delta");
    await form.getByLabel("Purge cell: Works only once").check();
    await pick(/Pick one on the map/, { x: 790, y: 260 });
    await form.getByLabel(/Door: Test scene, column 9, row 3/).waitFor();
    await pick(/Pick one on the map/, { x: 640, y: 640 });
    await form.getByLabel(/Light: /).selectOption("Switch off");
    await gm.evaluate((data) => Item.create(data).then(Boolean), gas);
    await form.getByLabel("Purge cell: Power").selectOption("Gas");
    await pick("Pick a spot", { x: 750, y: 250 });
    await textOf(form).toContain("Released at: Test scene, column 8, row 3");
    await closeWindows(gm);
  });

  test("runs a command through the writer, which checks access, and can undo it", async () => {
    const state = async () => [
      await valueOf(gm, door, "ds"),
      await valueOf(gm, light, "hidden"),
      await valueOf(gm, tokens.Thing.actor, "system.body.torso.value"),
      await valueOf(gm, tokens.Ada.actor, "system.body.torso.value"),
    ];
    const payload = { page: terminal, id: await valueOf(gm, terminal, "system.commands.0.id") };
    const request = { type: "request", system: { kind: "terminalCommand", actor: tokens.Bo.actor, payload } };
    const denied = await resultOf(bo, () => bo.evaluate((data) => ChatMessage.create(data).then(Boolean), request));
    expect([denied.facts.key, ...(await state())]).toEqual(["commandDenied", LOCKED, false, 20, 20]);

    const screen = await logIn(ada, terminal);
    const card = await resultOf(ada, () => typeLine(screen, "purge cell"));
    await textOf(screen.locator("[role=log] > :last-child")).toContain("Done.");
    // The gas reaches Thing only through the door that has just opened.
    expect(await state()).toEqual([OPEN, true, 15, 20]);
    await textOf(await cardOn(ada, card)).toContain("Gas is released: whoever it reaches takes 5 damage to the torso.");
    await textOf(await typeLine(screen, "run purge")).toContain("works only once");

    await call(gm, "undo", card.uuid);
    expect(await state()).toEqual([LOCKED, false, 20, 20]);
    await update(gm, terminal, { "system.reach": 5 }, ada);
    expect((await resultOf(ada, () => typeLine(screen, "run 5"))).state).toBe("applied");
    await textOf(await typeLine(await logIn(bo, terminal), "ls")).toContain("Stand within 5 ft");
    await update(gm, terminal, { "system.reach": null }, ada, bo);
  });

  test("locks on a failed push, until that is undone; a push that succeeds gives a level", async () => {
    await update(gm, terminal, { "system.breakIn": 3 }, bo);
    const screen = await logIn(bo, terminal);
    await fixDice(bo, d4(2, 1, 3));
    await button(screen, "Break in").click();
    await textOf(bo.locator(".roll-dialog")).toContain("50%");
    await button(bo.locator(".roll-dialog"), "Roll").click();
    await textOf(screen.locator("[role=log] > :last-child")).toContain("You may push");
    const caught = await resultOf(bo, () => button(screen.locator(".keys"), /^Push/).click());
    await textOf(notices(gm)).toContain("caught breaking into Security desk");
    await textOf(await typeLine(screen, "read rota")).toContain("This terminal is locked");
    await textOf(ada.locator(".terminal-screen .clearance")).toMatch(/locked/i);

    await call(gm, "undo", caught.uuid);
    await caughtUp(bo);
    await textOf(await typeLine(screen, "push")).toContain("You are in");
    await textOf(await typeLine(screen, "read leave")).toContain("Refused.");
    await textOf(await typeLine(screen, "read door log")).toContain("Access denied");
  });

  test("forgets everyone when the GM resets it, and shows a player no names in its journal", async () => {
    await button(await logIn(gm, terminal), "Reset").click();
    await button(gm.locator(".question"), "Reset").click();
    await textOf(bo.locator(".terminal-screen .clearance")).toMatch(/\beta/i);
    await textOf(ada.locator(".terminal-screen .clearance")).toMatch(/delta/i);
    expect(await ada.locator(".terminal-screen .echo").count()).toBe(0);

    const entry = terminal.replace(/\.JournalEntryPage.*/, "");
    await update(gm, entry, { "ownership.default": 2 }, bo);
    await closeWindows(bo);
    const journal = await openSheet(bo, entry);
    expect(await journal.innerHTML()).not.toContain("Night rota");
    await button(journal, "Log in").click();
    await bo.locator(".terminal-screen").waitFor();
    await gm.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), entry);
    await bo.locator(".terminal-screen").waitFor({ state: "detached" });
  });
});

test("an item that the GM posts is barred for each reader", async () => {
  const description = `<p>Plain [[/classified delta]]secretWord[[/classified]]</p><section class="secret">gmWord</section>`;
  const data = { name: "Memo", type: "gear", system: { description } };
  await Promise.all([gm, ada, bo].map(closeWindows));
  await gm.evaluate(
    ([uuid, item]) => Item.create(item, { parent: fromUuidSync(uuid) }).then(Boolean),
    [tokens.Thing.actor, data],
  );
  const sheet = await openSheet(gm, tokens.Thing.actor);
  await sheet.locator("[data-action=tab][data-tab=inventory]").click();
  await sheet.locator("[data-item-id] [data-action=expand]", { hasText: "Memo" }).click();
  await sheet.locator("[data-action=postItem]").click();
  const [cleared, barred] = await Promise.all([ada, bo].map((page) => page.locator("#chat .posted").innerHTML()));
  expect(cleared).toContain("secretWord");
  expect(barred).toContain("Plain");
  expect(barred).not.toContain("secretWord");
  expect(cleared + barred).not.toMatch(/gmWord|Read as/);
});
