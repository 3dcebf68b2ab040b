import { postCampaign } from "./crowded-campaign.js";
import { NO_CHOICES } from "../../src/rules/dice/check.ts";
import { crowdedTerminal } from "./crowded-terminal.js";
import { crowdedTowns } from "./crowded-towns.js";
import { crowdedTunnels } from "./crowded-tunnels.js";
import {
  beginCombat,
  call,
  clickAttack,
  closeWindows,
  drained,
  itemOf,
  resultOf,
  setSetting,
  update,
} from "./fight.js";
import { caughtUp, fixDice, makeScene, userId } from "./play.js";

const HERO = "Maximiliana Featherstonehaugh-Okonkwo of the Third Containment Division ليلى";
const FOE = "Überwachungsbevollmächtigtenstellvertreterin Schimmelpfennig שומר";
export const WORDS = "I brace against the door frame and try again, slowly";

const KIT = `agent aim reflex medical assault-rifle pistol pepperbox flamethrower rpg fire-axe knife ar-magazine
  pistol-magazine gasoline-tank riot-vest riot-helmet tactical-leg-pads ammo-vest bandage medical-kit flashlight
  adrenaline-syringe suspicious-pills pack acid-sweat cognitohazard-host psi-capable field-medic`.split(/\s+/);
const attributes = { manpower: 3, agility: 4, intelligence: 2, willpower: 3, charisma: 0, perception: 1 };
const wounds = { torso: { value: 14 }, rightLeg: { value: 5 }, leftFoot: { value: 0 } };

const part = (index) => ({
  name: `${WORDS.slice(0, index * 3)} זרוע`,
  value: index,
  max: 12,
  armor: index % 2,
  weak: index < 3,
});
const MANY_PARTS = {
  addedParts: Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`part${index}`, part(index)])),
  resistances: { fire: 2 },
};

const CAST = [
  { name: HERO, owner: "player1", at: [3, 3], items: KIT, system: { attributes, body: wounds, sanity: { value: 5 } } },
  { name: FOE, at: [7, 3], items: ["sub-machine-gun", "tactical-vest", "knife"], system: { attributes } },
  {
    name: "Bo",
    owner: "player2",
    at: [3, 8],
    items: ["pistol", "knife", "rpg"],
    system: { attributes, sanity: { value: 0 } },
  },
  { name: "Corpse", at: [2, 3], items: ["shotgun", "riot-vest"], system: { dead: true } },
];

function otherActors(gm) {
  return gm.evaluate(
    async ([player, name, system]) => {
      const make = async (data, level = 3) => (await Actor.create({ ...data, ownership: { [player]: level } })).uuid;
      return {
        blank: await make({ name: "Recruit", type: "character" }),
        watched: await make({ ...game.actors.getName("Bo").toObject(), _id: null, type: "npc", system: {} }, 2),
        thing: await make({ name: "Thing", type: "npc", system }, 0),
        locker: await make(
          {
            name,
            type: "container",
            items: game.actors.getName("Bo").toObject().items,
            system: { locked: true, lock: { item: "flashlight", access: "alpha", targetNumber: 7 } },
          },
          2,
        ),
        veteran: await make({
          name,
          type: "character",
          system: { awards: { first: { reason: name }, second: { state: "taken", attribute: "agility" } } },
        }),
        stranger: await make({ name, type: "npc" }, 1),
      };
    },
    [userId("player1"), `${FOE} II`, MANY_PARTS],
  );
}

/** Presses a control once it is there, whatever covers it. */
export const activate = (page, selector) => page.locator(selector).first().dispatchEvent("click");

export const render = (page, uuid) =>
  page.evaluate(async (id) => `[id="${(await (await fromUuid(id)).sheet.render({ force: true })).id}"]`, uuid);

async function beginDive(gm, { tunnels }) {
  const tunnel = await render(gm, tunnels.dive);
  for (const name of [HERO, "Bo"]) {
    await gm.locator(`${tunnel} [data-command=add]`, { hasText: name }).dispatchEvent("click");
    await gm.locator(tunnel).getByRole("article", { name }).waitFor();
  }
  await activate(gm, `${tunnel} [data-command=begin]`);
  await activate(gm, `${tunnel} [data-command=advance]`);
  await closeWindows(gm);
}

async function postChecks(gm, player, { hero }) {
  const check = (options) =>
    player.evaluate(
      async ([id, given]) => (await game.terminals.check(fromUuidSync(id), given)).id,
      [hero.actor, options],
    );
  await fixDice(player, [], { rest: "min" });
  await check({ attribute: "willpower" });
  await check({ attribute: "agility", targetNumber: 2 });
  await check({ attribute: "intelligence", calm: true });
  for (const ruling of ["allow", "deny", null, "unasked"]) {
    const id = await check({ attribute: "perception", targetNumber: 9 });
    if (ruling === "unasked") break;
    await activate(player, `[data-message-id="${id}"] [data-command=push]`);
    await player.locator("[name=reason]").fill(WORDS);
    await player.locator("[name=reason]").press("Enter");
    await gm.locator("[data-command=allow]").waitFor({ state: "attached" });
    if (!ruling) continue;
    await activate(gm, `[data-command=${ruling}]`);
    await gm.locator("[data-command=allow]").waitFor({ state: "detached" });
  }
}

async function postFight(gm, player, { hero, foe, bo, corpse }) {
  const attack = async (page, from, key, to, more) =>
    call(page, "attack", {
      attacker: from.uuid,
      weapon: await itemOf(page, from.actor, key),
      target: to.uuid,
      ...more,
    });
  await fixDice(gm, [], { rest: "min" });
  await attack(player, hero, "pistol", foe, { distance: 200 });
  await call(player, "reload", await itemOf(player, hero.actor, "pistol"));
  await fixDice(player, [], { rest: "max" });
  await call(gm, "undo", (await attack(player, hero, "flamethrower", foe)).uuid);
  await attack(player, hero, "pistol", foe, { part: "leftHand" });
  await call(gm, "damage", hero.actor, { part: "head", amount: 2 });
  await call(gm, "faceHorror", bo.actor, 2);
  await call(gm, "rest", foe.actor, { safeNight: true });
  await gm.evaluate((id) => canvas.tokens.setTargets([id]), foe.id);
  await closeWindows(gm);
  const dialog = await clickAttack(gm, bo.actor, "Pistol");
  await dialog.locator("[name=initial]").check();
  await resultOf(gm, () => dialog.locator("[type=submit]").click());

  await gm.evaluate(
    async ([uuids, at]) => {
      const [attackers, target] = [uuids.map((uuid) => fromUuidSync(uuid)), fromUuidSync(at)];
      const card = await game.terminals.settled(await game.terminals.volley({ attackers, target }));
      await game.terminals.settled(await game.terminals.undo(card));
    },
    [[foe.uuid, bo.uuid, corpse.uuid], hero.uuid],
  );

  await setSetting(gm, "confirmResults", true);
  await attack(player, hero, "pistol", foe, { part: "rightFoot" });
  await setSetting(gm, "confirmResults", false);
  await fixDice(gm, [], { rest: "min" });
  await call(player, "dodge", (await attack(gm, foe, "sub-machine-gun", hero, { distance: 10 })).uuid);
  await attack(player, hero, "assault-rifle", foe, { mode: "stream", distance: 200 });
  await call(player, "stopStream", hero.actor);
  await setSetting(gm, "partingAttacks", true);
  await call(gm, "inflict", hero.actor, { condition: "bleeding", part: "torso" });
  await beginCombat(gm, [HERO, FOE, "Bo", "Corpse"]);
  await attack(player, hero, "assault-rifle", foe, { mode: "stream" });
  await gm.evaluate(() => game.combat.nextRound().then(() => {}));
  await update(gm, bo.actor, { "system.sanity.value": 0 });
  for (const [who, x, y] of [
    [foe, 400, 800],
    [foe, 700, 300],
    [bo, 300, 500],
    [hero, 300, 400],
  ]) {
    await update(gm, who.uuid, { x, y });
    await drained(gm);
  }
  await attack(gm, bo, "pistol", foe, { part: "rightLeg", distance: 10 });
  await attack(gm, foe, "sub-machine-gun", hero, { distance: 10 });
}

/** A posted item is an ordinary message, and stays in the language of whoever posted it. */
export async function postItem(page, { actor }) {
  await page.evaluate(() =>
    ChatMessage.deleteDocuments(game.messages.filter(({ type }) => type === "base").map(({ id }) => id)).then(Boolean),
  );
  const sheet = await render(page, actor);
  await activate(page, `${sheet} [data-action=expand]`);
  await activate(page, `${sheet} [data-action=postItem]`);
  await page.locator(".posted").waitFor({ state: "attached" });
}

/** The cards of what is done between fights, by the requests that the sheet's buttons post. */
async function postUpkeep(gm, player, { hero, bo }) {
  const sheet = await render(gm, hero.actor);
  const press = async (key, name) => {
    const row = `${sheet} [data-item-id="${(await itemOf(gm, hero.actor, key)).split(".").at(-1)}"]`;
    if (name === "give") await activate(gm, `${row} [data-action=expand]`);
    await activate(gm, `${row} [data-action=${name}]`);
  };
  await activate(gm, `${sheet} .tabs [data-tab=inventory]`);
  await update(gm, await itemOf(gm, hero.actor, "riot-helmet"), { "system.durability.value": 1 });
  await resultOf(gm, () => press("riot-helmet", "repair"));
  await resultOf(gm, () => press("adrenaline-syringe", "use"));
  await press("flashlight", "give");
  await resultOf(gm, () => activate(gm, ".question [data-action=choose]"));
  await activate(gm, `${sheet} [data-action=otherAction]`);
  await gm.locator(".question [name=text]").fill(WORDS);
  await resultOf(gm, () => activate(gm, ".question .primary"));
  await activate(gm, `${sheet} .tabs [data-tab=fight]`);
  await closeWindows(gm);
  await call(gm, "inflict", bo.actor, { condition: "grabbed", turns: 12 });
  await call(gm, "inflict", bo.actor, { condition: "bleeding", part: "leftLeg" });
  await call(gm, "heal", hero.actor, { part: "torso", amount: 1 });
  await call(gm, "loseSanity", hero.actor, 1);
  await player.evaluate(() => ChatMessage.create({ type: "card", system: { kind: "damage" } }).then(Boolean));
}

async function postConditions(gm, _player, { foe }) {
  const request = (kind, payload) =>
    resultOf(gm, () =>
      gm.evaluate((system) => ChatMessage.create({ type: "request", system }).then(Boolean), {
        kind,
        actor: foe.actor,
        payload,
      }),
    );
  await call(gm, "inflict", foe.actor, { condition: "burning", turns: 3 });
  await fixDice(gm, [], { rest: "min" });
  await request("passRound", {});
  await request("escape", { bearer: foe.actor, key: "burning", choices: NO_CHOICES });
  await request("adrenaline", { amount: 1 });
  // Kinds that only format 1 wrote.
  for (const kind of ["gear", "ability"])
    await gm.evaluate((system) => ChatMessage.create({ type: "card", system }).then(Boolean), {
      kind,
      state: "applied",
    });
}

async function postOthers(gm, player, { hero }) {
  const sheet = await render(gm, hero.actor);
  await gm.locator(`${sheet} .entry`, { hasText: "Cognitohazard" }).locator("[data-action=use]").dispatchEvent("click");
  await postItem(gm, hero);
  await gm.locator("#chat-mode").selectOption({ label: "Private to the GM" });
  await gm.evaluate(
    (id) => game.terminals.check(fromUuidSync(id), { attribute: "charisma" }).then(Boolean),
    hero.actor,
  );
  await gm.locator("#chat-mode").selectOption({ label: "Rolls are public" });
  await activate(gm, ".terminals-party");
  await activate(gm, "[data-tool=ask]");
  await gm.locator("[name=words]").fill(WORDS);
  await activate(gm, "[data-tool=whisper]");
  await activate(gm, "[data-tool=psychosis]");
  await gm.locator("[name=playersRoll]").check();
  await activate(gm, "[data-tool=horror]");
  await closeWindows(gm);
  await gm.evaluate(() => ChatMessage.create({ type: "request", system: { kind: "probe" } }).then(() => {}));
  await gm.evaluate(
    ([id, name]) => fromUuidSync(id).createEmbeddedDocuments("ActiveEffect", [{ name }]).then(Boolean),
    [hero.actor, WORDS],
  );
  await drained(gm);
  await caughtUp(player);
}

/** In the page: ends the name of all that these actors have with a Hebrew word. Returns the names as they were. */
export async function renameItems(uuids) {
  const actors = uuids.map((uuid) => fromUuidSync(uuid));
  const names = actors.flatMap(({ items }) => items.map(({ name }) => name));
  for (const actor of actors)
    await actor.updateEmbeddedDocuments(
      "Item",
      actor.items.map(({ id, name }) => ({ _id: id, name: `${name} דבר` })),
    );
  return names;
}

/** They are never shown, and would push the first cards out of the hundred that the log draws. */
async function dropAnsweredRequests() {
  const answered = game.messages.filter(({ type, system }) => type === "request" && system.state !== "waiting");
  await ChatMessage.deleteDocuments(answered.map(({ id }) => id));
}

/** Fills an empty world with long names, full inventories, a fight and every kind of card. Returns its UUIDs. */
export async function crowdedWorld(gm, player) {
  const { tokens } = await makeScene(gm, { tokens: CAST });
  const world = {
    hero: tokens[HERO],
    foe: tokens[FOE],
    bo: tokens.Bo,
    corpse: tokens.Corpse,
    ...(await otherActors(gm)),
  };
  await update(gm, await itemOf(gm, world.hero.actor, "riot-vest"), { name: FOE, "system.equipped": true });
  await update(gm, await itemOf(gm, world.hero.actor, "pistol"), { name: `${WORDS} pistol אקדח` });
  await update(gm, await itemOf(gm, world.hero.actor, "aim"), { name: "Aim כיוון" });
  await update(gm, await itemOf(gm, world.hero.actor, "agent"), { name: `Agent, ${HERO}` });
  await update(gm, world.hero.actor, {
    "system.fear.name": `${WORDS} פחד`,
    "system.biography": `<p>${WORDS}</p>`.repeat(20),
  });
  await update(gm, world.foe.actor, { "system.tactics": WORDS, "system.sanityCost": 2 });
  world.towns = await crowdedTowns(gm);
  world.tunnels = await crowdedTunnels(gm, world.hero.actor, FOE);
  world.terminal = await crowdedTerminal(gm, world.hero.actor, FOE, WORDS);
  await beginDive(gm, world);
  for (const post of [postChecks, postUpkeep, postCampaign, postConditions, postFight, postOthers]) {
    await post(gm, player, world);
    await gm.evaluate(dropAnsweredRequests);
  }
  return world;
}
