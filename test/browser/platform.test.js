// Places where Foundry does something that is easy to overlook. docs/foundry-api.md gives the source of each.
import { beforeAll, describe, expect, test } from "vitest";
import {
  beginCombat,
  button,
  call,
  caughtUp,
  clickAttack,
  closeWindows,
  drained,
  fixDice,
  itemOf,
  makeScene,
  openSheet,
  openTab,
  openTable,
  screenPoint,
  update,
  userId,
  valueOf,
} from "../support/index.js";

describe.each([13, 14])("as v%i", (generation) => {
  let gm, player, tokens;

  beforeAll(async () => {
    const table = await openTable({ generation, empty: true });
    [gm, player] = [await table.seat("gm"), await table.seat("player1", { noCanvas: true })];
    const box = [
      [8, 4],
      [9, 4],
      [9, 5],
      [8, 5],
    ];
    ({ tokens } = await makeScene(gm, {
      tokens: [
        { name: "Ada", type: "character", at: [2, 4], items: ["pistol"], system: { attributes: { agility: 3 } } },
        { name: "Ben", owner: "player1", at: [2, 8] },
        { name: "Guard", at: [8, 4], system: { attributes: { agility: 1 } } },
      ],
      walls: box.map((from, index) => ({ from, to: box[(index + 1) % 4], sight: 0 })),
    }));
  });

  test("a dodger with walls all round is cornered, and does not step up or down", async () => {
    await fixDice(gm, [], { rest: "max" });
    const weapon = await itemOf(gm, tokens.Ada.actor, "pistol");
    const card = await call(gm, "attack", { attacker: tokens.Ada.uuid, target: tokens.Guard.uuid, weapon });
    expect(card.entries.map(({ warning }) => warning)).toContain("cornered");
  });

  test("the health bar is open to edits, which become damage", async () => {
    const bar = await gm.evaluate((uuid) => fromUuidSync(uuid).getBarAttribute("bar1"), tokens.Ada.uuid);
    expect(bar).toMatchObject({ attribute: "health", editable: true });
    await gm.evaluate((uuid) => void fromUuidSync(uuid).modifyTokenAttribute("health", -2, true), tokens.Ada.actor);
    await expect.poll(() => valueOf(gm, tokens.Ada.actor, "system.health.value")).toBe(bar.value - 2);
  });

  test("a new effect and a weapon's ranges use nothing that is deprecated", async () => {
    const sheet = await openSheet(gm, tokens.Ada.actor);
    await sheet.getByRole("button", { name: "Attack: Pistol" }).first().hover();
    await sheet.locator("[data-tab=effects]").click();
    await sheet.locator("[data-action=addEffect]").click();
    await gm.locator(".question [name=target]").selectOption("system.attributes.agility");
    await gm.locator(".question [name=amount]").fill("2");
    await gm.locator(".question [data-action=add]").click();
    await expect.poll(() => valueOf(gm, tokens.Ada.actor, "system.attributes.agility")).toBe(5);
  });

  test("Edit on an effect opens Foundry's own sheet for it", async () => {
    await gm.locator("[data-action=openEffect]").first().click();
    await gm.getByLabel("Value", { exact: true }).fill("4");
    await gm.getByRole("button", { name: "Save", exact: true }).click();
    await expect.poll(() => valueOf(gm, tokens.Ada.actor, "system.attributes.agility")).toBe(7);
  });

  test("T still targets after a click on a sheet's button, and with a dialog's button in focus", async () => {
    const targets = () => gm.evaluate(() => [...game.user.targets].map(({ name }) => name));
    const pressOnGuard = async () => {
      const { x, y } = await screenPoint(gm, { x: 850, y: 450 });
      await gm.mouse.move(x, y, { steps: 2 });
      await gm.keyboard.press("t");
    };
    const sheet = await openSheet(gm, tokens.Ada.actor);
    await sheet.locator("button[data-action=toggleEffect]").first().click();
    await pressOnGuard();
    await expect.poll(targets).toEqual(["Guard"]);

    await sheet.locator("[data-tab]").first().click();
    const dialog = await clickAttack(gm, tokens.Ada.actor, "Pistol");
    await button(dialog, "Fire").focus();
    await pressOnGuard();
    await expect.poll(targets).toEqual([]);
    await expect.poll(() => dialog.locator(":focus").count()).toBe(1);
    await closeWindows(gm);
  });

  test("a text editor has room for its text", async () => {
    const sheet = await openSheet(gm, await itemOf(gm, tokens.Ada.actor, "pistol"));
    const heights = await sheet
      .locator("prose-mirror:visible .editor-content")
      .evaluateAll((editors) => editors.map(({ clientHeight }) => clientHeight));
    expect(heights[0]).toBeGreaterThan(80);
    await closeWindows(gm);
  });

  test("drawing the chat again shows no one a whisper between others", async () => {
    const id = await gm.evaluate(
      async (whisper) => (await ChatMessage.create({ content: "Psst", whisper })).id,
      [userId("player2")],
    );
    await caughtUp(player);
    // An insane viewer sees every speaker as a figure, so all messages are drawn again.
    await update(gm, tokens.Ben.actor, { "system.sanity.value": 0 }, player);
    await gm.evaluate(() => ChatMessage.create({ content: "Later" }).then(() => {}));
    await player.locator("#chat").getByText("Later").waitFor();
    expect(await player.locator("#chat .message-sender").allTextContents()).toContain("A figure");
    expect(await player.locator(`#chat [data-message-id="${id}"]`).count()).toBe(0);
    await update(gm, tokens.Ben.actor, { "system.sanity.value": 10 }, player);
  });

  test("a round takes six seconds, whoever ends it, and stepping back gives them back", async () => {
    const clock = () => gm.evaluate(() => game.time.worldTime);
    const step = (page, name) => page.evaluate((method) => game.combat[method]().then(() => {}), name);
    const start = await clock();
    await beginCombat(gm, ["Guard", "Ben"]);
    await step(gm, "nextTurn");
    expect(await clock()).toBe(start);
    await caughtUp(player);
    await step(player, "nextTurn");
    await caughtUp(gm);
    expect(await clock()).toBe(start + 6);
    await step(gm, "previousTurn");
    expect(await clock()).toBe(start);
    await step(gm, "delete");
  });

  test("a new card pops up beside another tab, since nothing rewrites it", async () => {
    await openTab(player, "combat");
    await player.evaluate(() => {
      globalThis.updated = [];
      Hooks.on("updateChatMessage", ({ id }) => updated.push(id));
    });
    const popUp = player.locator("#chat-notifications .terminals.card", { hasText: "Ben" }).waitFor();
    const card = await call(gm, "damage", tokens.Ben.actor, { amount: 3, part: "torso" });
    await popUp;
    await drained(gm);
    await caughtUp(player);
    expect(await player.evaluate(() => updated)).not.toContain(card.id);
    await openTab(player, "chat");
  });

  test("a player is not shown that a hidden token rolled initiative", async () => {
    await update(gm, tokens.Guard.uuid, { hidden: true });
    await gm.evaluate(async () => {
      await TokenDocument.createCombatants(["Guard", "Ada"].map((name) => canvas.scene.tokens.getName(name)));
      await game.combat.rollAll();
      await game.combat.delete();
    });
    await update(gm, tokens.Guard.uuid, { hidden: false }, player);
    const shown = () => game.messages.contents.slice(-2).map((message) => message.visible && message.isContentVisible);
    expect(await gm.evaluate(shown)).toEqual([true, true]);
    expect(await player.evaluate(() => game.messages.contents.slice(-2).map(({ visible }) => visible))).toEqual([
      false,
      true,
    ]);
  });

  test("a hidden token that was deleted no longer hides its actor's name", async () => {
    const actor = await gm.evaluate(async () => {
      const keeper = await Actor.create({ name: "Keeper", type: "npc", prototypeToken: { actorLink: true } });
      const source = (await keeper.getTokenDocument({ name: "Shape", hidden: true })).toObject();
      await (await TokenDocument.create(source, { parent: canvas.scene })).delete();
      return keeper.uuid;
    });
    const card = await call(gm, "rest", actor);
    await expect.poll(() => player.locator(`#chat [data-message-id="${card.id}"]`).textContent()).toContain("Keeper");
  });

  test("a fight goes on past combatants whose token or scene has gone, and one who never had either", async () => {
    const left = await gm.evaluate(async (base) => {
      const elsewhere = await Scene.create({ name: "Elsewhere" });
      const guard = { name: "Guard", actorId: base.split(".").at(-1) };
      const pair = await elsewhere.createEmbeddedDocuments("Token", [guard, guard]);
      await Combat.create({ scene: elsewhere.id });
      await TokenDocument.createCombatants(pair);
      await game.combat.createEmbeddedDocuments("Combatant", [{}]);
      await game.combat.startCombat();
      await pair[0].delete();
      await elsewhere.delete();
      for (let turn = 0; turn < 3; turn++) await game.combat.nextTurn();
      await ui.combat.render();
      return game.combats.map(({ round, turns }) => [round, turns.map(({ token }) => token)]);
    }, tokens.Guard.actor);
    expect(left).toEqual([[2, [null, null, null]]]);
    await gm.evaluate(() => game.combat.delete().then(() => {}));
    await drained(gm);
  });

  test("the starter scene keeps its map, which a scene written by hand loses on v14", async () => {
    const maps = await gm.evaluate(async () => {
      const [adventure] = await game.packs.get("terminals.adventures").getDocuments();
      const { background, _stats } = adventure.toObject().scenes[0];
      const scenes = await Scene.create([
        { name: "Packed", background, _stats },
        { name: "By hand", background },
      ]);
      return scenes.map((scene) => scene.background.src !== null);
    });
    expect(maps).toEqual([true, generation === 13]);
  });
});
