import { beforeAll, expect, test } from "vitest";
import {
  call,
  cardOn,
  caughtUp,
  drained,
  itemOf,
  makeScene,
  openSheet,
  openTable,
  press,
  resultOf,
  update,
} from "../support/index.js";

const OWNER_ONLY = 40;
let gm, ada, tokens;

beforeAll(async () => {
  const table = await openTable({ empty: true });
  [gm, ada] = await Promise.all([table.seat("gm"), table.seat("player1", { noCanvas: true })]);
  ({ tokens } = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 2], items: ["cognitohazard-host"] },
      { name: "Guard", at: [3, 2] },
      { name: "Lurker", at: [2, 3], token: { hidden: true } },
      { name: "Mimic", at: [12, 2], items: ["knife"], token: { displayName: OWNER_ONLY } },
      { name: "Impostor", at: [12, 8], token: { name: "Porter", actorLink: true } },
    ],
  }));
});

const textOn = async (page, message) => (await cardOn(page, message)).innerText();
const latest = () => gm.evaluate(() => ({ id: game.messages.contents.at(-1).id }));

test("an initiative roll names a concealed creature to the GM alone", async () => {
  const roll = async (name) => {
    await gm.evaluate(async (uuid) => {
      const [combatant] = await TokenDocument.createCombatants([fromUuidSync(uuid)]);
      await combatant.parent.rollInitiative([combatant.id]);
    }, tokens[name].uuid);
    return latest();
  };
  const [mimic, guard] = [await roll("Mimic"), await roll("Guard")];
  expect(await textOn(ada, mimic)).toMatch(/Unknown[^]*Initiative/);
  expect(await (await cardOn(ada, mimic)).innerHTML()).not.toContain("Mimic");
  expect(await textOn(gm, mimic)).toContain("Mimic");
  expect(await textOn(ada, guard)).toContain("Guard");
});

test("an item posted from a concealed creature's sheet does not name it", async () => {
  const sheet = await openSheet(gm, tokens.Mimic.actor);
  await sheet.locator("[data-item-id] [data-action=expand]").first().click();
  await sheet.locator("[data-action=postItem]").first().click();
  await gm.waitForFunction(() => game.messages.contents.at(-1).content.includes("Knife"));
  const text = await textOn(ada, await latest());
  expect(text).toMatch(/Unknown[^]*Knife/i);
  expect(text).not.toContain("Mimic");
});

test("a cognitohazard takes a hidden creature's Sanity, and tells players nothing of it", async () => {
  const sheet = await openSheet(ada, tokens.Ada.actor);
  const card = await resultOf(ada, () => sheet.getByRole("button", { name: "Use: Cognitohazard Host" }).click());
  await caughtUp(gm);
  await press(gm, card, "Apply");
  await expect.poll(() => textOn(gm, card)).toMatch(/Lurker loses 4/);
  await expect.poll(() => textOn(ada, card)).toMatch(/Guard loses 4/);
  expect(await textOn(ada, card)).not.toMatch(/Unknown|Lurker/);
});

test("an ailment of an NPC who is hidden, or on no map, is told to the GM alone", async () => {
  const fearOf = async (act) => {
    await act();
    await drained(gm);
    return gm.evaluate(() => ({ id: game.messages.filter(({ system }) => system.kind === "sanity").at(-1).id }));
  };
  const shaken = { "system.sanity.value": 4 };
  const cultist = { name: "Cultist", type: "npc", system: { sanity: { value: 4, max: 10 } } };
  const prepared = await fearOf(() => gm.evaluate((data) => Actor.create(data).then(Boolean), cultist));
  const hidden = await fearOf(() => update(gm, tokens.Lurker.actor, shaken));
  const seen = await fearOf(() => update(gm, tokens.Guard.actor, shaken));
  expect(await textOn(gm, prepared)).toContain("Cultist");
  expect(await textOn(ada, seen)).toContain("Guard");
  for (const card of [prepared, hidden]) expect(await (await cardOn(ada, card)).getByText(/fear/i).count()).toBe(0);
});

test("a body is looted only once it can be seen, whatever a request says", async () => {
  const { uuid, actor } = tokens.Mimic;
  const payload = { item: await itemOf(gm, actor, "knife"), from: actor, to: tokens.Ada.actor };
  const request = { type: "request", system: { kind: "transfer", actor: tokens.Ada.actor, payload } };
  const loot = () => resultOf(ada, () => ada.evaluate((data) => ChatMessage.create(data).then(Boolean), request));
  await update(gm, actor, { "system.body.torso.value": 0 });
  await update(gm, uuid, { hidden: true });
  expect((await loot()).facts.key).toBe("bodyUnseen");
  await update(gm, uuid, { hidden: false });
  expect((await loot()).state).toBe("applied");
});

test("a disguise holds while the GM looks at another scene", async () => {
  await gm.evaluate(async () => Boolean(await (await Scene.create({ name: "Elsewhere" })).view()));
  const card = await call(gm, "damage", tokens.Impostor.actor, { part: "torso", amount: 1 });
  await expect.poll(() => textOn(ada, card)).toContain("Porter, Torso: 1 damage");
  expect(await textOn(ada, card)).not.toContain("Impostor");
});
