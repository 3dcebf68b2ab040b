import { beforeAll, describe, expect, test } from "vitest";
import {
  call,
  cardOn,
  clickAttack,
  closeWindows,
  d4,
  fixDice,
  itemOf,
  makeScene,
  openSheet,
  openTab,
  openTable,
  press,
  resultOf,
  targetToken,
  update,
  valueOf,
  wear,
} from "../support/index.js";

const textOf = async (page, card) => (await cardOn(page, card)).innerText();

describe.each([13, 14])("a first firefight, as v%i", (generation) => {
  let gm, ada, bo, tokens, revolver, vest, shot;

  beforeAll(async () => {
    const table = await openTable({ generation, empty: true });
    [gm, ada, bo] = await Promise.all(["gm", "player1", "player2"].map((seat) => table.seat(seat)));
    ({ tokens } = await makeScene(gm, {
      tokens: [
        {
          name: "Ada",
          owner: "player1",
          at: [2, 4],
          items: ["revolver", "strategy"],
          system: { attributes: { agility: 3 } },
        },
        { name: "Bo", owner: "player2", at: [2, 8], items: ["knife"], system: { attributes: { agility: 1 } } },
        { name: "Guard", at: [6, 4], items: ["pistol", "tactical-vest"], system: { attributes: { agility: 2 } } },
      ],
    }));
    await wear(gm, tokens.Guard.actor, "tactical-vest");
    revolver = await itemOf(gm, tokens.Ada.actor, "revolver");
    vest = await itemOf(gm, tokens.Guard.actor, "tactical-vest");
  });

  test("initiative is a d20, plus 3 with Strategy, and a tie goes to the higher Agility", async () => {
    await fixDice(gm, [
      [10, 20],
      [13, 20],
      [13, 20],
    ]);
    await openTab(gm, "combat");
    await gm.getByRole("button", { name: "Add tokens" }).click();
    await expect.poll(() => gm.locator("#combat .combatant").count()).toBe(3);
    const order = await gm.evaluate(async () => {
      for (const name of ["Ada", "Bo", "Guard"])
        await game.combat.rollInitiative([game.combat.combatants.getName(name).id]);
      await game.combat.startCombat();
      return game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`);
    });
    expect(order).toEqual(["Ada 13", "Guard 13", "Bo 13"]);
  });

  test("with no target, Attack says what to do and spends nothing", async () => {
    await clickAttack(ada, tokens.Ada.actor, "Revolver");
    await expect.poll(() => ada.locator("#notifications").innerText()).toContain("Target a token first");
    expect(await valueOf(ada, revolver, "system.loaded.value")).toBe(6);
  });

  test("two clicks wear the guard's vest and wound his torso", async () => {
    await targetToken(ada, "Guard");
    await fixDice(ada, d4(3, 2, 2));
    await fixDice(gm, d4(1, 2));
    const dialog = await clickAttack(ada, tokens.Ada.actor, "Revolver");
    await expect.poll(() => dialog.innerText()).toContain("20 ft · In range · hits on 3 or more");
    // Only three ones make exactly 3 on 3d4: 1 in 64.
    expect(await dialog.locator(".odds dd").allInnerTexts()).toEqual(["0%", "1.6%", "98.4%"]);
    shot = await resultOf(ada, () => dialog.getByRole("button", { name: "Fire" }).click());

    expect(shot.state).toBe("applied");
    expect(await valueOf(bo, tokens.Guard.actor, "system.body.torso")).toEqual({ value: 16, max: 20 });
    expect(await valueOf(bo, vest, "system.durability.value")).toBe(2);
    expect(await valueOf(bo, revolver, "system.loaded.value")).toBe(5);
    expect(await valueOf(bo, tokens.Guard.uuid, "_source.y")).not.toBe(400);
    await expect.poll(() => textOf(bo, shot)).toContain("7 − 3 armor = 4 damage");
    expect(await textOf(bo, shot)).not.toContain("16/20");
    await expect.poll(() => textOf(gm, shot)).toContain("16/20");
    expect(await bo.locator("#chat [data-message-id]:visible .card", { hasNotText: "Welcome" }).count()).toBe(1);
  });

  test("the GM undoes the card whole, once", async () => {
    expect(await (await cardOn(ada, shot)).getByRole("button", { name: "Undo" }).count()).toBe(0);
    await expect(call(ada, "undo", shot.uuid)).rejects.toThrow("Only a GM");
    expect((await press(gm, shot, "Undo")).state).toBe("undone");
    expect((await call(gm, "undo", shot.uuid)).state).toBe("refused");
    expect(await valueOf(ada, tokens.Guard.actor, "system.body.torso.value")).toBe(20);
    expect(await valueOf(ada, vest, "system.durability.value")).toBe(3);
    expect(await valueOf(ada, revolver, "system.loaded.value")).toBe(6);
    expect(await valueOf(ada, tokens.Guard.uuid, "_source.y")).toBe(400);
  });

  test("the guard fires back with one Shift-click, and a tied dodge from the sheet halves it", async () => {
    await targetToken(gm, "Ada");
    await fixDice(gm, d4(3, 3));
    const card = await resultOf(gm, () => clickAttack(gm, tokens.Guard.actor, "Pistol", { modifiers: ["Shift"] }));
    expect(card.state).toBe("waiting");
    await expect(call(bo, "dodge", card.uuid)).rejects.toThrow("do not own");
    expect(await (await cardOn(bo, card)).getByRole("button").count()).toBe(0);

    await fixDice(ada, d4(2, 2, 2));
    const sheet = await openSheet(ada, tokens.Ada.actor);
    const answered = await resultOf(ada, () =>
      sheet
        .getByRole("button", { name: /^Dodge/ })
        .first()
        .dblclick(),
    );
    expect([answered.id, answered.state]).toEqual([card.id, "applied"]);
    expect(await valueOf(gm, tokens.Ada.actor, "system.body.torso.value")).toBe(18);
  });

  test("a player takes the hit on the card, and the GM can answer for another", async () => {
    await closeWindows(gm);
    await closeWindows(ada);
    const weapon = await itemOf(gm, tokens.Guard.actor, "pistol");
    const fire = (target) =>
      call(gm, "attack", { attacker: tokens.Guard.uuid, weapon, target, distance: 10, part: "leftFoot" });
    await fixDice(gm, [], { rest: "max" });
    await press(bo, await fire(tokens.Bo.uuid), "Take the hit");
    expect(await valueOf(bo, tokens.Bo.actor, "system.body.leftFoot.value")).toBe(2);
    expect(await valueOf(bo, tokens.Bo.actor, "system.speed")).toBe(15);

    const card = await press(gm, await fire(tokens.Ada.uuid), "Dodge");
    expect(card.facts.victims[0].dodge).toMatchObject({ total: 12, result: "evaded" });
    expect(await valueOf(gm, tokens.Ada.actor, "system.body.leftFoot.value")).toBe(6);
  });

  test("a head at 0 is down: defeated, skipped, and unable to act", async () => {
    await call(gm, "damage", tokens.Guard.actor, { part: "head", amount: 12 });
    await expect
      .poll(() => ada.evaluate((uuid) => fromUuidSync(uuid).statuses.has("terminals-down"), tokens.Guard.actor))
      .toBe(true);
    expect(await gm.evaluate(async () => (await game.combat.nextTurn()).combatant.name)).toBe("Bo");
    const weapon = await itemOf(gm, tokens.Guard.actor, "pistol");
    await expect(call(gm, "attack", { attacker: tokens.Guard.uuid, weapon, target: tokens.Bo.uuid })).rejects.toThrow(
      "down cannot act",
    );
  });

  test("an empty gun and a deleted token say what to do, and spend nothing", async () => {
    await update(ada, revolver, { "system.loaded.value": 0 });
    await clickAttack(ada, tokens.Ada.actor, "Revolver");
    await expect.poll(() => ada.locator("#notifications").innerText()).toContain("Revolver is empty. Reload it first.");

    await update(ada, revolver, { "system.loaded.value": 2 });
    const dialog = await clickAttack(ada, tokens.Ada.actor, "Revolver");
    await dialog.waitFor();
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .delete()
          .then(() => {}),
      tokens.Guard.uuid,
    );
    await ada.waitForFunction((uuid) => !fromUuidSync(uuid), tokens.Guard.uuid);
    await dialog.getByRole("button", { name: "Fire" }).click();
    await expect.poll(() => ada.locator("#notifications").innerText()).toContain("That token no longer exists");
    expect(await valueOf(ada, revolver, "system.loaded.value")).toBe(2);
  });
});
