import { beforeAll, describe, expect, test } from "vitest";
import { crash, freezeAt } from "../support/lag.js";
import {
  call,
  cardOn,
  caughtUp,
  drained,
  fixDice,
  itemOf,
  makeScene,
  openTable,
  ready,
  setSetting,
  update,
  valueOf,
  wear,
} from "../support/index.js";

let table, gm, ada, bo, tokens, revolver, pistol;
const torso = (name, page = ada) => valueOf(page, tokens[name].actor, "system.body.torso.value");

/** Posts a request as a changed client might, with dice whose faces it has written itself. */
function forge(page, system, dice = {}) {
  return page.evaluate(
    async ([data, thrown]) => {
      const rolls = [];
      for (const [formula, face] of Object.values(thrown)) {
        const roll = (await new Roll(formula).evaluate()).toJSON();
        for (const { results = [] } of roll.terms) for (const die of results) die.result = face;
        rolls.push(JSON.stringify({ ...roll, total: 999 }));
      }
      const request = await ChatMessage.create({
        type: "request",
        rolls,
        system: { ...data, dice: Object.keys(thrown) },
      });
      const card = await game.terminals.settled(request);
      return card.system.state === "refused" ? card.system.facts.key : card.system.toObject();
    },
    [system, dice],
  );
}

const order = (changes) => ({
  weapon: revolver,
  token: tokens.Ada.uuid,
  target: tokens.Guard.uuid,
  point: null,
  distance: 10,
  typed: false,
  part: "torso",
  trigger: "single",
  cover: "none",
  dark: false,
  initial: false,
  continues: false,
  choices: { specialty: null, bonus: 0, penalty: 0, adrenaline: 0, without: [] },
  ...changes,
});

beforeAll(async () => {
  table = await openTable({ generation: 13, empty: true });
  gm = await table.seat("gm", { noCanvas: true });
  const system = { attributes: { agility: 2 } };
  ({ tokens } = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 2], items: ["revolver", "revolver-bullets"], system },
      { name: "Bo", owner: "player2", at: [2, 6], items: ["tactical-vest"], system },
      { name: "Guard", at: [6, 2], items: ["pistol"], system: { ...system, unaware: true } },
    ],
  }));
  await setSetting(gm, "dodgeStep", false);
  await wear(gm, tokens.Bo.actor, "tactical-vest");
  [revolver, pistol] = [await itemOf(gm, tokens.Ada.actor, "revolver"), await itemOf(gm, tokens.Guard.actor, "pistol")];
  [ada, bo] = await Promise.all(["player1", "player2"].map((seat) => table.seat(seat, { noCanvas: true })));
  for (const page of [gm, ada, bo]) await fixDice(page, [], { rest: "max" });
});

describe("a forged request", () => {
  test("cannot act for another's actor, undo, rule or rest safely", async () => {
    const { id } = await call(gm, "damage", tokens.Ada.actor, { part: "leftArm", amount: 2 });
    const ours = { actor: tokens.Ada.actor };
    expect(await forge(ada, { kind: "damage", actor: tokens.Guard.actor, payload: { part: "head", amount: 12 } })).toBe(
      "notOwner",
    );
    expect(await forge(ada, { kind: "undo", ...ours, card: id })).toBe("gmOnly");
    expect(await forge(ada, { kind: "correct", ...ours, card: id })).toBe("gmOnly");
    expect(await forge(ada, { kind: "rest", ...ours, payload: { safeNight: true } })).toBe("gmOnly");
    expect(await forge(ada, { kind: "attack", ...ours, payload: order({ weapon: pistol }) })).toBe("itemGone");
    expect(
      await forge(ada, {
        kind: "transfer",
        ...ours,
        payload: { item: pistol, from: tokens.Guard.actor, to: tokens.Ada.actor },
      }),
    ).toBe("cannotLoot");
    expect(await valueOf(gm, tokens.Ada.actor, "system.body.leftArm.value")).toBe(8);
    expect(await valueOf(gm, tokens.Guard.actor, "system.down")).toBe(false);
  });

  test("cannot use what is another's, hidden or out of reach", async () => {
    const [actor, guard, { choices }] = [tokens.Ada.actor, tokens.Guard.actor, order()];
    await call(gm, "award", actor);
    const made = await gm.evaluate(async (uuid) => {
      const journal = await JournalEntry.create({ name: "Hidden", pages: [{ name: "Desk", type: "terminal" }] });
      return {
        page: journal.pages.contents[0].uuid,
        safe: (await Actor.create({ name: "Safe", type: "container", system: { locked: true } })).uuid,
        lore: (await Item.create({ name: "Lore", type: "specialty", system: { key: "lore" } })).uuid,
        award: Object.keys(fromUuidSync(uuid).system.awards)[0],
      };
    }, actor);
    const attackers = [{ actor: guard, token: "", intent: order({ weapon: pistol }) }];
    for (const [kind, payload, refusal] of [
      ["volley", { target: tokens.Bo.uuid, attackers }, "notOwner"],
      ["use", { power: `${pistol}#0`, target: "", point: null, part: null, risky: false }, "itemGone"],
      ["terminalCommand", { page: made.page, id: "" }, "terminalGone"],
      ["breakIn", { page: made.page, choices }, "terminalGone"],
      ["unlock", { container: made.safe, choices }, "containerFar"],
      ["transfer", { item: revolver, from: actor, to: made.safe }, "containerFar"],
      ["gain", { id: made.award, gain: { type: "specialty", uuid: made.lore, givenUp: "" } }, "noLongerThere"],
      ["award", { kind: "either", reason: "" }, "gmOnly"],
      ["successor", {}, "notDead"],
    ])
      expect([kind, await forge(ada, { kind, actor, payload })]).toEqual([kind, refusal]);
  });

  test("cannot bring more dice, impossible faces, its own total or its own damage", async () => {
    const attack = (dice, changes) =>
      forge(ada, { kind: "attack", actor: tokens.Ada.actor, payload: order(changes) }, dice);
    expect(await attack({ attack: ["9d4", 4] })).toBe("wrongDice");
    expect(await attack({ attack: ["2d4", 40] })).toBe("wrongDice");
    expect(await attack({ attack: ["2d4 + 50", 4] })).toBe("wrongDice");
    expect(await attack({}, { distance: -5 })).toBe("badValue");
    expect(await attack({}, { choices: { ...order().choices, adrenaline: 3 } })).toBe("noAdrenaline");
    expect([await torso("Guard"), await valueOf(ada, revolver, "system.loaded.value")]).toEqual([20, 6]);

    const card = await attack({ attack: ["2d4", 2], damage: ["5d12", 12] }, { damage: 99, changes: [] });
    expect([card.facts.roll.total, await torso("Guard")]).toEqual([4, 13]);
  });

  test("counts once, even if its author marks it as waiting again", async () => {
    await ada.evaluate(() =>
      game.messages
        .filter(({ type }) => type === "request")
        .at(-1)
        .update({ "system.state": "waiting" })
        .then(() => {}),
    );
    await ready(await gm.reload().then(() => gm));
    await drained(gm);
    expect(await torso("Guard")).toBe(13);
  });

  test("and a card that a player wrote does nothing, and says so", async () => {
    const change = { op: "add", uuid: tokens.Guard.actor, path: "system.body.torso.value", amount: -13, scope: "" };
    const system = { kind: "damage", changes: [change], step: { receipt: "forged", changes: [change] } };
    const card = await ada.evaluate(
      async (data) => ({ id: (await ChatMessage.create({ type: "card", system: data })).id }),
      system,
    );
    await ready(await gm.reload().then(() => gm));
    await drained(gm);
    await expect(call(gm, "undo", `ChatMessage.${card.id}`)).rejects.toThrow("no result card");
    expect(await torso("Guard")).toBe(13);
    await expect.poll(async () => (await cardOn(bo, card)).innerText()).toContain("No GM wrote this card");
  });
});

describe("exactly once", () => {
  test("one player attacks another, who dodges on the card; no one else can, and the next roll is ordinary", async () => {
    const card = await call(ada, "attack", { attacker: tokens.Ada.uuid, weapon: revolver, target: tokens.Bo.uuid });
    expect(await forge(ada, { kind: "takeHit", actor: tokens.Bo.actor, card: card.id })).toBe("notOwner");
    expect(await forge(ada, { kind: "takeHit", actor: tokens.Ada.actor, card: card.id })).toBe("notVictim");
    await (await cardOn(bo, card)).getByRole("button", { name: "Dodge", exact: true }).click();
    await expect.poll(async () => (await cardOn(ada, card)).innerText()).toContain("The dodge ties");
    expect((await call(bo, "check", tokens.Bo.actor, { attribute: "agility" })).facts.roll.faces).toHaveLength(2);
    await call(gm, "undo", card.uuid);
  });

  test("Apply, double-clicked by two GMs at once and tried again after a reload, lands once", async () => {
    const second = await table.seat("gm2", { noCanvas: true });
    await setSetting(gm, "confirmResults", true);
    const card = await call(ada, "attack", { attacker: tokens.Ada.uuid, weapon: revolver, target: tokens.Bo.uuid });
    await call(bo, "takeHit", card.uuid);
    await setSetting(gm, "confirmResults", false);
    const buttons = await Promise.all(
      [gm, second].map(async (page) =>
        (await cardOn(page, card)).getByRole("button", { name: "Apply" }).elementHandle(),
      ),
    );
    await Promise.all(buttons.map((button) => button.evaluate((element) => (element.click(), element.click()))));
    await ready(await gm.reload().then(() => gm));
    expect(await forge(gm, { kind: "confirm", card: card.id, payload: { victim: tokens.Bo.actor } })).toBe(
      "alreadyAnswered",
    );
    expect(await torso("Bo")).toBe(16);
    expect(await valueOf(bo, await itemOf(bo, tokens.Bo.actor, "tactical-vest"), "system.durability.value")).toBe(2);
    await second.close();
  });

  test("undoing a hit that had damage to spare gives back what it took, and leaves a later hit and other conditions", async () => {
    await update(gm, tokens.Bo.actor, { "system.body.leftLeg.value": 8 });
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .toggleStatusEffect("dead")
          .then(() => {}),
      tokens.Bo.actor,
    );
    const first = await call(gm, "damage", tokens.Bo.actor, { part: "leftLeg", amount: 11 });
    await call(gm, "damage", tokens.Bo.actor, { part: "rightArm", amount: 5 });
    await call(gm, "undo", first.uuid);
    await call(gm, "undo", first.uuid);
    await drained(gm);
    expect(await valueOf(bo, tokens.Bo.actor, "system.body")).toMatchObject({
      leftLeg: { value: 8 },
      rightArm: { value: 5 },
    });
    expect(
      await bo.evaluate((uuid) => [...fromUuidSync(uuid).statuses].sort((a, b) => a.localeCompare(b)), tokens.Bo.actor),
    ).toEqual(["dead", "terminals-hands"]);
  });

  test("undoing a shot after a reload puts its round among the spares", async () => {
    await update(gm, revolver, { "system.loaded.value": 6 });
    const shot = await call(ada, "attack", { attacker: tokens.Ada.actor, weapon: revolver, distance: 10 });
    await call(ada, "reload", revolver);
    await call(gm, "undo", shot.uuid);
    const spare = await itemOf(ada, tokens.Ada.actor, "revolver-bullets");
    expect([
      await valueOf(ada, revolver, "system.loaded.value"),
      await valueOf(ada, spare, "system.rounds.value"),
    ]).toEqual([6, 6]);
  });

  test("a writer that dies between two writes leaves a plan that the next one finishes", async () => {
    const before = await torso("Guard");
    // The tab stalls after wounding the guard, and before spending the round.
    await gm.evaluate((uuid) => void (fromUuidSync(uuid).update = () => new Promise(() => {})), revolver);
    await ada.evaluate(
      ([attacker, weapon, target]) =>
        game.terminals
          .attack({ weapon: fromUuidSync(weapon), target: fromUuidSync(target), attacker: fromUuidSync(attacker) })
          .then(() => {}),
      [tokens.Ada.uuid, revolver, tokens.Guard.uuid],
    );
    await expect.poll(() => torso("Guard")).toBe(before - 7);
    expect(await valueOf(ada, revolver, "system.loaded.value")).toBe(6);
    await ready(await gm.reload().then(() => gm));
    await drained(gm);
    expect([await torso("Guard"), await valueOf(ada, revolver, "system.loaded.value")]).toEqual([before - 7, 5]);
  });

  test("one GM in two tabs writes once, and the second tab takes over when the first closes", async () => {
    const other = await table.seat("gm", { noCanvas: true });
    await call(ada, "damage", tokens.Ada.actor, { part: "torso", amount: 1 });
    await gm.close();
    gm = other;
    await call(ada, "damage", tokens.Ada.actor, { part: "torso", amount: 1 });
    expect(await torso("Ada")).toBe(18);
  });

  test("with no GM, a dodge shows that it waits, spends nothing, and counts once when one joins", async () => {
    await fixDice(gm, [], { rest: "max" });
    const card = await call(gm, "attack", { attacker: tokens.Guard.uuid, weapon: pistol, target: tokens.Ada.uuid });
    await gm.close();
    await ada.waitForFunction(() => !game.users.activeGM);
    await (await cardOn(ada, card)).getByRole("button", { name: "Dodge", exact: true }).dblclick();
    await expect.poll(async () => (await cardOn(ada, card)).innerText()).toContain("waiting for a GM");
    await expect.poll(() => ada.locator("#chat").innerText()).toContain("Dodge: waiting for a GM");
    expect(await torso("Ada")).toBe(18);

    gm = await table.seat("gm2", { noCanvas: true });
    await drained(gm);
    await caughtUp(ada);
    expect(await torso("Ada")).toBe(16);
    await expect.poll(() => ada.locator("#chat").innerText()).not.toContain("waiting for a GM");
  });
});

describe("a writer that stops", () => {
  const claim = () => ada.evaluate(() => game.settings.get("terminals", "writer"));
  const wound = (amount) =>
    ada.evaluate(
      async ([actor, amount]) => (await game.terminals.damage(fromUuidSync(actor), { part: "torso", amount })).id,
      [tokens.Ada.actor, amount],
    );
  const settle = (ids) =>
    ada.evaluate(
      (all) => Promise.all(all.map((id) => game.terminals.settled(game.messages.get(id)))).then(Boolean),
      ids,
    );
  const startAgain = () => update(ada, tokens.Ada.actor, { "system.body.torso.value": 19 });

  test("is named on what waits; another GM takes over with a click, and it writes nothing when it wakes", async () => {
    await gm.close();
    gm = await table.seat("gm", { noCanvas: true });
    const second = await table.seat("gm2", { noCanvas: true });
    await startAgain();
    await drained(gm);
    // It stops with a plan stored and none of it carried out.
    const { wake } = await freezeAt(gm, "createChatMessage");
    const requests = [await wound(1), await wound(2), await wound(4)];

    const name = await ada.evaluate(() => game.users.activeGM.name);
    const notices = (page) => page.locator("#chat .warning", { hasText: `Damage: waiting for ${name}` });
    await expect.poll(() => notices(ada).filter({ visible: true }).count()).toBe(3);
    expect(await ada.getByRole("button", { name: "Take over" }).count()).toBe(0);
    await second.getByRole("button", { name: "Take over" }).last().click();
    await expect.poll(() => second.locator("#chat").innerText()).toContain("this tab is taking over");
    await settle(requests);
    expect(await torso("Ada")).toBe(12);

    const taken = await claim();
    await wake();
    await drained(gm);
    await caughtUp(ada);
    expect([await torso("Ada"), await claim(), await notices(ada).count()]).toEqual([12, taken, 0]);
    await second.close();
  });

  test("is replaced by the same GM's other tab with no further request, though it crashed without a word", async () => {
    await startAgain();
    await drained(gm);
    const other = await table.seat("gm", { noCanvas: true });
    await gm.evaluate(() => void (ChatMessage.create = () => new Promise(() => {})));
    const requests = [await wound(2), await wound(3)];
    // The other tab has asked, and heard that all is well.
    await caughtUp(other, gm);
    await caughtUp(other);
    await crash(gm);
    gm = other;
    await settle(requests);
    expect(await torso("Ada")).toBe(14);
  });

  test("keeps its claim with its timers stopped, and pays no round trip for a request after a quiet spell", async () => {
    const other = await table.seat("gm", { noCanvas: true });
    const before = await claim();
    await gm.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 2100));
      globalThis.setTimeout = () => 0;
      globalThis.trips = 0;
      Hooks.on("preUpdateUser", () => (globalThis.trips += 1));
    });
    const started = Date.now();
    await settle([await wound(1)]);
    // Only a machine so busy that the request itself outlasted the lease may need one.
    const allowed = Math.floor((Date.now() - started) / 1000);
    expect(await gm.evaluate(() => globalThis.trips)).toBeLessThanOrEqual(allowed);
    expect([await torso("Ada"), await claim()]).toEqual([13, before]);
    await other.close();
  });
});
