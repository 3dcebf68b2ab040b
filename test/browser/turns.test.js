import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import {
  beginCombat,
  button,
  call,
  cardOn,
  caughtUp,
  clickAttack,
  closeWindows,
  d4,
  drained,
  fixDice,
  itemOf,
  makeScene,
  openSheet,
  openTab,
  openTable,
  press,
  ready,
  resultOf,
  setSetting,
  update,
  userId,
  valueOf,
} from "../support/index.js";
import { viewing } from "../support/map.js";
import { dialog, expectText, openOn, row } from "../support/sheets.js";

const [, EXAMPLE] = /```javascript\n([^]*?)```/.exec(readFileSync("docs/api.md", "utf8"));
const FAULTY = `Hooks.once("init", () => {
  CONFIG.TERMINALS.outcomes.faulty = { name: "Faulty", fields: {}, apply: () => [{ type: "sanity", amount: NaN }] };
});`;

const scores = { attributes: { manpower: 2, agility: 2 } };
const ability = (name, ...outcomes) => ({
  name,
  type: "ability",
  system: { key: name, powers: [{ target: "other", range: 30, outcomes }] },
});

let table, gm, ada, cast;

beforeAll(async () => {
  table = await openTable({ generation: 14, empty: true });
  [gm, ada] = await Promise.all(["gm", "player1"].map((seat) => table.seat(seat, { module: EXAMPLE + FAULTY })));
  await setSetting(gm, "dodgeStep", false);
});

/** A new scene with Ada, and with the Thing beside her. Every die shows its highest face. */
async function stage({ hers = [], its = [], others = [] } = {}) {
  await gm.evaluate(async (player) => {
    for (const combat of game.combats.contents) await combat.delete();
    await game.users.get(player).update({ character: null });
  }, userId("player1"));
  const tokens = [
    { name: "Ada", owner: "player1", at: [2, 2], items: hers, system: scores },
    { name: "Thing", at: [3, 2], items: its, system: scores },
    ...others,
  ];
  const made = await makeScene(gm, { tokens });
  cast = made.tokens;
  await viewing(made, gm, ada);
  await Promise.all([gm, ada].flatMap((page) => [closeWindows(page), fixDice(page, [], { rest: "max" })]));
}

const read = (name, path) => valueOf(gm, cast[name].actor, `system.${path}`);
const conditions = async (name) => (await read(name, "conditions")).map(({ key, turns }) => `${key} ${turns}`);
const inflict = (name, condition, more) => call(gm, "inflict", cast[name].actor, { condition, ...more });
const use = async (key, target) =>
  call(gm, "use", await itemOf(gm, cast.Thing.actor, key), { target: cast[target].uuid });
const select = (page, name) => page.evaluate((id) => void canvas.tokens.get(id).control(), cast[name].id);
const trackerRow = (page, name) => page.locator("#combat .combatant", { has: page.getByText(name, { exact: true }) });
const marks = (page, name) => expect.poll(() => trackerRow(page, name).locator("span.state").allTextContents());

async function remove(uuid) {
  await gm.evaluate((id) => fromUuidSync(id).delete().then(Boolean), uuid);
  await drained(gm);
}

/** Steps Ada's fight, whichever one the GM is looking at. */
async function turns(...steps) {
  for (const step of steps) {
    await gm.evaluate(
      (way) =>
        game.combats
          .find(({ active }) => active)
          [`${way}Turn`]()
          .then(Boolean),
      step,
    );
    await drained(gm);
  }
}

async function toggleOnToken(name, status) {
  await select(gm, name);
  const palette = gm.locator("#token-hud .status-effects");
  if (!(await palette.count())) await button(gm.locator("#token-hud"), "Status effects").click();
  const before = await button(palette, status).getAttribute("aria-pressed");
  await button(palette, status).click();
  await palette.getByRole("button", { name: status, exact: true, pressed: before === "false" }).waitFor();
  await drained(gm);
}

async function stream(from, key, at) {
  const weapon = await itemOf(gm, cast[from].actor, key);
  await call(gm, "attack", { attacker: cast[from].uuid, weapon, target: cast[at].uuid, mode: "stream" });
  return () => valueOf(gm, weapon, "system.loaded.value");
}

const move = (y, method) =>
  ada.evaluate(([id, to, how]) => fromUuidSync(id).update(to, how).then(Boolean), [cast.Ada.uuid, { y }, { method }]);

const WALL = { name: "Wall", at: [6, 2], system: { unaware: true, naturalArmor: 99 } };

describe("conditions", () => {
  test("show their turns on the token, the sheet and the tracker, and run out", async () => {
    const scream = ability("Scream", { type: "condition", key: "stunned", turns: 1 });
    scream.system.powers[0].resist = { attribute: "manpower", targetNumber: 7 };
    await stage({ hers: ["revolver"], its: [ability("Grab", { type: "condition", key: "grabbed" }), scream] });
    await beginCombat(gm, ["Thing", "Ada"]);
    await inflict("Ada", "bleeding", { turns: 2, part: "leftLeg" });
    const label = () =>
      ada.evaluate((id) => canvas.tokens.get(id).getChildByName("terminals.countdown")?.text, cast.Ada.id);
    const sheet = await openSheet(ada, cast.Ada.actor);
    await openTab(ada, "combat");
    await expect.poll(label).toBe("Bleeding 2");
    await expectText(sheet.locator(".affliction")).toMatch(/Bleeding \(left leg\): 2 turns.*1 damage each turn/i);
    await turns("next");
    await marks(ada, "Ada").toEqual(["Bleeding: 1 turn"]);
    await turns("next", "next", "next");
    await expect.poll(label).toBeUndefined();
    expect([await conditions("Ada"), await read("Ada", "body.leftLeg.value")]).toEqual([[], 10]);
  });

  test("toggled on a token have their die, by name, in the odds and on the card", async () => {
    await toggleOnToken("Ada", "Poisoned");
    await ada.evaluate((id) => canvas.tokens.setTargets([id]), cast.Thing.id);
    const attack = await clickAttack(ada, cast.Ada.actor, "Revolver");
    await expectText(attack).toMatch(/Poisoned\s+−1d4/);
    await fixDice(ada, d4(1, 1, 4), { rest: "max" });
    const card = await resultOf(ada, () => attack.locator("[type=submit]").click());
    expect(card.facts.roll.total).toBe(-2);
    await expect.poll(async () => (await cardOn(ada, card)).textContent()).toMatch(/Poisoned\s*−1d4/);
    await toggleOnToken("Ada", "Poisoned");
    expect(await conditions("Ada")).toEqual([]);
  });

  test("leave the blinded, who see no one, a list to aim from", async () => {
    await inflict("Ada", "blinded");
    await ada.evaluate(() => canvas.tokens.setTargets([]));
    await caughtUp(ada);
    const attack = await clickAttack(ada, cast.Ada.actor, "Revolver");
    await attack.locator("[name=target]").selectOption({ label: "Thing" });
    await expectText(attack).toMatch(/Blinded\s+−2d4/);
    await closeWindows(ada);
    await call(gm, "cure", cast.Ada.actor, "blinded");
  });

  test("have their way out on the card, the tracker and the sheet", async () => {
    const grab = await use("Grab", "Ada");
    expect(await read("Ada", "speed")).toBe(0);
    await fixDice(ada, d4(1, 2, 4, 4));
    await press(ada, grab, "Break free");
    expect(await conditions("Ada")).toEqual(["grabbed null"]);
    await openTab(ada, "combat");
    await resultOf(ada, () => button(trackerRow(ada, "Ada"), "Break free").click());
    expect([await conditions("Ada"), await read("Ada", "speed")]).toEqual([[], 30]);
    await expect.poll(async () => button(await cardOn(ada, grab), "Break free").count()).toBe(0);

    await inflict("Thing", "burning");
    const sheet = await openSheet(ada, cast.Ada.actor);
    await resultOf(ada, () => button(sheet, "Help Thing: Put out the fire").click());
    expect(await conditions("Thing")).toEqual([]);
  });

  test("can be resisted from the sheet, while the tracker shows who is awaited", async () => {
    await use("Scream", "Ada");
    await marks(ada, "Ada").toContain("Resist?");
    await fixDice(ada, d4(4, 2), { rest: "max" });
    await resultOf(ada, async () => button(await openSheet(ada, cast.Ada.actor), "Resist").click());
    await marks(ada, "Ada").toContain("Stunned: 1 turn");
    await call(gm, "cure", cast.Ada.actor, "stunned");
  });

  test("end a grip when its holder is moved away, or deleted", async () => {
    await use("Grab", "Ada");
    await update(gm, cast.Thing.uuid, { x: 400 });
    await expect.poll(() => conditions("Ada")).toEqual([]);
    await use("Grab", "Ada");
    expect(await conditions("Ada")).toEqual(["grabbed null"]);
    await remove(cast.Thing.uuid);
    expect(await conditions("Ada")).toEqual([]);
  });

  test("of the GM's own are made in a form, and tick outside a fight when a round is passed", async () => {
    await remove(await gm.evaluate(() => game.combat.uuid));
    const name = "<i>Spores</i> [2]";
    await gm.evaluate(() => new (game.settings.menus.get("terminals.ownConditions").type)().render().then(Boolean));
    await button(gm, "New condition").click();
    await dialog(gm).getByLabel("Name").fill(name);
    await dialog(gm).getByLabel("Agility").fill("-2");
    await dialog(gm).getByLabel("Damage", { exact: true }).fill("1d");
    await button(dialog(gm), "Save").click();
    await expectText(gm.locator("body")).toContain("“1d”");
    await dialog(gm).getByLabel("Damage", { exact: true }).fill("1d6");
    await button(dialog(gm), "Save").click();
    await gm.locator(".own-conditions .entry").waitFor();
    await closeWindows(gm);

    const sheet = await openSheet(gm, cast.Ada.actor);
    await button(sheet, "Cause a condition").click();
    await dialog(gm).locator("[name=condition]").selectOption({ label: name });
    await dialog(gm).getByLabel("Turns").fill("2");
    await resultOf(gm, () => button(dialog(gm), "Cause it").click());
    await fixDice(gm, [
      [5, 6],
      [6, 20],
    ]);
    await resultOf(gm, () => button(sheet, "Pass a round").click());
    expect(await read("Ada", "body.torso.value")).toBe(15);
    const hers = await openSheet(ada, cast.Ada.actor);
    await expectText(hers.locator(".affliction")).toContain(`${name}: 1 turn`);
    expect(await button(hers, "Pass a round").count()).toBe(0);
    await fixDice(ada, d4(4, 4, 1, 2));
    const check = await call(ada, "check", cast.Ada.actor, { attribute: "agility" });
    expect(check.facts.roll.total).toBe(5);
    await expect.poll(async () => (await cardOn(ada, check)).textContent()).toContain(name);
  });
});

describe("the manual's module", () => {
  test("adds a kind of damage, a condition and an outcome, and changes damage before it lands", async () => {
    const shatter = { type: "shatter", amount: 3, part: "torso" };
    await stage({ its: [ability("Shatter", shatter), ability("Broken", { type: "faulty" }, shatter)] });
    const torso = () => read("Ada", "body.torso.value");
    const first = await use("Shatter", "Ada");
    expect([await torso(), await conditions("Ada")]).toEqual([17, ["frozen 2"]]);
    await expect.poll(async () => (await cardOn(ada, first)).innerText()).toContain("Chip off the ice");
    const second = await use("Shatter", "Ada");
    expect([await torso(), await conditions("Ada")]).toEqual([11, []]);
    await call(gm, "undo", second.uuid);
    expect([await torso(), await conditions("Ada")]).toEqual([17, ["frozen 2"]]);

    await call(gm, "damage", cast.Ada.actor, { part: "torso", amount: 4, kind: "fire" });
    expect(await torso()).toBe(15);
    await update(gm, cast.Ada.actor, { "system.resistances.cold": 2 });
    await call(gm, "damage", cast.Ada.actor, { part: "torso", amount: 1, kind: "cold" });
    expect(await torso()).toBe(13);
  });

  test("is not needed for a card to land: an outcome that gives nonsense is left out", async () => {
    await call(gm, "rest", cast.Ada.actor);
    await update(gm, cast.Ada.actor, { "system.resistances.cold": 1 });
    await use("Broken", "Ada");
    expect([await read("Ada", "body.torso.value"), await read("Ada", "sanity.value")]).toEqual([10, 10]);
    expect(table.takeErrors()).toEqual([expect.stringContaining('the outcome "faulty"')]);
  });

  test("leaves what is unknown refused by name", async () => {
    await expect(inflict("Ada", "soggy")).rejects.toThrow("“soggy” will not do for condition");
    await expect(inflict("Ada", "frozen", { turns: 0 })).rejects.toThrow("for turns");
    await expect(call(gm, "damage", cast.Ada.actor, { part: "head", amount: 1, kind: "wet" })).rejects.toThrow("wet");
    await expect(call(ada, "inflict", cast.Thing.actor, { condition: "stunned" })).rejects.toThrow("own");
  });
});

describe("the right token, the right combat, once", () => {
  test("a stream fires once a round while the GM looks at another encounter", async () => {
    await stage({ hers: ["assault-rifle"], its: ["thompson"], others: [WALL] });
    await beginCombat(gm, ["Ada", "Thing"]);
    await gm.evaluate(async (id) => {
      const other = await Combat.create({ active: false });
      await other.createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: canvas.scene.id }]);
      ui.combat.viewed = other;
    }, cast.Wall.id);
    const loaded = await stream("Ada", "assault-rifle", "Wall");
    await turns("next");
    expect(await loaded()).toBe(15);
    await turns("next", "next");
    expect(await loaded()).toBe(10);
    await call(gm, "stopStream", cast.Ada.actor);
    await remove(await gm.evaluate(() => game.combats.find(({ active }) => !active).uuid));
  });

  test.each([
    ["token", () => toggleOnToken("Thing", "Dead")],
    ["tracker", () => openTab(gm, "combat").then(() => button(trackerRow(gm, "Thing"), "Defeated").click())],
  ])("Foundry's skull on the %s stops a stream, dodges and deeds until it is cleared", async (_where, toggle) => {
    const shoot = () => call(gm, "attack", { attacker: cast.Ada.uuid, target: cast.Thing.uuid });
    await stream("Thing", "thompson", "Wall");
    await toggle();
    await expect.poll(() => read("Thing", "stream")).toBeNull();
    await expect(stream("Thing", "thompson", "Wall")).rejects.toThrow(/dead/i);
    expect((await shoot()).facts.victims.map(({ dodge }) => dodge).filter(Boolean)).toEqual([]);
    await toggle();
    await expect.poll(() => read("Thing", "down")).toBe(false);
    expect((await shoot()).facts.victims[0].dodge.result).toBe("tied");
  });

  test("a Move that Foundry takes back gives back the action, and leaves one spent on something else", async () => {
    await beginCombat(gm, ["Ada", "Thing"]);
    await openTab(ada, "combat");
    await move(300, "dragging");
    await marks(ada, "Ada").toEqual(["Acted"]);
    await move(200, "undo");
    await marks(ada, "Ada").toEqual([]);
    await move(300, "dragging");
    const blow = await call(ada, "attack", { attacker: cast.Ada.uuid, target: cast.Thing.uuid });
    expect(blow.entries.map(({ type }) => type)).toContain("secondAction");
    await move(200, "undo");
    await drained(gm);
    await marks(ada, "Ada").toEqual(["Acted"]);
    await call(gm, "undo", blow.uuid);
    await marks(ada, "Ada").toEqual([]);
  });

  test("and withdraws the parting attack that it offered, which the same step offers again", async () => {
    const offers = () =>
      gm.evaluate(() =>
        game.messages.filter(({ system }) => system.kind === "parting").map(({ system }) => system.state),
      );
    await setSetting(gm, "partingAttacks", true);
    await move(400, "dragging");
    await expect.poll(offers).toEqual(["waiting"]);
    await move(200, "undo");
    await expect.poll(offers).toEqual(["undone"]);
    await move(400, "dragging");
    await expect.poll(offers).toEqual(["undone", "waiting"]);
    await setSetting(gm, "partingAttacks", false);
  });

  test("a stream does not outlive its shooter's token, to fire in the next fight", async () => {
    const loaded = await stream("Ada", "assault-rifle", "Wall");
    await remove(cast.Ada.uuid);
    await remove(await gm.evaluate(() => game.combat.uuid));
    expect([await read("Ada", "stream"), await loaded()]).toEqual([null, 5]);
  });

  test("an attack from the sidebar's sheet is made by the selected token, or asks which", async () => {
    await stage({ its: ["pistol"], others: [WALL] });
    const base = `Actor.${await valueOf(gm, cast.Thing.uuid, "actorId")}`;
    const rounds = (actor) => itemOf(gm, actor, "pistol").then((gun) => valueOf(gm, gun, "system.loaded.value"));
    await gm.evaluate((id) => canvas.tokens.setTargets([id]), cast.Wall.id);
    await select(gm, "Thing");
    const card = await resultOf(gm, () => clickAttack(gm, base, "Pistol", { modifiers: ["Shift"] }));
    expect([card.facts.distance, await rounds(cast.Thing.actor), await rounds(base)]).toEqual([15, 11, 12]);

    await gm.evaluate(() => canvas.tokens.releaseAll());
    const attack = await clickAttack(gm, base, "Pistol");
    await button(dialog(gm), /^None/).click();
    await expectText(attack).toContain("Type the distance");
    await attack.locator("[name=distance]").fill("20");
    const typed = await resultOf(gm, () => attack.locator("[type=submit]").click());
    expect([typed.facts.distance, await rounds(cast.Thing.actor), await rounds(base)]).toEqual([20, 11, 11]);
  });

  test("hit points that an effect allowed go with it", async () => {
    const effect = await gm.evaluate(async (uuid) => {
      const changes = [{ key: "system.body.torso.max", type: "add", value: 10 }];
      const data = [{ name: "Hardy", system: { changes } }];
      return (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", data))[0].uuid;
    }, cast.Ada.actor);
    await call(gm, "heal", cast.Ada.actor, { part: "torso", amount: 15 });
    expect(await read("Ada", "body.torso")).toEqual({ value: 30, max: 30 });
    await remove(effect);
    expect(await read("Ada", "body.torso")).toEqual({ value: 20, max: 20 });
    await call(gm, "damage", cast.Ada.actor, { part: "torso", amount: 4 });
    expect(await read("Ada", "body.torso.value")).toBe(16);
  });

  test("a posted item's classified passage is read on each card by the viewer's own access", async () => {
    const description =
      "<p>Rusty. [[/classified eta]]Sharp.[[/classified]] [[/classified alpha]]Cursed.[[/classified]]</p>";
    await gm.evaluate(
      ([uuid, items]) => fromUuidSync(uuid).createEmbeddedDocuments("Item", items).then(Boolean),
      [
        cast.Ada.actor,
        [
          { name: "Key", type: "gear", system: { description } },
          { name: "Inmate", type: "role", system: { access: "eta" } },
        ],
      ],
    );
    await closeWindows(gm);
    const key = row(await openOn(gm, cast.Ada.actor, "Inventory"), "Key");
    await key.locator(".title").click();
    await key.locator("[data-action=postItem]").click();
    const posted = (page) => page.locator("#chat .chat-message", { hasText: "Rusty" });
    await expect.poll(() => posted(gm).textContent()).toContain("Cursed");
    await expect.poll(() => posted(ada).textContent()).toContain("Sharp");
    expect(await posted(ada).innerHTML()).not.toContain("Cursed");
  });

  test("a request that is edited after it is sent acts for no other actor", async () => {
    // The writer has checked the request by the time that it rolls for the part, and is held there.
    await gm.evaluate(() => {
      const evaluate = Reflect.get(Roll.prototype, "evaluate");
      const edited = new Promise((resolve) => Hooks.once("updateChatMessage", resolve));
      Roll.prototype.evaluate = async function (...given) {
        Roll.prototype.evaluate = evaluate;
        globalThis.isHeld = true;
        await edited;
        return evaluate.apply(this, given);
      };
    });
    const request = await ada.evaluate(
      async (uuid) => (await game.terminals.damage(fromUuidSync(uuid), { part: "random", amount: 2 })).uuid,
      cast.Ada.actor,
    );
    await gm.waitForFunction(() => globalThis.isHeld);
    await update(ada, request, { "system.actor": cast.Thing.actor, "system.payload.amount": 5 });
    await drained(gm);
    expect([await read("Ada", "body.rightFoot.value"), await read("Thing", "body.rightFoot.value")]).toEqual([4, 6]);

    // And with no wait at all, so that the edit races the check itself.
    await ada.evaluate(
      async ([own, other]) => {
        const message = await game.terminals.loseSanity(fromUuidSync(own), 1);
        await message.update({ "system.actor": other });
      },
      [cast.Ada.actor, cast.Thing.actor],
    );
    await drained(gm);
    expect(await read("Thing", "sanity.value")).toBe(10);
  });

  test("a psychotic's failed check is not repeated after the chat is cleared", async () => {
    await update(gm, cast.Ada.actor, { "system.sanity.value": 2, "system.fear.present": true });
    await beginCombat(gm, ["Thing", "Ada"]);
    await fixDice(gm, [], { rest: "min" });
    await turns("next");
    expect(await read("Ada", "body.head.value")).toBe(11);
    await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(Boolean));
    await ready(await gm.reload().then(() => gm));
    await turns("previous", "next");
    expect(await read("Ada", "body.head.value")).toBe(11);
  });
});
