import { beforeAll, expect, test } from "vitest";
import {
  button,
  call,
  cardOn,
  caughtUp,
  clickToken,
  makeScene,
  openTable,
  setSetting,
  update,
} from "../support/index.js";
import { hoverWeapon, painted, viewing } from "../support/map.js";

const [OWNER_HOVER, ALWAYS] = [20, 50];
const MASK = "icons/svg/skull.svg";
const picture = (name) => ({ texture: { src: `icons/svg/${name}.svg` } });
let gm, ada, tokens;

beforeAll(async () => {
  const table = await openTable({ empty: true, generation: 14 });
  [gm, ada] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const made = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 2], items: ["pistol"], token: picture("book") },
      { name: "Bo", owner: "player2", at: [2, 4], token: { ...picture("falling"), displayBars: ALWAYS } },
      { name: "Mimic", at: [6, 2], token: { ...picture("blind"), displayName: OWNER_HOVER } },
      { name: "Porter", at: [6, 5], prototypeToken: { texture: { src: MASK } } },
    ],
  });
  tokens = made.tokens;
  await viewing(made, gm, ada);
});

/** What is drawn for a token. */
const look = (page, who) =>
  page.evaluate((id) => {
    const token = canvas.tokens.get(id);
    const colors = Object.entries(CONFIG.Canvas.dispositionColors);
    const wounds = token.children.find(({ name }) => name?.startsWith("terminals.wounds"));
    return {
      name: token.nameplate.text,
      picture: token.children[0].texture.textureCacheIds[0].match(/([\w-]+)\.svg/)[1],
      border: colors.find(([, color]) => color === token._getBorderColor())[0],
      bars: token.bars.visible,
      icons: token.effects.visible,
      wounds: wounds?.name.match(/\w+:(?!whole)\w+/g) ?? null,
    };
  }, tokens[who].id);
const looks = (page, who) => expect.poll(() => look(page, who));
const reads = (page, card) => expect.poll(async () => (await cardOn(page, card)).innerText());
const stain = (page) => page.evaluate(() => document.querySelector(".terminals-dread")?.dataset.ailment ?? null);

test("a token shows where it is hurt, to those who may know", async () => {
  expect((await look(ada, "Bo")).wounds).toBe(null);
  await call(gm, "damage", tokens.Bo.actor, { part: "head", amount: 11 });
  await call(gm, "damage", tokens.Mimic.actor, { part: "leftHand", amount: 6 });
  await looks(ada, "Bo").toMatchObject({ wounds: ["head:halved"] });
  await looks(gm, "Mimic").toMatchObject({ wounds: ["leftHand:ruined"] });
  await caughtUp(ada);
  expect((await look(ada, "Mimic")).wounds).toBe(null);
});

test("a disguise covers the name, picture and side until one click reveals them, on old cards too", async () => {
  const before = await call(gm, "damage", tokens.Mimic.actor, { part: "torso", amount: 1 });
  await reads(ada, before).toContain("Unknown, Torso");
  await clickToken(gm, "Mimic");
  await button(gm, "Alias and disguise").click();
  await gm.getByLabel("Players call it").fill("<b>Marlowe</b>");
  await gm.getByLabel("It looks like").selectOption({ label: "Porter" });
  await gm.getByLabel("Its border shows").selectOption("friendly");
  await button(gm, "Save").click();

  await looks(ada, "Mimic").toMatchObject({ name: "<b>Marlowe</b>", picture: "skull", border: "FRIENDLY" });
  await looks(gm, "Mimic").toMatchObject({ name: "Mimic (as <b>Marlowe</b>)", picture: "blind" });
  await reads(ada, before).toContain("<b>Marlowe</b>, Torso");
  await hoverWeapon(ada, tokens.Ada, "pistol");
  expect(Object.keys(await painted(ada, "ranges.air"))).toEqual(["6,5"]);
  await update(gm, tokens.Mimic.uuid, { rotation: 90 }, ada);
  expect((await look(ada, "Mimic")).picture).toBe("skull");
  const speech = await gm.evaluate(async (uuid) => {
    const { id, name, parent } = fromUuidSync(uuid);
    return (await ChatMessage.create({ content: "Hello", speaker: { scene: parent.id, token: id, alias: name } }))
      .alias;
  }, tokens.Mimic.uuid);
  expect(speech).toBe("<b>Marlowe</b>");
  const during = await call(gm, "damage", tokens.Mimic.actor, { part: "torso", amount: 1 });
  await reads(ada, during).not.toMatch(/Mimic|Unknown/);

  await button(gm, "Reveal to the players").click();
  await looks(ada, "Mimic").toMatchObject({ name: "Mimic", picture: "blind", border: "HOSTILE" });
  // A move can write the picture that it began with into the token (core issues 10427 and 12777).
  await ada.evaluate(async (id) => {
    canvas.tokens.get(id).document.texture.src = "icons/svg/skull.svg";
    await canvas.tokens.get(id).draw();
  }, tokens.Mimic.id);
  await looks(ada, "Mimic").toMatchObject({ picture: "blind" });
  for (const card of [before, during]) await reads(ada, card).toContain("Mimic, Torso");
  expect(Object.keys(await painted(ada, "ranges.air")).sort()).toEqual(["6,2", "6,5"]);
});

const FIGURE = {
  name: "A figure",
  picture: "cowled",
  border: "INACTIVE",
  bars: false,
  icons: false,
  wounds: null,
};

test("to the insane everyone else looks the same, until Sanity rises", async () => {
  const sane = await Promise.all(["Bo", "Mimic"].map((who) => look(ada, who)));
  const stored = () => ada.evaluate(() => canvas.scene.tokens.map(({ _source }) => _source.texture.src));
  const pictures = await stored();
  await update(gm, tokens.Ada.actor, { "system.sanity.value": 0 });
  for (const who of ["Bo", "Mimic", "Porter"]) await looks(ada, who).toEqual(FIGURE);
  expect(await look(ada, "Ada")).toMatchObject({ name: "Ada", picture: "book" });
  expect((await look(gm, "Bo")).picture).toBe("falling");
  expect([await stain(ada), await stain(gm), await stored()]).toEqual(["insanity", null, pictures]);

  await update(gm, tokens.Ada.actor, { "system.sanity.value": 1 });
  await looks(ada, "Bo").toEqual(sane[0]);
  await looks(ada, "Mimic").toEqual(sane[1]);
});

test("the edge of the map follows Sanity, and a player can turn it off", async () => {
  expect(await stain(ada)).toBe("psychosis");
  await update(gm, tokens.Ada.actor, { "system.sanity.value": 5 }, ada);
  expect(await stain(ada)).toBe("fear");
  await setSetting(ada, "screenEdge", false);
  expect(await stain(ada)).toBe(null);
  await setSetting(ada, "screenEdge", true);
  await update(gm, tokens.Ada.actor, { "system.sanity.value": 6 }, ada);
  expect(await stain(ada)).toBe(null);
});

test("the GM previews insanity on their own screen, until the token is released", async () => {
  await clickToken(gm, "Ada");
  await button(gm, "Preview this character's insanity").click();
  await looks(gm, "Bo").toEqual(FIGURE);
  const card = await call(gm, "damage", tokens.Bo.actor, { part: "torso", amount: 1 });
  await reads(gm, card).toContain("A figure, Torso");
  await reads(ada, card).toContain("Bo, Torso");
  await clickToken(gm, "Porter");
  await looks(gm, "Bo").toMatchObject({ name: "Bo", picture: "falling", bars: true });
  await reads(gm, card).toContain("Bo, Torso");
});

test("a card reveals its creature, in its heading too, even after the token is gone", async () => {
  await update(gm, tokens.Porter.actor, { "system.disguise.name": "Someone tall" });
  const card = await call(gm, "damage", tokens.Porter.actor, { part: "torso", amount: 1 });
  await gm.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), tokens.Porter.uuid);
  await reads(ada, card).toMatch(/Someone tall[^]*Someone tall, Torso/);
  await reads(ada, card).not.toMatch(/Porter|Reveal/i);
  await button(await cardOn(gm, card), "Reveal “Someone tall”").click();
  await reads(ada, card).toMatch(/Porter[^]*Porter, Torso/);
  await reads(gm, card).not.toMatch(/Reveal/i);
});
