import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  caughtUp,
  dragToken,
  fixDice,
  itemOf,
  makeScene,
  openTab,
  openTable,
  ready,
  screenPoint,
  targetToken,
  update,
} from "../support/index.js";

describe.each([13, 14])("the practice table as v%i", (generation) => {
  let table, gm, player, tokens;
  const seen = () => player.evaluate(() => canvas.tokens.placeables.filter((t) => t.isVisible).map((t) => t.name));

  beforeAll(async () => {
    table = await openTable({ generation, empty: true });
    [gm, player] = [await table.seat("gm"), await table.seat("player1", { delay: 5 })];
    ({ tokens } = await makeScene(gm, {
      tokens: [
        { name: "Ada", owner: "player1", at: [2, 2], token: { sight: { enabled: true } } },
        { name: "Guard", at: [9, 2], items: [{ name: "Radio", type: "gear" }], token: { actorLink: false } },
      ],
      walls: [{ from: [6, 0], to: [6, 8], door: 1 }],
    }));
    await caughtUp(player);
  });
  afterAll(() => table.close());

  test("a player opens a door, sees and targets what it hid, and moves", async () => {
    expect(await seen()).toEqual(["Ada"]);
    const handle = await screenPoint(player, { x: 600, y: 400 });
    await player.mouse.click(handle.x, handle.y);
    await expect.poll(seen).toEqual(["Ada", "Guard"]);
    await targetToken(player, "Guard");
    await dragToken(player, "Ada", [1, 2]);
    await expect
      .poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).getCenterPoint(), tokens.Ada.uuid))
      .toMatchObject({ x: 350, y: 450 });
  });

  test("in the dark a player sees 5 ft, what a beam lights, and 30 ft with night vision", async () => {
    const made = await makeScene(gm, {
      tokenVision: true,
      tokens: [
        {
          name: "Eve",
          owner: "player1",
          at: [8, 2],
          items: ["flashlight", "night-vision-helmet"],
          token: { rotation: 270 },
        },
        ...Object.entries({ Beside: 7, Behind: 5, Ahead: 12, Further: 14, Far: 18 }).map(([name, column]) => ({
          name,
          at: [column, 2],
        })),
      ],
    });
    const use = async (key, equipped) =>
      update(gm, await itemOf(gm, made.tokens.Eve.actor, key), { "system.equipped": equipped });
    const sees = (...names) => expect.poll(seen).toEqual(["Eve", ...names]);
    await use("flashlight", false);
    await use("night-vision-helmet", false);
    await sees("Beside", "Behind", "Ahead", "Further", "Far");
    await gm.evaluate(() => game.settings.set("terminals", "coneVision", true));
    await sees("Ahead", "Further");
    await gm.evaluate(() => game.settings.set("terminals", "coneVision", false));
    await sees("Beside", "Behind", "Ahead", "Further", "Far");

    await gm.getByLabel("Lighting").selectOption("Dark");
    await sees("Beside");
    await use("flashlight", true);
    await sees("Beside", "Ahead");
    await use("night-vision-helmet", true);
    await sees("Beside", "Behind", "Ahead", "Further");
    await gm.evaluate(() =>
      canvas.scene.createEmbeddedDocuments("AmbientLight", [{ x: 1850, y: 150, config: { dim: 10 } }]).then(Boolean),
    );
    await sees("Beside", "Behind", "Ahead", "Further", "Far");
    await gm.evaluate((uuid) => fromUuidSync(uuid).parent.activate().then(Boolean), tokens.Ada.uuid);
  });

  test("a GM locks a door with a right-click, and a player can neither open nor unlock it", async () => {
    const state = () => player.evaluate(() => canvas.scene.walls.contents[0].ds);
    const press = async (page, button) => {
      const { x, y } = await screenPoint(page, { x: 600, y: 400 });
      await page.mouse.click(x, y, { button });
      await caughtUp(page);
      await caughtUp(player);
    };
    await press(gm, "right");
    await expect.poll(state).toBe(2);
    await press(player, "right");
    await press(player, "left");
    await player.getByText("The door is locked.").waitFor();
    expect(await state()).toBe(2);
    await press(gm, "right");
    await expect.poll(state).toBe(0);
  });

  test("an unlinked token keeps its own changes through a reload, and follows its base otherwise", async () => {
    const hooks = await gm.evaluate(async (uuid) => {
      const [actor, heard] = [fromUuidSync(uuid), []];
      for (const hook of ["updateItem", "updateActor"]) Hooks.once(hook, (document) => heard.push(document.uuid));
      await actor.items.getName("Radio").update({ name: "Broken radio" });
      await actor.update({ "flags.world.mood": "angry" });
      await game.actors.get(actor.id).createEmbeddedDocuments("Item", [{ name: "Keys", type: "gear" }]);
      return heard;
    }, tokens.Guard.actor);
    expect(hooks).toEqual([expect.stringContaining(`${tokens.Guard.actor}.Item.`), tokens.Guard.actor]);
    const read = (uuid) =>
      [fromUuidSync(uuid), game.actors.getName("Guard")].map((actor) => [
        actor.getFlag("world", "mood"),
        ...actor.items.map(({ name }) => name),
      ]);
    const expected = [
      ["angry", "Broken radio", "Keys"],
      [undefined, "Radio", "Keys"],
    ];
    expect(await gm.evaluate(read, tokens.Guard.actor)).toEqual(expected);
    await player.reload();
    expect(await (await ready(player)).evaluate(read, tokens.Guard.actor)).toEqual(expected);
  });

  test("an effect changes the prepared value and never the stored one", async () => {
    const values = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Test", type: "npc", flags: { world: { luck: 3 } } });
      const changes = [{ key: "flags.world.luck", mode: 2, value: "1" }];
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", changes }]);
      await actor.update({ name: "Renamed" });
      return [actor.flags.world.luck, actor._source.flags.world.luck];
    });
    expect(values).toEqual([4, 3]);
  });

  test("a blind roll shows its total to the GM only", async () => {
    await fixDice(player, [
      [3, 4],
      [2, 4],
    ]);
    await player.getByLabel("Who sees rolls").selectOption(generation === 13 ? "blindroll" : "blind");
    await player.locator("#chat-message").fill("/r 2d4[Agility] - 1");
    await player.keyboard.press("Enter");
    expect(await gm.locator("#chat .blind .dice-total").textContent()).toBe("4");
    expect(await player.locator("#chat .blind .dice-total").textContent()).toBe("?");
  });

  test("a whisper or a private roll reaches only its readers, and a mistyped one is not sent", async () => {
    await player.getByLabel("Who sees rolls").selectOption({ index: 0 });
    const say = async (text) => {
      await player.locator("#chat-message").fill(text);
      await player.keyboard.press("Enter");
    };
    const lastTo = () => gm.evaluate(() => game.messages.contents.at(-1).whisper.map((id) => game.users.get(id).name));
    await say("/w gm I take <the key>");
    await gm.locator("#chat .whisper", { hasText: "I take <the key>" }).waitFor();
    expect(await lastTo()).toEqual(["Gamemaster", "Second GM"]);
    await say("/w player 2 Trust no one");
    await expect.poll(lastTo).toEqual(["Player 2"]);
    await say("/gmroll 1d4");
    await expect.poll(lastTo).toEqual(["Gamemaster", "Second GM"]);
    for (const [typo, warning] of [
      ["/w gn Trust no one", 'called "gn"'],
      ["/wisper gm Trust no one", "no command /wisper"],
    ]) {
      await say(typo);
      await player.locator("#notifications", { hasText: warning }).waitFor();
      expect(await player.locator("#chat-message").inputValue()).toBe(typo);
    }
    await caughtUp(gm);
    expect(await gm.locator("#chat").textContent()).not.toContain("Trust no one");
  });

  test.runIf(generation === 13)("older chat loads on scrolling up, and only one's own message ends that", async () => {
    const line = (text) => player.locator("#chat .message-content").getByText(text, { exact: true });
    const post = (page, contents) =>
      page.evaluate((all) => ChatMessage.create(all.map((content) => ({ content }))).then(() => {}), contents);
    await post(
      gm,
      Array.from({ length: 130 }, (_, index) => `Line ${index}`),
    );
    await line("Line 129").waitFor();
    expect(await line("Line 0").count()).toBe(0);
    await line("Line 30").evaluate((element) => element.closest(".chat-scroll").scrollTo(0, -1e6));
    await line("Line 0").waitFor();
    const heightOnScreen = async () => Math.round((await line("Line 30").boundingBox()).y / 10);
    await player.locator("#chat .blind").waitFor();
    const before = await heightOnScreen();
    await post(gm, ["Meanwhile"]);
    await line("Meanwhile").waitFor();
    expect([await heightOnScreen(), await line("Line 0").count()]).toEqual([before, 1]);
    await post(player, ["Back again"]);
    await expect.poll(() => player.locator(".chat-scroll").evaluate(({ scrollTop }) => scrollTop)).toBe(0);
    expect(await line("Line 0").count()).toBe(0);
  });

  test("turn events run going forward, and not going back", async () => {
    await openTab(gm, "combat");
    await gm.getByRole("button", { name: "Add tokens" }).click();
    await gm.locator("#combat .combatant").nth(1).waitFor();
    const started = await gm.evaluate(async () => {
      const [combat, names] = [game.combat, []];
      combat._onStartTurn = async ({ name }, { round }) => names.push(`${name} ${round}`);
      for (const { id, name } of combat.combatants) await combat.setInitiative(id, name === "Ada" ? 5 : 15);
      for (const step of ["startCombat", "nextTurn", "nextTurn", "previousTurn", "delete"]) await combat[step]();
      return names;
    });
    expect(started).toEqual(["Guard 1", "Ada 1", "Guard 2"]);
  });

  test("encounters have no scene, one is active, and game.combat is whichever the seat views", async () => {
    const encounters = (page) =>
      page.evaluate(() => game.combats.map((one) => [one.scene, one.active, one === game.combat, one.turns.length]));
    await gm.getByRole("button", { name: "Add tokens" }).click();
    await gm.locator("#combat .combatant").nth(1).waitFor();
    await gm.getByRole("button", { name: "New encounter" }).click();
    await gm.getByRole("button", { name: "Encounter 1" }).click();
    await expect
      .poll(() => encounters(gm))
      .toEqual([
        [null, false, true, 2],
        [null, true, false, 0],
      ]);
    await expect
      .poll(() => encounters(player))
      .toEqual([
        [null, false, false, 2],
        [null, true, true, 0],
      ]);
    await gm.evaluate(() => game.combats.active.delete().then(() => {}));
  });

  test("a change of order announces the turn again, and removing the last in order gives it back", async () => {
    const heard = await gm.evaluate(async () => {
      const [{ combat }, turns] = [game, []];
      const { id: ada } = combat.combatants.getName("Ada");
      const { id: guard } = combat.combatants.getName("Guard");
      await combat.setInitiative(ada, 10);
      // The system marks the turn as begun, and that write would announce it once more.
      await Promise.all([new Promise((resolve) => Hooks.once("updateCombatant", resolve)), combat.startCombat()]);
      const next = () => new Promise((resolve) => Hooks.once("combatTurnChange", (_, __, now) => resolve(now)));
      for (const change of [() => combat.setInitiative(guard, 15), () => combat.combatants.get(ada).delete()]) {
        const [{ turn, combatantId }] = await Promise.all([next(), change()]);
        turns.push([turn, combatantId === ada ? "Ada" : "Guard"]);
      }
      await combat.delete();
      return turns;
    });
    expect(heard).toEqual([
      [1, "Ada"],
      [0, "Guard"],
    ]);
  });

  test("a token's hooks hear of its move before it has arrived", async () => {
    const xs = await gm.evaluate(async (uuid) => {
      const [token, read] = [fromUuidSync(uuid), []];
      Hooks.once("updateToken", ({ x, _source }) => read.push(x, _source.x));
      await token.update({ x: 1000 });
      return [...read, token.x, token.object.x];
    }, tokens.Guard.uuid);
    expect(xs).toEqual([900, 1000, 1000, 1000]);
  });

  test("a UUID throws for the actor of a token that has been linked, and at once for an item in a packed actor", async () => {
    const attempts = await gm.evaluate(async ({ uuid, actor }) => {
      const outcome = (find) =>
        Promise.resolve()
          .then(find)
          .then(
            ({ documentName }) => documentName,
            () => "throws",
          );
      const [packed] = await game.packs.get("terminals.characters").getDocuments();
      const item = packed.items.contents[0].uuid;
      await fromUuidSync(uuid).update({ actorLink: true });
      const all = await Promise.all(
        [() => fromUuid(actor), () => fromUuidSync(item), () => fromUuid(item)].map(outcome),
      );
      await fromUuidSync(uuid).update({ actorLink: false });
      return all;
    }, tokens.Guard);
    expect(attempts).toEqual(["throws", "throws", "Item"]);
  });

  test.runIf(generation === 13)("a pop-up that is updated at once is never seen", async () => {
    await openTab(gm, "combat");
    await gm.evaluate(async () => {
      const message = await ChatMessage.create({ content: "Draft" });
      await Promise.all([ui.chat.updateMessage(message), ChatMessage.create({ content: "Complete" })]);
    });
    const popUps = gm.locator("#chat-notifications .message-content");
    await popUps.getByText("Complete").waitFor();
    expect(await popUps.getByText("Draft").count()).toBe(0);
    await openTab(gm, "chat");
    await expect.poll(() => popUps.count()).toBe(0);
  });

  test.runIf(generation === 13)("a new clearance does not pull an old passage into the log", async () => {
    const passage = (text) => ({ content: `[[/classified eta]]${text}[[/classified]]` });
    const messages = [passage("Long ago"), ...Array(100).fill({ content: "Since" }), passage("Just now")];
    await gm.evaluate((all) => ChatMessage.createDocuments(all).then(() => null), messages);
    await openTab(player, "chat");
    await player.locator(".chat-log .classified").waitFor();
    const role = { name: "Director", type: "role", system: { access: "eta" } };
    await gm.evaluate(
      ([uuid, item]) =>
        fromUuidSync(uuid)
          .createEmbeddedDocuments("Item", [item])
          .then(() => null),
      [tokens.Ada.actor, role],
    );
    await player.getByText("Just now").waitFor();
    expect(await player.locator(".chat-log .classified").allTextContents()).toEqual(["Just now"]);
  });

  test.runIf(generation === 14)("a status's id cannot be a property of the list, or be there twice", async () => {
    const taken = await gm.evaluate(() =>
      ["shift", "2", "prone"].filter((id) => {
        try {
          return CONFIG.statusEffects.push({ id, name: id, img: "" });
        } catch {
          return false;
        }
      }),
    );
    expect(taken).toEqual([]);
  });

  test.runIf(generation === 13)("an item that is written along with its actor is not stored", async () => {
    const names = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Racer", type: "npc" });
      const give = (name) => actor.createEmbeddedDocuments("Item", [{ name, type: "gear" }]);
      await Promise.all([actor.update({ name: "First" }), give("Lost")]);
      await give("Kept");
      await actor.update({ name: "Second" });
      return actor.items.map(({ name }) => name);
    });
    expect(names).toEqual(["Kept"]);
    expect(table.takeErrors()).toEqual([expect.stringContaining("written at once")]);
  });

  test("a dialog gives typed values, and null when closed", async () => {
    const ask = () => foundry.applications.api.DialogV2.input({ content: '<input type="number" name="count">' });
    const answered = gm.evaluate(ask);
    await gm.locator("dialog [name=count]").fill("7");
    await gm.keyboard.press("Enter");
    expect(await answered).toEqual({ count: 7 });
    const dismissed = gm.evaluate(ask);
    await gm.locator("dialog").getByLabel("Close window").click();
    expect(await dismissed).toBeNull();
  });

  test.each([
    ["an unknown member", () => game.actors.getName("Ada").invented, "invented"],
    ["a missing translation", () => game.i18n.localize("TERMINALS.Invented"), "is missing"],
    ["an unknown helper", () => Handlebars.compile("{{invented 1}}")({}), "Missing helper"],
    ["a write without permission", () => game.actors.getName("Guard").update({ name: "Mine" }), "lacks permission"],
    ["invalid data", () => game.actors.getName("Ada").update({ name: "" }), "name: may not be a blank"],
  ])("%s throws", async (_, attempt, message) => {
    await expect(player.evaluate(attempt)).rejects.toThrow(message);
  });

  test("a GM is active until the last of their tabs closes", async () => {
    const isActive = () => player.evaluate(() => game.users.getName("Second GM").active);
    const tabs = [await table.seat("gm2", { noCanvas: true }), await table.seat("gm2", { noCanvas: true })];
    expect(await tabs[0].evaluate(() => [canvas.ready, canvas.tokens])).toEqual([false, undefined]);
    await tabs[0].close();
    await caughtUp(player);
    expect(await isActive()).toBe(true);
    await tabs[1].close();
    await expect.poll(isActive).toBe(false);
  });
});

test("a new world puts each seat three clicks from a shot, with a hint that goes for good when done or dismissed", async () => {
  const table = await openTable();
  const gm = await table.seat("gm");
  await gm.setViewportSize({ width: 1280, height: 800 });
  await ready(await gm.reload().then(() => gm));
  const guard = await gm.evaluate(() =>
    canvas.clientCoordinatesFromCanvas(canvas.tokens.placeables.find(({ name }) => name === "Security guard").center),
  );
  await gm.mouse.click(guard.x, guard.y, { button: "right" });
  await gm.getByRole("button", { name: "Attack: Assault rifle" }).click();
  await gm.locator(".odds").waitFor();
  expect(await gm.evaluate(({ x, y }) => document.elementFromPoint(x, y).localName, guard)).toBe("canvas");
  await gm.locator("#hint li").first().click({ trial: true });
  await gm.getByRole("button", { name: "Fire", exact: true }).click();
  await gm.locator("#chat .victim", { hasText: "Security guard" }).waitFor();
  await gm.locator("#hint").waitFor({ state: "detached" });

  // The Agent's token is still selected.
  await openTab(gm, "combat");
  await gm.getByRole("button", { name: "Add tokens" }).click();
  await expect.poll(() => gm.locator("#combat .combatant").count()).toBe(6);
  await openTab(gm, "actors");
  await gm.getByRole("button", { name: "Create Actor" }).click();
  expect(await gm.locator("dialog [name=type]").inputValue()).toBe("character");

  const player = await table.seat("player1");
  const view = await player.evaluate(() => ({
    selected: canvas.tokens.controlled.map(({ actor }) => actor === game.user.character && actor.isOwner),
    seesEnemy: canvas.tokens.placeables.some(({ isVisible, document }) => isVisible && document.disposition < 0),
  }));
  expect(view).toEqual({ selected: [true], seesEnemy: true });
  await player.getByLabel("Dismiss the hint").click();
  await player.locator("#hint").waitFor({ state: "detached" });
  await player.reload();
  expect(await (await ready(player)).locator("#hint").count()).toBe(0);
});
