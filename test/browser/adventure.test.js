import { beforeAll, expect, test } from "vitest";
import {
  button,
  clickToken,
  closeWindows,
  drained,
  fixDice,
  openTable,
  update,
  userId,
  valueOf,
} from "../support/index.js";
import { logIn, typeLine } from "../support/terminals.js";

let gm, player, agent, token, desk, records;

const poll = (page, read) => expect.poll(() => page.evaluate(read));
const moveAgent = (x, y) => update(gm, token, { x, y });

beforeAll(async () => {
  const table = await openTable({ generation: 14, empty: true });
  [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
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
