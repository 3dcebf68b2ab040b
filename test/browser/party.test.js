import { beforeAll, expect, test } from "vitest";
import { violationsIn } from "../support/axe.js";
import {
  button,
  call,
  caughtUp,
  closeWindows,
  d4,
  fixDice,
  makeScene,
  openSheet,
  openTab,
  openTable,
  targetToken,
  update,
  userId,
  valueOf,
} from "../support/index.js";
import { noticeSaying } from "../support/characters.js";
import { dialog } from "../support/sheets.js";

let gm, one, two, tokens, panel;
const BO = "Bo <i>'); x";

beforeAll(async () => {
  const table = await openTable({ empty: true });
  [one, two, gm] = [await table.seat("player1"), await table.seat("player2"), await table.seat("gm")];
  const system = { attributes: { perception: 2, willpower: 1, agility: 1 } };
  ({ tokens } = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", system, items: ["pistol", "pistol-magazine"] },
      { name: BO, owner: "player2", at: [2, 0], system, items: ["revolver"] },
      { name: "Cy", owner: "player1", at: [4, 0], system },
      { name: "Thing", at: [6, 0], system: { sanityCost: 3 } },
    ],
  }));
  await openTab(gm, "actors");
  await gm.getByRole("button", { name: "Party panel" }).click();
  await openTab(gm, "chat");
  panel = gm.locator("#terminals-party");
});

const stat = (name, path) => valueOf(gm, tokens[name].actor, `system.${path}`);
const press = (name) => button(panel, name).click();
const row = (name) => panel.locator(`tr[data-actor="${tokens[name].actor}"]`);
const notice = (page, text) => noticeSaying(page, text).waitFor();
const cards = (page, title) => page.locator("#chat .card", { hasText: title });
const asked = (page) => cards(page, "asks for a check").last();
const outcomes = (page) => expect.poll(() => asked(page).locator("[data-outcome] > :last-child").allInnerTexts());

async function tickOnly(...names) {
  for (const name of ["Ada", BO, "Cy"]) await row(name).getByRole("checkbox").setChecked(names.includes(name));
}

async function expectAccessible(selector) {
  expect(await violationsIn(gm, `${selector} .window-content`)).toEqual([]);
}

test("the panel follows the party, keeps what the GM is typing, and is the GM's alone", async () => {
  await panel.getByLabel("Hallucination").fill("half typed");
  await call(one, "damage", tokens.Ada.actor, { part: "leftArm", amount: 6 });
  await expect
    .poll(() => row("Ada").innerText())
    .toMatch(/Left arm\s4\/10[^]*10\/10[^]*2\/2[^]*Pistol 12\/12\s\+12 spare/);
  expect(await panel.getByRole("rowheader").allTextContents()).toEqual(["Ada", BO, "Cy"]);
  expect(await panel.getByLabel("Hallucination").inputValue()).toBe("half typed");
  expect(await one.getByText("Party panel").count()).toBe(0);
});

test("one card collects each owner's first answer, and keeps a blind one from the players", async () => {
  await gm.locator("#chat-mode").selectOption("gmroll");
  await press("Ask");
  await gm.locator("#chat-mode").selectOption("publicroll");
  await outcomes(one).toEqual(["Roll", "Waiting", "Roll"]);

  // Cy is owned by the first player, but is not their default.
  await fixDice(one, d4(3, 2), { rest: "min" });
  await asked(one).getByRole("button", { name: "Roll for Cy" }).click();
  await one.locator(".roll-dialog").getByRole("button", { name: "Roll", exact: true }).click();
  await outcomes(two).toEqual(["Waiting", "Roll", "5: success"]);

  const answers = await gm.evaluate(() => game.messages.find(({ system }) => system.kind === "ask").id);
  await call(one, "check", tokens.Cy.actor, { attribute: "perception", answers });
  await call(one, "check", tokens.Ada.actor, { attribute: "agility", answers });
  await caughtUp(two);
  await two.evaluate(async (actor) => {
    const { facts } = game.messages.find(({ type }) => type === "check").system;
    await ChatMessage.create({ type: "check", system: { actor, facts } });
  }, tokens.Ada.actor);

  await two.locator("#chat-mode").selectOption("blindroll");
  await fixDice(two, d4(1, 3));
  await asked(two)
    .getByRole("button")
    .click({ modifiers: ["Shift"] });
  await outcomes(gm).toEqual(["Roll", "4: failure", "5: success"]);
  await outcomes(two).toEqual(["Waiting", "Rolled in private", "5: success"]);
  await two.locator("#chat-mode").selectOption("publicroll");

  await fixDice(gm, d4(4, 4));
  await asked(gm)
    .getByRole("button")
    .click({ modifiers: ["Shift"] });
  await outcomes(one).toEqual(["8: success", "Rolled in private", "5: success"]);
  await asked(gm).getByText("2 of 3 succeed.").waitFor();
  expect(await asked(one).innerText()).not.toContain("succeed.");
});

test("a player cannot delete an answer to roll again, and the GM can", async () => {
  const remove = (page) =>
    page.evaluate(
      (actor) =>
        Promise.all(
          game.messages
            .filter(({ type, system }) => type === "check" && system.actor === actor)
            .map((check) => check.delete().then(Boolean)),
        ),
      tokens.Cy.actor,
    );
  expect(await remove(one)).toEqual([false, false]);
  await notice(one, "only a GM can delete it");
  expect(await remove(gm)).toEqual([true, true]);
  await outcomes(one).toEqual(["8: success", "Rolled in private", "Roll"]);
});

test("the GM asks for Willpower with no number, and rolls for all who have not", async () => {
  await panel.locator("select[name=attribute]").selectOption("Willpower");
  await panel.getByLabel("Number").fill("");
  await press("Ask");
  await fixDice(gm, d4(2, 4, 3), { rest: "min" });
  await asked(gm).getByRole("button", { name: "Roll for the rest" }).click();
  await outcomes(two).toEqual(["2", "4", "3"]);
  expect(await asked(two).innerText()).toMatch(/Willpower/i);
});

test("Sanity tools act on the ticked, and refuse a bad amount or an empty choice", async () => {
  await tickOnly();
  await press("Lose");
  await notice(gm, "Tick at least one");
  await tickOnly("Ada", BO);
  await panel.getByLabel("Amount").fill("abc");
  await press("Lose");
  await notice(gm, "Amount: “abc”");
  await fixDice(gm, [], { rest: "min" });
  await panel.getByLabel("Amount").fill(" 5 ");
  await press("Lose");
  await expect.poll(() => Promise.all(["Ada", BO, "Cy"].map((name) => stat(name, "sanity.value")))).toEqual([5, 5, 10]);
  await press("Whisper");
  await notice(gm, "None of the ticked characters has Psychosis");

  await tickOnly("Ada");
  await press("Thing (Sanity −3)");
  await expect.poll(() => stat("Ada", "sanity.value")).toBe(2);
  await expect.poll(() => row("Ada").innerText()).toMatch(/Psychosis[^]*The dark/);
  await press("Present: the fear of Ada");
  await expect.poll(() => stat("Ada", "fear.present")).toBe(true);
  await expectAccessible("#terminals-party");
});

test("hallucinations reach only the psychotic's player, and the GM's words stay words", async () => {
  await tickOnly("Ada", BO);
  const words = "<b>Run</b> [[/sanity 9]]";
  await panel.getByLabel("Hallucination").fill(words);
  await press("Whisper");
  await cards(one, "You notice").getByText(words).waitFor();
  await expect.poll(() => panel.getByLabel("Hallucination").inputValue()).toBe("");
  await fixDice(gm, [[3, 20]], { rest: "min" });
  await press("Whisper");
  await cards(one, "Water is coming under the nearest door").waitFor();
  await caughtUp(two);
  expect(await cards(two, "You notice").count()).toBe(0);

  await press("Psychosis check");
  await expect.poll(() => stat("Ada", "body.head.value")).toBe(11);
  expect(await stat(BO, "body.head.value")).toBe(12);
});

test("a rest restores adrenaline, and a safe night heals", async () => {
  await update(gm, tokens.Ada.actor, { "system.adrenaline.value": 0 });
  await press("Rest");
  await expect.poll(() => stat("Ada", "adrenaline.value")).toBe(2);
  expect(await stat("Ada", "body.leftArm.value")).toBe(4);
  await press("Safe night");
  await expect
    .poll(async () => [await stat("Ada", "body.leftArm.value"), await stat(BO, "sanity.value")])
    .toEqual([6, 6]);
});

test("a quick NPC is refused by field, and then made once, with its body plan", async () => {
  await press("New NPC");
  const form = gm.locator("#terminals-quick-npc");
  await form.getByLabel("Name").fill("Eel");
  await form.getByLabel("Body").selectOption("serpent");
  await form.getByLabel("Hit points").selectOption("tough");
  await form.getByLabel("Weapon").selectOption({ label: "Revolver" });
  await form.getByLabel("Has no Sanity").check();
  await form.getByLabel("Agility").fill("31");
  await form.getByRole("button", { name: "Create" }).click();
  await gm.locator("output", { hasText: "Agility must be from 0 to 30" }).waitFor();
  await expectAccessible("#terminals-quick-npc");
  await form.getByLabel("Agility").fill("4");
  await form.evaluate((element) => [element.requestSubmit(), element.requestSubmit()]);
  await form.waitFor({ state: "detached" });
  const made = await gm.evaluate(() => game.actors.filter(({ name }) => name === "Eel").map((one) => one.toObject()));
  expect(made).toMatchObject([
    {
      type: "npc",
      prototypeToken: { actorLink: false },
      items: [{ system: { key: "revolver", loaded: { value: 6 } } }],
      system: {
        attributes: { agility: 4 },
        sanity: { max: 0 },
        body: { head: { value: 18 }, torso: { value: 30, max: 30 }, leftArm: { max: 0 }, rightFoot: { max: 0 } },
      },
    },
  ]);
});

test("Shift+P closes and opens the panel", async () => {
  await gm.evaluate(() => document.activeElement.blur());
  await gm.keyboard.press("Shift+P");
  await panel.waitFor({ state: "detached" });
  await gm.keyboard.press("Shift+P");
  await panel.waitFor();
  await closeWindows(gm);
});

test("house numbers shape new actors, refuse bad input by name, and reset", async () => {
  const stored = () => gm.evaluate(() => game.settings.get("terminals", "houseNumbers"));
  const everyone = () => gm.evaluate(() => game.actors.map((actor) => actor.toObject()));
  const before = await everyone();
  await openTab(gm, "settings");
  await gm.getByRole("button", { name: "House rules" }).click();
  const form = gm.locator("#terminals-house-rules");
  const field = (label) => form.getByLabel(label, { exact: true });
  await field("Head").selectText();
  await gm.keyboard.type("15");
  for (const typed of ["9", " 25 "]) await gm.keyboard.press("Tab").then(() => gm.keyboard.type(typed));
  await field("Sanity").fill("12");
  await field("Sanity").press("Enter");
  await expect.poll(stored).toMatchObject({ sanity: 12, hitPoints: { head: 15, throat: 9, torso: 25, leftArm: 10 } });

  for (const [typed, complaint] of [
    ["", "Sanity needs a number"],
    ["1.5", "Sanity: “1.5”"],
    ["0", "Sanity must be from 1"],
  ]) {
    await field("Sanity").fill(typed);
    await field("Sanity").blur();
    await notice(gm, complaint);
    expect([await field("Sanity").inputValue(), (await stored()).sanity]).toEqual(["12", 12]);
  }
  expect(await everyone()).toEqual(before);
  const fresh = await gm.evaluate(async () => (await Actor.create({ name: "New", type: "character" })).toObject());
  expect(fresh.system).toMatchObject({ sanity: { value: 12, max: 12 }, body: { torso: { value: 25, max: 25 } } });
  await expectAccessible("#terminals-house-rules");

  await form.getByRole("button", { name: "Reset" }).click();
  await dialog(gm).getByRole("button", { name: "Reset" }).click();
  await expect.poll(stored).toEqual({});
  await expect.poll(() => field("Torso").inputValue()).toBe("20");
});

test("a weapon and an attribute dragged to the hotbar open their dialogs, with no name in their code", async () => {
  const slot = (number) => two.locator(`#hotbar [data-slot="${number}"]`);
  const sheet = await openSheet(two, tokens[BO].actor);
  const drop = async (source, number) => {
    const dataTransfer = await two.evaluateHandle(() => new DataTransfer());
    await source.dispatchEvent("dragstart", { dataTransfer });
    await slot(number).dispatchEvent("drop", { dataTransfer });
    await slot(number).locator("img").waitFor();
  };
  const revolver = sheet.locator(".draggable", { hasText: "Revolver" }).first();
  await drop(revolver, 1);
  await drop(sheet.locator('.draggable[data-attribute="willpower"]'), 2);
  await drop(revolver, 3);
  const macros = await two.evaluate(() =>
    game.macros.map(({ name, command, author }) => ({ name, command, author: author.id })),
  );
  expect(macros.map(({ name, author }) => [name, author])).toEqual([
    [`${BO}: Revolver`, userId("player2")],
    [`${BO}: Willpower`, userId("player2")],
  ]);
  for (const { command } of macros) expect(command).not.toMatch(/<i>|Revolver/);

  await closeWindows(two);
  await targetToken(two, "Thing");
  await slot(1).click();
  await two.locator(".roll-dialog").getByRole("button", { name: "Fire" }).waitFor();
  await closeWindows(two);
  await slot(2).click();
  await expect.poll(() => two.locator('.roll-dialog [name="attribute"]').inputValue()).toBe("willpower");
  await closeWindows(two);
  await two.evaluate(() =>
    game.user.character.items
      .getName("Revolver")
      .delete()
      .then(() => {}),
  );
  await slot(1).click();
  await notice(two, "That item is not on this actor.");
});
