// A later Foundry may rename what we hook into. Each loss must cost one feature and one logged error, never the world.
import { beforeAll, expect, test } from "vitest";
import { call, cardOn, itemOf, makeScene, openSheet, openTable, ready } from "../support/index.js";

let table, gm, tokens;

const errorsAbout = (...topics) => topics.map((topic) => expect.stringContaining(topic));

/** Loads the seat again, and runs `remove` on it just before the system starts. */
async function reloadAfter(remove) {
  const body = `Hooks.once("init", ${remove}); await import("./terminals.js?unchanged");`;
  const serve = (route) => route.fulfill({ contentType: "text/javascript", body });
  await gm.route("**/systems/terminals/terminals.js", serve, { times: 1 });
  await gm.reload();
  await ready(gm);
}

async function shoot() {
  const weapon = await itemOf(gm, tokens.Ada.actor, "pistol");
  return call(gm, "attack", { attacker: tokens.Ada.uuid, target: tokens.Guard.uuid, weapon });
}

beforeAll(async () => {
  table = await openTable({ generation: 14, empty: true });
  gm = await table.seat("gm");
  ({ tokens } = await makeScene(gm, {
    tokens: [
      { name: "Ada", type: "character", at: [2, 4], items: ["pistol"], system: { attributes: { agility: 3 } } },
      { name: "Guard", at: [6, 4] },
    ],
  }));
});

test("with no tracker, ruler or keys to extend, the world loads and a fight goes on", async () => {
  await reloadAfter(() => {
    delete CONFIG.ui.combat;
    delete foundry.canvas.placeables.tokens.TokenRuler;
    delete game.keybindings;
  });
  expect(table.takeErrors()).toEqual(errorsAbout("party panel", "volley key", "combat tracker", "ruler"));
  expect(await (await openSheet(gm, tokens.Ada.actor)).innerText()).toContain("Pistol");
  const card = await cardOn(gm, await shoot());
  await expect.poll(() => card.innerText()).toContain("Guard");
});

test("with no highlight layers, the map is left bare", async () => {
  await reloadAfter(() => Hooks.on("canvasReady", () => void (canvas.interface.grid.addHighlightLayer = undefined)));
  const sheet = await openSheet(gm, tokens.Ada.actor);
  await sheet.getByRole("button", { name: "Attack: Pistol" }).first().hover();
  expect((await shoot()).state).toBe("applied");
  expect(table.takeErrors()).toEqual(errorsAbout("cannot draw"));
});

test("a template that once fails to arrive does not cost the cards that follow", async () => {
  await gm.route("**/templates/chat/roll.hbs", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await gm.reload();
  await ready(gm);
  expect(table.takeErrors()).toEqual(errorsAbout("503", "could not draw a chat card"));
  await (await cardOn(gm, await shoot())).locator(".terminals.card").waitFor();
});

test("with no place for a card in a message, the log keeps Foundry's own drawing of the dice", async () => {
  await reloadAfter(() =>
    Hooks.on("renderChatMessageHTML", (_message, element) => {
      element.querySelector(".message-content").className = "renamed";
    }),
  );
  const card = await shoot();
  expect(card.state).toBe("applied");
  const message = await cardOn(gm, card);
  await message.locator(".renamed .dice-roll").first().waitFor();
  expect(await message.locator(".terminals").count()).toBe(0);
  expect(table.takeErrors()).toEqual(errorsAbout("could not draw a chat card"));
});
