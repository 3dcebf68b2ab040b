import { beforeAll, beforeEach, expect, test } from "vitest";
import { effectsOver, skipEffects, watchEffects } from "../support/effects.js";
import {
  button,
  call,
  cardOn,
  caughtUp,
  closeWindows,
  dragToken,
  fixDice,
  itemOf,
  makeScene,
  openSheet,
  openTab,
  openTable,
  ready,
  setSetting,
  targetToken,
  update,
  valueOf,
} from "../support/index.js";
import { beginFight, painted, viewing } from "../support/map.js";

const attributes = { agility: 4, manpower: 4 };
const tough = { attributes, body: { head: { value: 900, max: 900 }, torso: { value: 900, max: 900 } } };
const SPIT = {
  trigger: "use",
  target: "other",
  range: 40,
  sound: "sounds/spit.ogg",
  outcomes: [
    { type: "damage", amount: "3", part: "torso" },
    { type: "condition", key: "stunned" },
  ],
};
const SHOT = ["muzzle", "tracer", "impact"];
let table, gm, ada, bo, made, tokens;

beforeAll(async () => {
  table = await openTable({ empty: true, generation: 14 });
  [gm, ada, bo] = await Promise.all(["gm", "player1", "player2"].map((seat) => table.seat(seat)));
  const spit = { name: "Spit", type: "ability", system: { key: "spit", powers: [SPIT] } };
  made = await makeScene(gm, {
    tokenVision: true,
    environment: { darknessLevel: 1, globalLight: { enabled: false } },
    lights: [{ x: 450, y: 400, config: { dim: 25, bright: 15 } }],
    tokens: [
      {
        name: "Ada",
        owner: "player1",
        at: [1, 3],
        items: ["revolver", "knife", "flamethrower", "rpg", spit],
        system: tough,
      },
      { name: "Bo", owner: "player2", at: [1, 6], items: ["revolver"], system: { ...tough, sanity: { value: 2 } } },
      { name: "Guard", at: [5, 3], items: ["revolver"], system: tough },
      { name: "Thug", at: [2, 2], items: ["knife"], system: tough },
      { name: "Sniper", at: [12, 3], items: ["revolver"], system: tough },
      { name: "Lurker", at: [6, 4], system: tough, token: { hidden: true } },
    ],
  });
  tokens = made.tokens;
  await setSetting(gm, "dodgeStep", false);
  await viewing(made, gm, ada, bo);
  await Promise.all([gm, ada, bo].map(watchEffects));
});

// The players hit as hard as they can, and the GM's creatures fail to dodge.
beforeEach(() => Promise.all([gm, ada, bo].map((page) => fixDice(page, [], { rest: page === gm ? "min" : "max" }))));

/** The cues that something puts on the GM's, Ada's and Bo's maps. */
async function cuesOf(act) {
  const pages = [gm, ada, bo];
  await Promise.all(pages.map(skipEffects));
  await act();
  await caughtUp(...pages);
  return Promise.all(pages.map((page) => page.evaluate(() => globalThis.cues)));
}

async function attack(page, who, key, target, part = "head") {
  const weapon = await itemOf(gm, tokens[who].actor, key);
  const full = await valueOf(gm, weapon, "system.loaded.max");
  if (full) await update(gm, weapon, { "system.loaded.value": full });
  return call(page, "attack", { attacker: tokens[who].uuid, weapon, target: tokens[target].uuid, part });
}
const shoot = () => attack(ada, "Ada", "revolver", "Guard");
const shapes = (cues) => cues.filter((name) => /^[a-z]+$/.test(name));

test("a shot is a tracer and words for everyone, and leaves nothing behind", async () => {
  expect(await cuesOf(shoot)).toEqual(Array(3).fill([...SHOT, "−7 Head"]));
  await effectsOver(ada);
  expect(await ada.evaluate(() => canvas.app.ticker.count)).toBe(0);
});

test("each kind of attack has its shape, and a hidden victim has words only for the GM", async () => {
  expect(shapes((await cuesOf(() => attack(ada, "Ada", "knife", "Thug")))[2])).toEqual(["swing"]);
  expect(shapes((await cuesOf(() => attack(ada, "Ada", "flamethrower", "Thug")))[2])).toEqual(["cone"]);
  await call(ada, "stopStream", tokens.Ada.actor);
  const [all, , some] = await cuesOf(() => attack(ada, "Ada", "rpg", "Guard"));
  expect([shapes(all), shapes(some)]).toEqual(Array(2).fill([...SHOT, "ring"]));
  expect(all.length - some.length).toBe(1);
});

test("a volley does not show who shoots from the dark, and a later dodge adds only its word", async () => {
  await fixDice(gm, [], { rest: "max" });
  const attackers = [tokens.Guard.uuid, tokens.Sniper.uuid];
  const volley = async ([from, to]) => {
    const order = { attackers: from.map((uuid) => fromUuidSync(uuid)), target: fromUuidSync(to) };
    await game.terminals.settled(await game.terminals.volley(order));
  };
  const [all, some] = await cuesOf(() => gm.evaluate(volley, [attackers, tokens.Ada.uuid]));
  expect([all, some]).toEqual([
    [...SHOT, ...SHOT],
    [...SHOT, "impact"],
  ]);

  await fixDice(gm, [], { rest: "min" });
  await fixDice(ada, [], { rest: "min" });
  await update(gm, tokens.Bo.actor, { "system.attributes.agility": 12 });
  const card = await attack(ada, "Ada", "revolver", "Bo");
  expect((await cuesOf(() => call(bo, "dodge", card.uuid)))[1]).toEqual(["Dodged"]);
});

test("a power is drawn and heard, and the insane are told less", async () => {
  for (const page of [ada, bo])
    await page.evaluate(() => {
      globalThis.heard = [];
      game.audio.play = async (file) => void globalThis.heard.push(file);
    });
  await ada.keyboard.press("Shift");
  await update(gm, tokens.Bo.actor, { "system.sanity.value": 0 });
  await update(gm, await itemOf(gm, tokens.Ada.actor, "revolver"), { "system.sound": "sounds/bang.ogg" });
  const spit = await itemOf(gm, tokens.Ada.actor, "spit");
  const [, sane, insane] = await cuesOf(() => call(ada, "use", spit, { target: tokens.Thug.uuid }));
  expect([sane, insane]).toEqual([
    [...SHOT, "−3 Torso\nStunned"],
    [...SHOT, "−3"],
  ]);
  await cuesOf(shoot);
  // Bo has not yet touched the page.
  const heard = await Promise.all([ada, bo].map((page) => page.evaluate(() => globalThis.heard)));
  expect(heard).toEqual([["sounds/spit.ogg", "sounds/bang.ogg"], []]);
  await update(gm, tokens.Bo.actor, { "system.sanity.value": 2 });
  await update(gm, await itemOf(gm, tokens.Ada.actor, "revolver"), { "system.sound": "" });
});

test("the setting, photosensitive mode and reduced motion are each one viewer's own", async () => {
  await setSetting(gm, "effects", "none");
  await setSetting(ada, "photosensitiveMode", true, "core");
  await bo.emulateMedia({ reducedMotion: "reduce" });
  expect(await cuesOf(shoot)).toEqual([[], ["−7 Head"], ["−7 Head"]]);
  await setSetting(gm, "effects", "words");
  await setSetting(ada, "photosensitiveMode", false, "core");
  await bo.emulateMedia({ reducedMotion: "no-preference" });
  expect((await cuesOf(shoot)).map(shapes)).toEqual([[], SHOT, SHOT]);
  await setSetting(gm, "effects", "all");
});

test("a private attack and an undo show nothing", async () => {
  await setSetting(ada, "messageMode", "gm", "core");
  let card;
  expect((await cuesOf(async () => (card = await shoot()))).map(shapes)).toEqual([SHOT, SHOT, []]);
  await setSetting(ada, "messageMode", "public", "core");
  expect(await cuesOf(() => call(gm, "undo", card.uuid))).toEqual([[], [], []]);
});

test("Automated Animations is called once in place of the tracer, and our hook carries the same", async () => {
  const install = () => {
    globalThis.told = [];
    const tell = (by, token, item, hit) =>
      globalThis.told.push([by, token.name, item.name, hit.map(({ name }) => name)]);
    globalThis.AutomatedAnimations = {
      playAnimation: async (token, item, { hitTargets }) => tell("module", token, item, hitTargets),
    };
    Hooks.once("terminals.attack", async (_actor, _message, { token, item, hitTargets }) =>
      tell("hook", token, item, await hitTargets),
    );
  };
  const pages = [gm, ada, bo];
  for (const page of pages) await page.evaluate(install);
  expect(await cuesOf(shoot)).toEqual(Array(3).fill(["−7 Head"]));
  const told = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.told.sort())));
  expect(told).toEqual([[], ["hook", "module"].map((by) => [by, "Ada", "Revolver", ["Guard"]]), []]);
  for (const page of pages) await page.evaluate(() => delete globalThis.AutomatedAnimations);
});

test("a phantom is there for one player, costs real rounds, and goes with its actor", async () => {
  await openTab(gm, "actors");
  await button(gm, "Party panel").click();
  await button(gm, "Place a phantom").click();
  await gm.getByLabel("Looks like").selectOption({ label: "Lurker" });
  await button(gm, "Place it").click();
  await gm.getByText("Click where the phantom stands").waitFor();
  await gm.keyboard.press("Enter");
  await button(gm, "Dismiss Lurker, seen by Bo").waitFor();
  await closeWindows(gm);
  tokens.Phantom = await gm.evaluate(() => {
    const { id, uuid } = canvas.scene.tokens.find(({ flags }) => flags.terminals?.phantomOf);
    return { id, uuid };
  });
  const { id } = tokens.Phantom;
  await dragToken(gm, id, [1, 0]);
  await expect.poll(() => painted(gm, "guides.air")).toEqual({ "5,5": "Phantom" });
  await gm.evaluate(() => canvas.tokens.releaseAll());
  await beginFight(gm, tokens.Bo, tokens.Phantom);
  await caughtUp(ada, bo);
  const isShown = (key) => [canvas.tokens.get(key).visible, canvas.tokens.get(key).combatant.visible];
  expect([await ada.evaluate(isShown, id), await bo.evaluate(isShown, id)]).toEqual([
    [false, false],
    [true, true],
  ]);
  expect(await painted(bo, "guides.air")).toEqual({});

  const isListed = async (page, who) => {
    const sheet = await openSheet(page, tokens[who].actor);
    await button(sheet, "Attack: Revolver").first().press("Enter");
    const targets = page.locator(".roll-dialog select[name=target]");
    const listed = (await targets.innerHTML()).includes(tokens.Phantom.uuid);
    await closeWindows(page);
    return listed;
  };
  expect(await Promise.all([isListed(ada, "Ada"), isListed(bo, "Bo")])).toEqual([false, true]);

  await targetToken(bo, id);
  let card;
  const [, other, own] = await cuesOf(async () => (card = await attack(bo, "Bo", "revolver", "Phantom")));
  expect([other, own]).toEqual([
    ["muzzle", "tracer"],
    [...SHOT, "−7 Head"],
  ]);
  expect(await valueOf(ada, await itemOf(gm, tokens.Bo.actor, "revolver"), "system.loaded.value")).toBe(5);
  expect(card.history.map(({ impact }) => impact.type)).toContain("act");
  const reads = (page) => expect.poll(async () => (await cardOn(page, card)).textContent());
  await reads(bo).toMatch(/Head/);
  await reads(ada).toMatch(/It reaches no one/);
  await reads(ada).not.toMatch(/Head|Lurker|Unknown/);

  await update(gm, tokens.Bo.actor, { "system.sanity.value": 3 }, bo);
  expect([await bo.evaluate(isShown, id), await bo.evaluate(() => game.user.targets.size)]).toEqual([
    [false, false],
    0,
  ]);
  await openTab(gm, "actors");
  await button(gm, "Party panel").click();
  await button(gm, "Dismiss Lurker, seen by Bo").click();
  await expect.poll(() => gm.evaluate(() => [game.actors.size, canvas.scene.tokens.size])).toEqual([6, 6]);
  await gm.evaluate(() => game.combat.delete().then(Boolean));
});

test("a reload replays nothing", async () => {
  await shoot();
  await bo.reload();
  await viewing(made, await ready(bo));
  expect(await bo.evaluate(() => canvas.app.ticker.count)).toBe(0);
});

test("an effect, a sound and a module that all throw are logged, and the wound still lands", async () => {
  await update(gm, await itemOf(gm, tokens.Ada.actor, "revolver"), { "system.sound": "sounds/bang.ogg" });
  await effectsOver(gm);
  await gm.evaluate(() => {
    const fail = () => {
      throw new Error("Broken on purpose");
    };
    game.audio.play = canvas.app.ticker.add = fail;
    Object.defineProperty(globalThis, "AutomatedAnimations", { get: fail });
  });
  for (const page of [ada, bo]) await page.evaluate(() => void (game.audio.play = async () => {}));
  const head = () => valueOf(gm, tokens.Guard.actor, "system.body.head.value");
  const before = await head();
  await shoot();
  await shoot();
  expect(await head()).toBe(before - 14);
  const logged = table.takeErrors().map((error) => error.match(/^gm: Terminals cannot run its (.*?),/)?.[1]);
  expect(logged).toEqual(["sounds", "call to Automated Animations", "effects"]);
});
