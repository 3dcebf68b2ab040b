import { beforeAll, expect, test } from "vitest";
import {
  button,
  call,
  cardOn,
  clickToken,
  drained,
  fixDice,
  itemOf,
  makeScene,
  openSheet,
  openTable,
  press,
  resultOf,
  setSetting,
  targetToken,
  update,
  valueOf,
} from "../support/index.js";
import { viewing } from "../support/map.js";

const TOUGH = { torso: { value: 90, max: 90 } };
let gm, ada, tokens, horde;

beforeAll(async () => {
  const table = await openTable({ empty: true });
  [gm, ada] = await Promise.all([table.seat("gm"), table.seat("player1", { noCanvas: true })]);
  const attributes = { agility: 2, willpower: 2 };
  const made = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [6, 8], items: ["rpg", "pistol"], system: { attributes, body: TOUGH } },
      { name: "Guard", at: [4, 4], items: ["knife", "pistol"], system: { attributes: { agility: 3 } } },
      {
        name: "Mimic",
        at: [10, 10],
        items: [{ name: "Chitin", type: "armor", system: { reduction: 3, durability: { value: 1, max: 1 } } }],
        system: { attributes: { agility: 1 }, disguise: { name: "Marlowe" } },
      },
    ],
  });
  tokens = made.tokens;
  // Four at once and then seven, in three rows of four.
  horde = await gm.evaluate(async (uuid) => {
    const first = fromUuidSync(uuid);
    const copy = (n) => ({ ...first.toObject(), x: first.x + (n % 4) * 100, y: first.y + Math.floor(n / 4) * 100 });
    for (const batch of [
      [1, 2, 3, 4],
      [5, 6, 7, 8, 9, 10, 11],
    ])
      await first.parent.createEmbeddedDocuments("Token", batch.map(copy));
    return first.parent.tokens.filter(({ actorId }) => actorId === first.actorId).map(({ uuid }) => uuid);
  }, tokens.Guard.uuid);
  await viewing(made, gm);
  for (const page of [gm, ada]) await fixDice(page, [], { rest: "max" });
});

const reads = (page, card) => expect.poll(async () => (await cardOn(page, card)).innerText());
const heightOf = async (page, card) => (await (await cardOn(page, card)).boundingBox()).height;
const torso = () => valueOf(gm, tokens.Ada.actor, "system.body.torso.value");
const ofHorde = (read) => gm.evaluate(`${JSON.stringify(horde)}.map((uuid) => (${read})(fromUuidSync(uuid)))`);
const rounds = () => ofHorde(({ actor }) => actor.items.getName("Pistol").system.loaded.value);
const twelve = (value) => Array(12).fill(value);

test("copies are numbered, share one initiative and take one turn", async () => {
  expect(await ofHorde(({ name }) => name)).toEqual(horde.map((_, n) => (n ? `Guard (${n + 1})` : "Guard")));
  await setSetting(gm, "sharedInitiative", true);
  await fixDice(
    gm,
    [
      [3, 20],
      [17, 20],
    ],
    { rest: "max" },
  );
  await gm.evaluate(
    async (uuids) => {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      const joining = uuids.map((uuid) => fromUuidSync(uuid));
      const data = joining.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
      await combat.createEmbeddedDocuments("Combatant", data);
      await combat.rollAll();
    },
    [tokens.Ada.uuid, ...horde],
  );
  expect(await gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([...twelve(17), 3]);

  for (const uuid of [horde[0], horde[7]]) await call(gm, "inflict", uuid, { condition: "bleeding", part: "torso" });
  await gm.evaluate(() => game.combat.startCombat().then(Boolean));
  await drained(gm);
  expect(await ofHorde(({ actor }) => actor.system.body.torso.value)).toEqual(twelve(20).with(0, 19).with(7, 19));
  const next = () => gm.evaluate(async () => (await game.combat.nextTurn()).combatant.actor.name);
  expect([await next(), await next()]).toEqual(["Ada", "Guard"]);
  await drained(gm);
});

test("four clicks fire twelve guns, one answers them, and one takes it all back", async () => {
  await targetToken(gm, "Ada");
  await clickToken(gm, "Guard");
  await button(gm, "Select all of its kind").click();
  const card = await resultOf(gm, () => button(gm, "Attack the target with all who are selected").click());
  expect(card.facts.attacks.map(({ distance }) => distance).sort()).toEqual(
    [10, 15, 20].flatMap((feet) => Array(4).fill(feet)),
  );
  expect(await rounds()).toEqual(twelve(11));
  const acted = () => gm.evaluate(() => game.combat.turns.filter(({ flags }) => flags.terminals?.acted === 2).length);
  expect(await acted()).toBe(12);
  expect(card.entries.filter(({ type }) => type === "outOfTurn")).toEqual([]);

  await reads(ada, card).toContain("12 hits wait for Ada");
  for (const page of [gm, ada]) expect(await heightOf(page, card)).toBeLessThanOrEqual(600);
  await (await cardOn(ada, card)).locator("summary", { hasText: "Guard (3)" }).click();
  await press(ada, card, "Take the hit");
  expect(await torso()).toBe(86);
  await reads(ada, card).toContain("11 hits wait");
  expect((await press(ada, card, "Dodge all")).state).toBe("applied");
  expect(await torso()).toBe(90 - 12 * 4);
  await reads(ada, card).toContain("In all: Torso −48");

  await press(gm, card, "Undo");
  expect([await torso(), await rounds(), await acted()]).toEqual([90, twelve(12), 0]);
  await gm.evaluate(() => game.combat.delete().then(Boolean));
});

test("a macro's volley takes a part, and refuses what is wrong by name", async () => {
  const fire = (page, attackers, part) =>
    page.evaluate(
      async ([uuids, target, part]) => {
        const given = { attackers: uuids.map((uuid) => fromUuidSync(uuid)), target: fromUuidSync(target), part };
        return game.terminals.volley(given).then(
          async (request) => (await game.terminals.settled(await game.terminals.takeHit(request))).uuid,
          ({ message }) => message,
        );
      },
      [attackers, tokens.Ada.uuid, part],
    );
  expect(await fire(gm, [])).toMatch(/needs attackers/);
  expect(await fire(gm, horde, "tail")).toMatch(/tail/);
  expect(await fire(ada, horde)).toMatch(/do not own/);
  const card = await fire(gm, [horde[0], horde[1], horde[0]], "leftLeg");
  expect(await valueOf(gm, tokens.Ada.actor, "system.body.leftLeg.value")).toBe(4);
  await call(gm, "undo", card);
});

test("a blast on many is one line each within 600 px, and the one that waits for you is open", async () => {
  const weapon = await itemOf(gm, tokens.Ada.actor, "rpg");
  const card = await call(ada, "attack", { attacker: tokens.Ada.uuid, weapon, target: horde[5] });
  await reads(ada, card).toContain("Take the hit");
  const drawn = await cardOn(ada, card);
  expect(await drawn.locator(".folds > .fold").count()).toBeGreaterThanOrEqual(13);
  expect(await drawn.locator(".fold[open] > summary bdi").allInnerTexts()).toEqual(["Ada"]);
  for (const page of [gm, ada]) expect(await heightOf(page, card)).toBeLessThanOrEqual(600);
  expect(await drawn.locator(".total").first().getAttribute("data-tooltip-text")).toMatch(/4 \+4 −4 = 4/);
  await drawn.getByText("About RPG").click();
  await expect.poll(() => drawn.locator(".about p").count()).toBeGreaterThan(0);
  await call(gm, "undo", card.uuid);
});

test("a card keeps a disguised creature's armor and dice from players, until it is revealed", async () => {
  await update(gm, await gm.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].uuid, tokens.Mimic.actor), {
    "system.equipped": true,
  });
  const weapon = await itemOf(gm, tokens.Ada.actor, "pistol");
  const card = await call(ada, "attack", { attacker: tokens.Ada.uuid, weapon, target: tokens.Mimic.uuid });
  await reads(ada, card).toContain("Marlowe, Torso: 4 damage, less any armor");
  expect(await (await cardOn(ada, card)).innerHTML()).not.toMatch(/Mimic|Chitin|3 armor|1d4/);
  await button(await cardOn(gm, card), /Marlowe/).click();
  await reads(ada, card).toMatch(/1d4[^]*Mimic, Torso: 4 − 3 armor = 1 damage[^]*Chitin is ruined/);
});

test("a blind dodge shows no outcome until the hit lands", async () => {
  await setSetting(gm, "confirmResults", true);
  const weapon = await itemOf(gm, tokens.Guard.actor, "pistol");
  const card = await call(gm, "attack", { attacker: tokens.Guard.uuid, weapon, target: tokens.Ada.uuid });
  const roll = (mode) => ada.evaluate((value) => game.settings.set("core", "rollMode", value), mode);
  await roll("blindroll");
  await press(ada, card, "Dodge");
  await roll("publicroll");
  await reads(ada, card).toContain("rolled in private");
  await reads(ada, card).not.toMatch(/fails|Damage 4/);
  await press(gm, card, "Apply");
  await reads(ada, card).toContain("The dodge fails");
  await setSetting(gm, "confirmResults", false);
});

test("a player rolls their own check against a horror, once", async () => {
  await update(gm, tokens.Mimic.actor, { "system.sanityCost": 5 });
  const sheet = await openSheet(gm, tokens.Mimic.actor);
  await sheet.locator("[data-action=revealHorror]").click();
  const card = await resultOf(gm, () => button(gm, "Let the players roll").click());
  expect(await valueOf(gm, tokens.Ada.actor, "system.sanity.value")).toBe(10);
  // Willpower 8 holds against 7, which halves the 5.
  await press(ada, card, "Roll for Ada");
  expect(await valueOf(gm, tokens.Ada.actor, "system.sanity.value")).toBe(8);
  await reads(ada, card).toContain("Ada loses 2 Sanity");
  expect(await (await cardOn(ada, card)).locator("[data-command=roll]").count()).toBe(0);
});
