import { beforeAll, expect, test } from "vitest";
import {
  beginCombat,
  button,
  call,
  cardOn,
  caughtUp,
  closeWindows,
  d4,
  fixDice,
  makeScene,
  openSheet,
  openTab,
  openTable,
  ready,
  resultOf,
  update,
} from "../support/index.js";
import { viewing } from "../support/map.js";
import { dialog, expectText, packed, showTab } from "../support/sheets.js";

let gm, ada, bo, tokens, thing;

beforeAll(async () => {
  const table = await openTable({ generation: 14, empty: true });
  [gm, ada, bo] = await Promise.all(["gm", "player1", "player2"].map((seat) => table.seat(seat)));
  const made = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 5], items: ["revolver"], system: { attributes: { agility: 3 } } },
      { name: "Bo", owner: "player2", at: [5, 5], items: ["flare"] },
    ],
  });
  tokens = made.tokens;
  await viewing(made, gm, ada, bo);
});

/** The button is held for a moment, as a person holds it. */
const press = (scope, name) => button(scope, name).first().click({ delay: 40 });
const topWindow = (page) => page.locator(".application:has(> .window-header)").last();

const place = (uuid, [column, row]) =>
  gm.evaluate(
    async ([source, x, y]) => {
      const found = await fromUuid(source);
      const actor = found.pack ? await Actor.create(game.actors.fromCompendium(found)) : found;
      const data = (await actor.getTokenDocument({ x, y })).toObject();
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
      return { id: token.id, name: token.name, actor: token.actor.uuid };
    },
    [uuid, column * 100, row * 100],
  );

test("a GM makes a thing with six limbs, a weak spot and three powers, and forecasts it", async () => {
  await openTab(gm, "actors");
  await press(gm, /Create Actor/);
  await topWindow(gm).getByLabel("Name").fill("Thing");
  await topWindow(gm).getByLabel("Type").selectOption("NPC");
  await press(topWindow(gm), "Create");
  const sheet = gm.locator(".application", { hasText: "NPC: Thing" });
  await sheet.getByLabel("Manpower: Score").fill("2");
  await showTab(sheet, "Set-up");
  await press(sheet, "Body plan");
  await dialog(gm).getByLabel("Body plan").selectOption("mass");
  await press(dialog(gm), "Apply");
  for (const [name, count] of Object.entries({ Limb: "6", Eye: "1" })) {
    await dialog(gm).waitFor({ state: "detached" });
    await press(sheet, "Add parts");
    await dialog(gm).getByLabel("Name").fill(name);
    await dialog(gm).getByLabel("How many").fill(count);
    await dialog(gm)
      .getByLabel("Weak spot")
      .setChecked(name === "Eye");
    await press(dialog(gm), "Add");
  }
  await showTab(sheet, "Inventory");
  await press(sheet, "Add: Melee weapons");
  await dialog(gm).getByRole("textbox").fill("Lash");
  await press(dialog(gm), "Create");
  const lash = gm.locator(".application", { hasText: "Melee weapon: Lash" });
  await lash.getByLabel("Damage", { exact: true }).fill("3-7");
  for (const preset of [/^Grab/, /^Regeneration/, /^Bursts on death/]) {
    await press(lash, "Add a power");
    await press(dialog(gm), preset);
    await dialog(gm).waitFor({ state: "detached" });
  }
  await expectText(lash).toMatch(/3 of at most 10/i);
  await closeWindows(gm);

  thing = await place(await gm.evaluate(() => game.actors.getName("Thing").uuid), [6, 5]);
  await press(gm, "Party panel");
  await press(gm, "Fight forecast");
  await expectText(gm.getByRole("region", { name: "Results" })).toMatch(/The party wins\s+[\d.]+%[^]*Thing/);
  await closeWindows(gm);
});

/** Clicks a button on a sheet with a target chosen, and then for an attack the part and the button in its dialog. */
async function act(page, { actor }, target, name, { part, confirm } = {}) {
  await caughtUp(page);
  await page.evaluate((id) => canvas.tokens.setTargets([id]), target.id);
  const sheet = await openSheet(page, actor);
  const card = await resultOf(page, async () => {
    await press(sheet, name);
    if (part) await page.locator(`.roll-dialog [data-part=${part}]`).click();
    if (confirm) await press(page.locator(".roll-dialog"), confirm);
  });
  await closeWindows(page);
  return card;
}

async function shoot(part) {
  await fixDice(ada, [], { rest: "max" });
  return act(ada, tokens.Ada, thing, "Attack: Revolver", { part, confirm: "Fire" });
}

const answer = async (page, card, name) => resultOf(page, async () => press(await cardOn(page, card), name));
const nextRound = () => gm.evaluate(() => game.combat.nextRound().then(() => {}));

/** Each wounded part's hit points, and each condition. */
const expectState = ({ actor }) =>
  expect.poll(() =>
    gm.evaluate((uuid) => {
      const { body, conditions } = fromUuidSync(uuid).system;
      const wounds = Object.entries(body).filter(([, { value, max }]) => value < max);
      return [...wounds.map(([part, { value }]) => `${part} ${value}`), ...conditions.map(({ key }) => key)].join(", ");
    }, actor),
  );

test("two players fight it, and the GM undoes cards from the middle of the fight", async () => {
  await beginCombat(gm, ["Thing", "Ada", "Bo"]);
  // A total of 6 deals 3 + 3 on a span of 3–7, and a 9 on the d20 is the left arm.
  await fixDice(gm, [...d4(3, 3), [9, 20]], { rest: "min" });
  const lashing = await act(gm, thing, tokens.Bo, "Attack: Lash", { confirm: "Strike" });
  await answer(bo, lashing, "Dodge");
  await expectState(tokens.Bo).toBe("leftArm 4, grabbed");
  await expectText(await cardOn(bo, lashing)).toContain("Break free");
  await expectText(await cardOn(bo, lashing)).not.toContain("Step elsewhere");

  // 7 is doubled on the eye, which has 8. The next shot there goes on to the torso.
  const first = await shoot("eye");
  await expectText(await cardOn(ada, await shoot("eye"))).toContain("Eye is already at 0");
  await nextRound();
  await expectState(thing).toBe("torso 13, eye 2");
  await expectState(tokens.Bo).toBe("leftArm 4, grabbed");

  const flare = await act(bo, tokens.Bo, thing, "Use: Flare");
  await nextRound();
  await expectState(thing).toBe("torso 12, eye 2, burning");
  await shoot("torso");
  await shoot("torso");
  // It lets go as it falls, and its two ones of acid land on the head, which is 1 on the d20.
  await expectState(thing).toBe("torso 0, eye 2, burning");
  await expectState(tokens.Bo).toBe("head 10, leftArm 4");

  await answer(gm, flare, "Undo");
  await expectState(thing).toBe("torso 0, eye 2");
  await gm.locator("#chat").getByText("Nothing comes of it").waitFor();
  // The second shot now takes the eye, and spares the torso. The thing never fell, so it never burst or let go.
  await answer(gm, first, "Undo");
  await expectState(thing).toBe("torso 6, eye 2");
  await expectState(tokens.Bo).toBe("leftArm 4, grabbed");
  await answer(gm, lashing, "Undo");
  await expectState(tokens.Bo).toBe("");
});

test("while it is hidden, it regenerates on a card that the players do not see", async () => {
  await update(gm, `${await gm.evaluate(() => canvas.scene.uuid)}.Token.${thing.id}`, { hidden: true });
  const blow = await call(gm, "damage", thing.actor, { amount: 1, part: "limb1" });
  await nextRound();
  await expectState(thing).toBe("torso 8, limb1 7, eye 2");
  await caughtUp(ada);
  for (const card of [blow, await gm.evaluate(() => ({ id: game.messages.contents.at(-1).id }))]) {
    await (
      await cardOn(gm, card)
    )
      .getByText(/Limb 1|Regeneration/)
      .first()
      .waitFor();
    const seen = await cardOn(ada, card);
    await expect.poll(() => seen.evaluate(({ style }) => style.display)).toBe("none");
  }
});

test("a Move that is undone after a reload gives the action back", async () => {
  const move = (x, method) =>
    gm.evaluate(
      ([id, to, how]) => canvas.scene.tokens.get(id).move({ x: to }, { method: how }),
      [tokens.Ada.id, x, method],
    );
  const moved = () => expect.poll(() => gm.evaluate(() => game.combat.combatant.getFlag("terminals", "moved")));
  await gm.evaluate(() => game.combat.nextTurn().then(() => {}));
  await move(100, "dragging");
  await moved().toBe(4);
  await gm.reload();
  await (await ready(gm)).waitForFunction(() => canvas.ready);
  await move(200, "undo");
  await moved().toBe(null);
});

test("creatures that are dragged from the bestiary one by one are numbered as copies", async () => {
  const source = await gm.evaluate(async () => {
    const enemies = await game.packs.get("terminals.enemies").getDocuments();
    return enemies.find(({ name }) => name === "Security guard").uuid;
  });
  const guards = [await place(source, [9, 9]), await place(source, [10, 9])];
  expect(guards.map(({ name }) => name)).toEqual(["Security guard", "Security guard (2)"]);
});

test("a macro can neither add a 25th part, nor delete an ability and leave its grants", async () => {
  const eyes = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`eye${index}`, { max: 1 }]));
  await expect(update(gm, thing.actor, { "system.addedParts": eyes(17) })).rejects.toThrow("25 parts");
  expect(await update(gm, thing.actor, { "system.addedParts": eyes(16) })).toBe(true);

  await bo.evaluate(
    async (knife) => {
      const ability = { name: "Hidden blade", type: "ability", system: { grants: [knife] } };
      const blade = game.items.fromCompendium(await fromUuid(knife));
      const made = await game.user.character.createEmbeddedDocuments("Item", [ability, blade, blade]);
      await made.find(({ type }) => type === "ability").delete();
    },
    await packed(bo, "knife"),
  );
  await expect
    .poll(() => bo.evaluate(() => game.user.character.items.map(({ name }) => name).sort()))
    .toEqual(["Flare", "Knife"]);
});

test("a light that needs its bearer to burn is lit and put out with the fire", async () => {
  const glow = { trigger: "always", when: "burning", outcomes: [{ type: "light", amount: 15 }] };
  const beam = () => expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).light.bright, tokens.Ada.uuid));
  const ability = { name: "Ember", type: "ability", system: { powers: [glow] } };
  await ada.evaluate((item) => game.user.character.createEmbeddedDocuments("Item", [item]).then(() => {}), ability);
  const fire = await call(gm, "inflict", tokens.Ada.actor, { condition: "burning" });
  await beam().toBe(15);
  await call(gm, "undo", fire.uuid);
  await beam().toBe(0);
});
