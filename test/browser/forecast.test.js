import { beforeAll, describe, expect, test } from "vitest";
import { violationsIn } from "../support/axe.js";
import { button, clickToken, makeScene, openTable } from "../support/index.js";

const HOSTILE_NAME = '<img src=x onerror="console.error(1)">';
const shooter = { items: ["sniper", "aim"], system: { attributes: { agility: 4 } } };

describe.each([13, 14])("the fight forecast on v%i", (generation) => {
  let table, gm, app;

  const open = () => gm.evaluate(() => game.terminals.forecast());
  const ticked = () => app.locator("label:has(:checked[type=checkbox])").allInnerTexts();
  const says = (text) => expect.poll(() => app.locator("output.status").textContent()).toMatch(text);
  const press = (name) => button(app, name).click();
  const world = () =>
    gm.evaluate(() =>
      JSON.stringify([game.actors, game.scenes, game.messages, game.combats].map((all) => all.contents)),
    );

  beforeAll(async () => {
    table = await openTable({ generation, empty: true });
    gm = await table.seat("gm");
    app = gm.locator("#terminals-forecast");
    await makeScene(gm, {
      // The one behind these walls can neither be seen nor reached.
      walls: [
        { from: [17, 0], to: [17, 3] },
        { from: [17, 3], to: [20, 3] },
      ],
      tokens: [
        { name: "Ada", owner: "player1", at: [2, 4], ...shooter },
        { name: HOSTILE_NAME, at: [7, 4] },
        { name: "Sealed in", at: [18, 1], token: { hidden: true } },
        { name: "Marksman", at: [7, 6], token: { hidden: true }, ...shooter },
        { name: "Bystander", at: [4, 8], token: { disposition: 0 } },
      ],
    });
  });

  test("forecasts the revealed tokens in a worker, repeatably, and changes nothing", async () => {
    const before = await world();
    const [worker, forecast] = await Promise.all([gm.waitForEvent("worker"), open()]);
    expect(worker.url()).toContain("/systems/terminals/");
    expect(await ticked()).toEqual(["Ada", HOSTILE_NAME]);
    expect(forecast).toMatchObject({
      fights: 2000,
      won: { value: 1 },
      fighters: [{ name: "Ada" }, { down: { value: 1 } }],
    });
    await says("The party wins 100.0% of fights");
    // A head takes two shots, or one if its owner won the initiative and has walked inside the minimum range.
    expect(await app.locator(".party tr").last().innerText()).toMatch(/Ada\s+0\.0% ± 0\.2\s+1\.[4-6]\s±\s0\.1/);
    expect(await app.locator("img").count()).toBe(0);
    expect(await open()).toEqual(forecast);
    expect(await world()).toBe(before);
  });

  test("is accessible in both themes", async () => {
    expect(await violationsIn(gm, "#terminals-forecast .window-content")).toEqual([]);
  });

  test("follows the ticks and the scene's walls, and says why it cannot run", async () => {
    await app.getByRole("checkbox", { name: HOSTILE_NAME }).uncheck();
    await press("Forecast");
    await says("Tick at least one enemy");
    await app.getByRole("checkbox", { name: "Sealed in" }).check();
    await app.getByLabel("Seed").fill("");
    await press("Forecast");
    await says(/Seed needs a number/);
    await app.getByLabel("Seed").fill("7");
    await press("Forecast");
    await says("The party wins 0.0%");
    expect(await app.locator("tr", { hasText: "No end" }).innerText()).toContain("100.0%");
  });

  test("shows its progress, and cancelling ends the worker", async () => {
    await app.locator('[name="fights"]').selectOption("100000");
    await press("Forecast");
    await expect.poll(() => app.locator("progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
    await press("Cancel");
    await says("Cancelled");
    await expect.poll(() => gm.workers().length).toBe(0);
    expect(await app.locator("table").count()).toBe(0);
  });

  test("prefers those in combat, and before them those selected", async () => {
    await gm.evaluate(async () => {
      const scene = game.scenes.active;
      const combat = await Combat.create({ scene: scene.id, active: true });
      const { id: tokenId, actorId } = scene.tokens.getName("Marksman");
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: scene.id }]);
    });
    const { won } = await open();
    expect(await ticked()).toEqual(["Ada", "Marksman"]);
    expect(won.value).toBeGreaterThan(0.2);
    expect(won.value).toBeLessThan(0.9);
    await app.locator('[data-action="close"]').click();
    await app.waitFor({ state: "detached" });
    await clickToken(gm, HOSTILE_NAME);
    await open();
    expect(await ticked()).toEqual(["Ada", HOSTILE_NAME]);
  });

  test("opens from the party panel", async () => {
    await app.locator('[data-action="close"]').click();
    await app.waitFor({ state: "detached" });
    await gm.keyboard.press("Shift+P");
    await gm.locator('#terminals-party [data-action="forecast"]').click();
    await says("The party wins");
  });

  test("lists a token that is placed while it is open, and marks the figures as out of date", async () => {
    const warning = app.getByText("These figures are out of date.");
    expect(await warning.isVisible()).toBe(false);
    await gm.evaluate(async () => {
      const scene = game.scenes.active;
      const { _id, ...token } = scene.tokens.getName("Ada").toObject();
      await scene.createEmbeddedDocuments("Token", [{ ...token, name: "Latecomer", actorLink: false, y: 800 }]);
    });
    await app.getByRole("checkbox", { name: "Latecomer" }).check();
    await says("Out of date");
    expect(await warning.isVisible()).toBe(true);
    await press("Forecast");
    await says("The party wins");
    expect([await warning.isVisible(), await app.locator(".party tr").count()]).toEqual([false, 3]);
    await gm.evaluate(() =>
      game.actors
        .getName("Ada")
        .update({ "system.body.torso.value": 3 })
        .then(() => {}),
    );
    await says("Out of date");
  });

  test("is refused to a player", async () => {
    const player = await table.seat("player1", { noCanvas: true });
    await expect(player.evaluate(() => game.terminals.forecast())).rejects.toThrow("Only a GM");
  });
});
