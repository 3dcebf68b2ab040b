import { beforeAll, expect, test } from "vitest";
import {
  button,
  call,
  clickToken,
  closeWindows,
  drained,
  fixDice,
  openSheet,
  openTab,
  openTable,
  update,
  userId,
  valueOf,
} from "../support/index.js";
import { logIn, typeLine } from "../support/terminals.js";

let gm, player, second, agent, archivist, token, desk, records;

const poll = (page, read) => expect.poll(() => page.evaluate(read));
const moveAgent = (x, y) => update(gm, token, { x, y });

beforeAll(async () => {
  const table = await openTable({ generation: 14, empty: true });
  [gm, player, second] = await Promise.all(["gm", "player1", "player2"].map((seat) => table.seat(seat)));
  await button(gm, "Start the adventure").click();
  await gm.locator(".journal-sheet").waitFor();
  await closeWindows(gm);
  [agent, token, desk, records] = await gm.evaluate(async (owner) => {
    const actor = game.actors.getName("Agent Okafor");
    await actor.update({ ownership: { [owner]: 3 } });
    const { pages } = game.journal.getName("Sublevel Nine's terminals");
    return [actor, game.scenes.active.tokens.getName(actor.name), ...pages].map(({ uuid }) => uuid);
  }, userId("player1"));
  await moveAgent(1900, 200);
  archivist = await gm.evaluate(async (owner) => {
    const { actor } = await game.scenes.active.tokens.getName("Archivist Lindqvist").update({ x: 2000, y: 200 });
    await actor.update({ ownership: { [owner]: 3 } });
    return actor.uuid;
  }, userId("player2"));
});

test("the Agent has her night vision as soon as the scene is imported", () =>
  poll(gm, () => canvas.scene.tokens.getName("Agent Okafor").sight.range).toBe(30));

test("the tape costs 4 Sanity, and the fear that it brings is announced once", async () => {
  await update(gm, agent, { "system.sanity.value": 9 });
  const screen = await logIn(player, records);
  await typeLine(screen, "play tape 6");
  await screen.getByText("LEFT HAND").waitFor();
  await drained(gm);
  expect(await valueOf(gm, agent, "system.sanity.value")).toBe(5);
  expect(await gm.locator("#chat .card", { hasText: "Irrational Fear" }).count()).toBe(1);
});

test("showing one handout shows no other, and nothing of the guide", async () => {
  const listed = () => second.locator(".directory-item:visible").allInnerTexts();
  await Promise.all([gm, second].map((page) => openTab(page, "journal")));
  const before = await listed();
  const row = gm.locator(".directory-item", { hasText: "Handout: the notebook" });
  await row.hover();
  await button(row, "Ownership").click();
  await gm.locator(`select[name=${userId("player2")}]`).selectOption({ label: "Observer" });
  await gm.locator("dialog button[type=submit]").click();
  await expect
    .poll(async () => (await listed()).filter((name) => !before.includes(name)))
    .toEqual(["Handout: the notebook"]);
  expect(before.join()).not.toMatch(/guide|Handout|terminals/);
  await second.getByText("Handout: the notebook").click();
  await second.getByText("ask to see both my hands").waitFor();
  await closeWindows(second);
  await Promise.all([gm, second].map((page) => openTab(page, "chat")));
});

test("the Archivist breaks in to Beta, and can open containment", async () => {
  const screen = await logIn(second, records);
  expect(await (await typeLine(screen, "open containment")).innerText()).toContain("Access denied");
  await fixDice(second, [], { rest: "max" });
  await screen.locator("[name=typed]").fill("hack");
  await screen.locator("[name=typed]").press("Enter");
  await button(second.locator(".roll-dialog"), "Roll").click();
  await screen.locator(".clearance", { hasText: /beta/i }).waitFor();
  await typeLine(screen, "open containment");
  const door = () => canvas.scene.walls.find(({ door, c }) => door && c[0] === 2300).ds;
  await poll(gm, door).toBe(1);
  await drained(gm);
  await call(gm, "undo", await gm.evaluate(() => game.messages.contents.findLast(({ type }) => type === "card").uuid));
  await poll(gm, door).toBe(2);
  await closeWindows(second);
});

test("the two passwords put out the lights and shock the drowned, whom the card does not give away", async () => {
  const screen = await logIn(player, records);
  for (const line of ["password Mr. Abara", "open containment"]) await typeLine(screen, line);
  await poll(gm, () => canvas.scene.walls.find(({ door, c }) => door && c[0] === 2300).ds).toBe(1);
  const wideLights = () => canvas.scene.lights.filter(({ hidden, config }) => !hidden && config.dim >= 20).length;
  await poll(gm, wideLights).toBe(0);

  expect(await (await typeLine(screen, "start pump 2")).innerText()).toContain("Access denied");
  // Two ones, doubled, off a torso of 14.
  await fixDice(gm, [], { rest: "min" });
  for (const line of ["thursday", "run pump"]) await typeLine(screen, line);
  const torsos = () =>
    canvas.scene.tokens
      .filter(({ name }) => name.startsWith("Drowned"))
      .map(({ actor }) => actor.system.body.torso.value);
  await poll(gm, torsos).toEqual(Array(6).fill(10));
  expect(await player.locator("#chat .card", { hasText: "Start pump 2" }).innerText()).not.toContain("Torso −");
  await closeWindows(player);
});

test("the horde is shown in two clicks, and the slip's password releases the lift", async () => {
  await clickToken(gm, "Drowned worker 1");
  await button(gm, "Select all of its kind").click();
  await button(gm, "Hidden from players").click();
  await poll(gm, () => canvas.scene.tokens.filter(({ hidden }) => hidden).length).toBe(3);

  await moveAgent(900, 500);
  const screen = await logIn(player, desk);
  for (const line of ["password nobody missing", "release lift"]) await typeLine(screen, line);
  await poll(gm, () => canvas.scene.walls.find(({ door, c }) => door && c[0] === 300).ds).toBe(1);
});

test("two divers find the crank first, and bring it out", async () => {
  const tunnel = await gm.evaluate(() => game.actors.getName("The old cistern").uuid);
  await Promise.all([gm, player].map(closeWindows));
  const [sheet, ...seats] = await Promise.all([gm, player, second].map((page) => openSheet(page, tunnel)));
  const names = await gm.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid).name), [agent, archivist]);
  for (const name of names) await button(sheet, `Add ${name}`).click();
  await fixDice(gm, [], { rest: "max" });
  await button(sheet, "Begin").click();
  // Each swims a tripled 10, and the Archivist's is doubled again: 89 a round with the crank, toward 120.
  const strokes = [10, 1, 10, 1].map((face) => [face, 10]);
  for (const [round, move] of ["Search", "Collect Door crank", "Escape", "Escape"].entries()) {
    for (const seat of seats) await seat.locator(".tunnel-bar h2", { hasText: `Round ${round + 1}` }).waitFor();
    await fixDice(gm, move === "Escape" ? strokes : [], { rest: "max" });
    for (const [index, seat] of seats.entries())
      await button(seat.getByRole("article", { name: names[index] }), move).click();
  }
  await sheet.getByText("2 of 2 got out").waitFor();
  const holders = () =>
    game.actors
      .filter(({ items }) => items.getName("Door crank"))
      .map(({ type }) => type)
      .sort();
  await poll(gm, holders).toEqual(["character", "container"]);
});
