import { afterEach, beforeAll, expect, test } from "vitest";
import {
  beginCombat,
  button,
  call,
  cardOn,
  caughtUp,
  d4,
  fixDice,
  itemOf,
  makeScene,
  openSheet,
  openTable,
  press,
  resultOf,
  setSetting,
  update,
  valueOf,
  wear,
} from "../support/index.js";
import { clearScreens, expectText } from "../support/sheets.js";

let gm, ada, Ada, Guard, Rat;

beforeAll(async () => {
  const table = await openTable({ empty: true, generation: 14 });
  [gm, ada] = await Promise.all(["gm", "player1"].map((seat) => table.seat(seat, { noCanvas: true })));
  const attributes = { agility: 3, perception: 2, willpower: 2 };
  const { tokens } = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 2], items: ["sub-machine-gun", "pistol"], system: { attributes } },
      {
        name: "Guard",
        at: [5, 2],
        items: ["pistol", "revolver", "tactical-vest"],
        system: { attributes, unaware: true },
      },
      { name: "Rat", at: [8, 8] },
    ],
  });
  ({ Ada, Guard, Rat } = tokens);
  for (const page of [gm, ada]) await fixDice(page, [], { rest: "max" });
});
afterEach(() => clearScreens(gm, ada));

const reads = (page, card) => expect.poll(async () => (await cardOn(page, card)).innerText());
const shoot = async (page, from, key, to, more) =>
  call(page, "attack", { attacker: from.uuid, weapon: await itemOf(gm, from.actor, key), target: to.uuid, ...more });

async function fromPanel(tool) {
  await gm.locator(".terminals-party").first().dispatchEvent("click");
  await gm.locator(`[data-tool=${tool}]`).click();
  const posted = (kind) => game.messages.find(({ type, system }) => type === "card" && system.kind === kind)?.id;
  return { id: await (await gm.waitForFunction(posted, tool)).jsonValue() };
}

test("an Ask card counts a push, and takes no second roll from a dialog that was left open", async () => {
  const asked = await fromPanel("ask");
  await button(await cardOn(ada, asked), "Roll for Ada").click();
  await fixDice(gm, d4(1, 2), { rest: "max" });
  await clearScreens(gm);
  await button(await cardOn(gm, asked), "Roll for Ada").click({ modifiers: ["Shift"] });
  await reads(ada, asked).toContain("3: failure");
  await button(ada.locator(".roll-dialog"), "Roll").click();
  await expectText(ada.locator("body")).toMatch("already been made");
  await clearScreens(ada);

  await button(ada, "Push").click();
  await ada.locator("[name=reason]").fill("I use a mirror");
  await press(gm, await resultOf(ada, () => button(ada, "Ask the GM").click()), "Allow");
  await reads(ada, asked).toContain("8: success (pushed)");
});

test("two hits that wait on a sheet say who, with what and where", async () => {
  const cards = [
    await shoot(gm, Guard, "pistol", Ada, { part: "leftLeg" }),
    await shoot(gm, Guard, "revolver", Ada, { part: "head" }),
  ];
  const sheet = await openSheet(ada, Ada.actor);
  await expectText(sheet).toMatch(/Guard.*Left leg.*Pistol[^]*Guard.*Head.*Revolver/);
  for (const { uuid } of cards) await call(gm, "undo", uuid);
});

test("every number on a card says where it came from", async () => {
  await wear(gm, Guard.actor, "tactical-vest");
  const card = await shoot(ada, Ada, "pistol", Guard, { distance: 30 });
  await reads(gm, card).toContain("3 armor");
  const bare = await (await cardOn(gm, card)).locator(".card").evaluate((drawn) => {
    for (const explained of drawn.querySelectorAll("[data-tooltip-text]:not([data-tooltip-text=''])"))
      explained.remove();
    return drawn.textContent.match(/.*\d.*/g);
  });
  expect(bare).toBe(null);
  await call(gm, "undo", card.uuid);
});

test("continuing a stream out of turn is pointed out", async () => {
  await shoot(ada, Ada, "sub-machine-gun", Guard);
  await beginCombat(gm, ["Guard", "Ada"]);
  await reads(ada, await call(ada, "continueStream", Ada.actor)).toContain("It is not Ada's turn");
  await gm.evaluate(() => game.combats.contents[0].delete().then(Boolean));
});

test("any damage to one who is down can be confirmed as a kill, and the dead neither rest nor roll", async () => {
  await call(gm, "damage", Rat.actor, { part: "torso", amount: 20 });
  await press(gm, await call(gm, "damage", Rat.actor, { part: "leftArm", amount: 1 }), "Confirm the kill");
  const tries = await gm.evaluate((uuid) => {
    const { check, rest, faceHorror, settled } = game.terminals;
    const rat = fromUuidSync(uuid);
    const outcome = (request) =>
      request.then(settled).then(
        ({ system }) => system.state,
        () => "refused",
      );
    return Promise.all([check(rat, { attribute: "agility" }), rest(rat), faceHorror(rat, 2)].map(outcome));
  }, Rat.actor);
  expect(tries).toEqual(["refused", "refused", "refused"]);
});

test("a present fear is a penalty die on a psychosis check, and goes when Sanity is typed back up", async () => {
  await update(gm, Ada.actor, { "system.sanity.value": 2, "system.fear": { name: "Rats", present: true } });
  const card = await fromPanel("psychosis");
  await expect.poll(async () => (await cardOn(ada, card)).locator(".face.penalty").allInnerTexts()).toEqual(["−4"]);
  await update(ada, Ada.actor, { "system.sanity.value": 5 });
  expect(await valueOf(gm, Ada.actor, "system.fear.present")).toBe(true);
  await update(ada, Ada.actor, { "system.sanity.value": 6 });
  expect(await valueOf(gm, Ada.actor, "system.fear.present")).toBe(false);
});

test("a GM can switch off ammunition, armor wear and automatic psychosis checks", async () => {
  for (const key of ["countAmmunition", "armorWear", "autoPsychosis"]) await setSetting(gm, key, false);
  const [gun, vest] = [await itemOf(gm, Ada.actor, "pistol"), await itemOf(gm, Guard.actor, "tactical-vest")];
  await update(gm, gun, { "system.loaded.value": 0 });
  await update(gm, vest, { "system.durability.value": 2 });
  await reads(ada, await shoot(ada, Ada, "pistol", Guard)).toContain("4 − 3 armor");
  expect(await valueOf(gm, vest, "system.durability.value")).toBe(2);

  await update(gm, Ada.actor, { "system.sanity.value": 2, "system.fear.present": true });
  const head = await valueOf(gm, Ada.actor, "system.body.head.value");
  await beginCombat(gm, ["Ada", "Guard"]);
  await call(gm, "loseSanity", Guard.actor, 1);
  await caughtUp(gm);
  expect(await valueOf(gm, Ada.actor, "system.body.head.value")).toBe(head);
});
