import { beforeAll, expect, test } from "vitest";
import {
  button,
  call,
  cardOn,
  caughtUp,
  clickAttack,
  closeWindows,
  fixDice,
  itemOf,
  makeScene,
  openTable,
  resultOf,
  update,
  valueAt,
} from "../support/index.js";
import { viewing } from "../support/map.js";
import { dialog, expectText, openOn, type } from "../support/sheets.js";

const GRASP = { target: "other", range: 15, part: "limb2", outcomes: [{ type: "condition", key: "grabbed" }] };
let gm, ada, tokens;

beforeAll(async () => {
  const table = await openTable({ empty: true });
  [gm, ada] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const made = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 2], items: ["pistol"], system: { attributes: { agility: 3 } } },
      {
        name: "Thing",
        at: [4, 2],
        items: [{ name: "Grasp", type: "ability", system: { key: "grasp", powers: [GRASP] } }],
      },
    ],
  });
  tokens = made.tokens;
  await viewing(made, gm, ada);
});

const partsIn = (window) => expect.poll(() => window.locator(".part-name").allInnerTexts());
const stored = (path) => expect.poll(() => valueAt(gm, tokens.Thing.actor, `system.${path}`));
const LIMBS = ["Limb 1", "Limb 2", "Limb 3", "Limb 4", "Limb 5"];

async function addParts(sheet, name, fill) {
  await button(sheet, "Add parts").click();
  await dialog(gm).getByLabel("Name").fill(name);
  await fill(dialog(gm));
  await button(dialog(gm), "Add").click();
}

async function aim() {
  await caughtUp(ada);
  await ada.evaluate((id) => canvas.tokens.setTargets([id]), tokens.Thing.id);
  return clickAttack(ada, tokens.Ada.actor, "Pistol");
}

test("a GM gives a token six limbs and a weak spot", async () => {
  const sheet = await openOn(gm, tokens.Thing.actor, "Set-up");
  await button(sheet, "Body plan").click();
  await dialog(gm).getByLabel("Body plan").selectOption("mass");
  await button(dialog(gm), "Apply").click();
  await partsIn(sheet.locator(".figure.mass")).toEqual(["Torso"]);

  await addParts(sheet, "Limb", (form) => form.getByLabel("How many").fill("24"));
  await expectText(gm.locator("#notifications")).toContain("25 parts, and a body has at most 24");
  await dialog(gm).getByLabel("How many").fill("6");
  await button(dialog(gm), "Add").click();
  await dialog(gm).waitFor({ state: "detached" });
  await addParts(sheet, "Eye", (form) => form.getByLabel("Weak spot").check());
  await type(sheet.getByLabel("Eye: Maximum"), "12");
  await type(sheet.getByLabel("Eye: Armor of its own"), "1");
  await type(sheet.getByLabel("Torso: Name"), "<b>Sac</b>");
  await sheet.getByLabel("Fire: Damage that it takes").selectOption("Half");
  await sheet.getByLabel("Never dodges").check();
  await partsIn(sheet.locator(".part-list")).toEqual(["<b>Sac</b>", ...LIMBS, "Limb 6", "Eye"]);
  await expectText(sheet.locator("[data-part=eye]")).toMatch(/12\/12[^]*Weak spot/);

  await button(sheet, "Remove: Limb 6").click();
  await button(dialog(gm), "Remove").click();
  await stored("body.limb6.max").toBe(0);
  await sheet.locator("[data-part=limb1]").click();
  await dialog(gm).getByLabel("Amount").fill("7");
  await dialog(gm).getByLabel("Kind of damage").selectOption("Fire");
  await dialog(gm).locator("[data-action=deal]").click();
  await stored("body.limb1.value").toBe(5);
  await stored("neverDodges").toBe(true);
});

test("a player aims at its parts, and finds the weak spot only by hitting it", async () => {
  const form = await aim();
  await partsIn(form).toEqual(["<b>Sac</b>", ...LIMBS, "Eye"]);
  await form.locator("[data-part=eye]").click();
  await expectText(form.locator(".odds")).toMatch(/Eye/i);
  expect(await form.innerHTML()).not.toMatch(/weak|vital|armored/i);
  await fixDice(ada, [], { rest: 3 });
  const card = await resultOf(ada, () => button(form, "Fire").click());
  await expectText(await cardOn(ada, card)).toContain("A weak spot (Eye): 4 becomes 8.");
  await stored("body.eye.value").toBe(5);
});

test("a limb that is typed down to 0 lets go", async () => {
  const isHeld = () =>
    expect.poll(() => ada.evaluate((id) => fromUuidSync(id).statuses.has("grabbed"), tokens.Ada.actor));
  await call(gm, "use", await itemOf(gm, tokens.Thing.actor, "grasp"), { target: tokens.Ada.uuid });
  await isHeld().toBe(true);
  const sheet = await openOn(gm, tokens.Thing.actor, "Set-up");
  await type(sheet.getByLabel("Limb 2: HP"), "0");
  await isHeld().toBe(false);
  await expectText(sheet.locator(".conditions")).toContain("Grasp is lost");
});

test("it is exported and imported whole, but not with too many parts", async () => {
  const [original, copy, refusal] = await gm.evaluate(async (uuid) => {
    const source = fromUuidSync(uuid).toObject();
    const actor = await Actor.create({ name: "Copy", type: "npc" });
    await actor.importFromJSON(JSON.stringify(source));
    const addedParts = Object.fromEntries(Array.from({ length: 14 }, (_, index) => [`eye${index}`, { max: 1 }]));
    const crowded = JSON.stringify({ ...source, system: { addedParts } });
    const refused = await actor.importFromJSON(crowded).catch(({ message }) => message);
    return [source.system, actor.toObject().system, refused];
  }, tokens.Thing.actor);
  expect(original.addedParts.eye).toMatchObject({ value: 5, weak: true });
  expect(copy).toEqual(original);
  expect(refusal).toContain("25 parts");
});

test("under another's picture it seems human", async () => {
  await closeWindows(ada);
  await update(gm, tokens.Thing.actor, { "system.disguise.picture": "icons/svg/skull.svg" }, ada);
  const form = await aim();
  await expect.poll(() => form.locator(".figure.human .part").count()).toBe(11);
  await expectText(form.locator(".odds")).toMatch(/Torso/i);
  expect(await form.innerText()).not.toMatch(/Sac|Limb|Eye/i);
});
