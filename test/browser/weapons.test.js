import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import {
  beginCombat,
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
  openTable,
  press,
  resultOf,
  screenPoint,
  setSetting,
  targetToken,
  update,
  valueOf,
  wear,
} from "../support/index.js";

let gm, ada, tokens;

beforeAll(async () => {
  const table = await openTable({ generation: 13, empty: true });
  [gm, ada] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  await setSetting(gm, "dodgeStep", false);
});

beforeEach(async () => {
  await Promise.all([closeWindows(ada), closeWindows(gm), fixDice(gm, [], { rest: "min" })]);
  await gm.evaluate(() => Promise.all(game.combats.map((combat) => combat.delete())).then(() => {}));
});

/** Ada stands at [2, 5] with Agility and Manpower 2. The others are NPCs whose dodge always fails. */
async function arm(items, others, scene = {}) {
  const shooter = {
    name: "Ada",
    owner: "player1",
    at: [2, 5],
    items,
    system: { attributes: { agility: 2, manpower: 2 } },
  };
  const made = await makeScene(gm, { tokens: [shooter, ...others], ...scene });
  tokens = made.tokens;
  await ada.waitForFunction((uuid) => canvas.ready && canvas.scene.uuid === uuid, made.scene);
  return itemOf(gm, tokens.Ada.actor, items[0]);
}

async function fire(weapon, target, dice, prepare) {
  if (target) await targetToken(ada, target);
  await fixDice(ada, dice, { rest: "min" });
  const dialog = await clickAttack(ada, tokens.Ada.actor, weapon);
  await prepare?.(dialog);
  return resultOf(ada, () => dialog.locator("button[type=submit]").click());
}

const hitPoints = (name, part = "torso") => valueOf(gm, tokens[name].actor, `system.body.${part}.value`);
const loaded = (weapon) => valueOf(gm, weapon, "system.loaded.value");
const streamOf = () => valueOf(gm, tokens.Ada.actor, "system.stream");

/** The picker loads on first use, and takes no click until its hint is shown. */
const mapAsks = () => ada.locator("#notifications .info").waitFor();

async function turns(...steps) {
  for (const step of steps) await gm.evaluate((method) => game.combat[method]().then(() => {}), `${step}Turn`);
  await drained(gm);
}

describe("single shots", () => {
  test("a Sniper at 10 ft, with a tied dodge and a riot vest: 10, 20, 10, 5", async () => {
    await arm(
      ["sniper"],
      [{ name: "Guard", at: [4, 5], items: ["riot-vest"], system: { attributes: { agility: 1 } } }],
    );
    await wear(gm, tokens.Guard.actor, "riot-vest");
    await fixDice(gm, d4(4));
    const card = await fire("Sniper", "Guard", d4(3, 3, 2));
    expect(await hitPoints("Guard")).toBe(15);
    expect(await valueOf(gm, await itemOf(gm, tokens.Guard.actor, "riot-vest"), "system.durability.value")).toBe(4);
    await expect
      .poll(async () => (await cardOn(ada, card)).innerText())
      .toContain("Damage 10 → 20, doubled up close → 10, halved");
  });

  test("a Revolver at 35 ft needs 6 with a penalty die, and deals 5 to the part clicked", async () => {
    await arm(["revolver"], [{ name: "Guard", at: [9, 5] }]);
    const card = await fire("Revolver", "Guard", d4(4, 4, 1), (dialog) =>
      dialog.locator("[data-part=leftLeg] .part-name").click(),
    );
    expect([card.facts.profile.targetNumber, card.facts.roll.total]).toEqual([6, 7]);
    expect(await hitPoints("Guard", "leftLeg")).toBe(7);
  });

  test("exactly the number hits where the d20 says, and the other counting is shown on the card", async () => {
    await arm(["assault-rifle"], [{ name: "Guard", at: [8, 5] }]);
    await fire("Assault rifle", "Guard", [...d4(2, 2), [5, 6], [13, 20]]);
    expect(await hitPoints("Guard", "leftHand")).toBe(1);

    await setSetting(gm, "counting", "shooter");
    const card = await fire("Assault rifle", "Guard", d4(2, 3));
    await setSetting(gm, "counting", "minimum");
    expect(card.facts.victims[0].outcome).toBe("miss");
    await expect
      .poll(async () => (await cardOn(ada, card)).innerText())
      .toContain("6 or more (1 per 5 ft to the target)");
  });

  test("a Pepperbox's chain fire breaks a fresh vest and empties the gun", async () => {
    const weapon = await arm(["pepperbox"], [{ name: "Guard", at: [4, 5], items: ["tactical-vest"] }]);
    await wear(gm, tokens.Guard.actor, "tactical-vest");
    const card = await fire("Pepperbox", "Guard", [...d4(4, 4), [6, 6]]);
    expect(card.entries.filter(({ wound }) => wound).map(({ wound }) => wound.damage - wound.absorbed)).toEqual([
      2, 2, 2, 5, 5, 5,
    ]);
    expect([await hitPoints("Guard"), await loaded(weapon)]).toEqual([0, 0]);
    expect(await valueOf(gm, tokens.Guard.actor, "system.down")).toBe(true);
  });

  test("a modifier can be switched off, and a bad number has no odds and fires nothing", async () => {
    await arm(["shotgun"], [{ name: "Guard", at: [3, 5] }]);
    const card = await fire("Shotgun", "Guard", [...d4(1, 1, 1), [2, 8], [3, 8]], async (dialog) => {
      await dialog.getByLabel("Too close").uncheck();
      await dialog.getByLabel("Bonus dice").fill("1.5");
      await dialog.getByRole("button", { name: "Fire" }).click();
      await dialog.getByText("Bonus dice: “1.5” is not a whole number.").waitFor();
      expect(await dialog.locator(".odds").count()).toBe(0);
      await dialog.getByLabel("Bonus dice").fill("1");
      await expect.poll(() => dialog.locator(".formula").innerText()).toBe("= 3d4");
    });
    expect(card.facts.roll.total).toBe(3);
    expect(await hitPoints("Guard")).toBe(10);
  });
});

describe("melee", () => {
  test("a Fire axe with a total of 5 deals 9 on a random part, and reaches only 5 ft", async () => {
    const weapon = await arm(
      ["fire-axe"],
      [
        { name: "Near", at: [3, 6] },
        { name: "Far", at: [4, 5] },
      ],
    );
    await fire("Fire axe", "Near", [...d4(2, 3), [5, 20]]);
    expect(await hitPoints("Near")).toBe(11);
    await expect(call(ada, "attack", { attacker: tokens.Ada.uuid, weapon, target: tokens.Far.uuid })).rejects.toThrow(
      "Move closer",
    );
    expect((await fire("Unarmed", "Near", d4(1, 1))).facts.victims[0]).toMatchObject({ outcome: "miss", dodge: null });
  });

  test("an initial attack has no roll, and so spends no adrenaline", async () => {
    await arm(["spear"], [{ name: "Guard", at: [3, 5] }]);
    await fire("Spear", "Guard", [], async (dialog) => {
      await dialog.getByLabel("Adrenaline (2 left)").fill("2");
      await dialog.getByLabel("Initial attack").check();
    });
    expect(await valueOf(gm, tokens.Ada.actor, "system.adrenaline.value")).toBe(2);
  });

  test("an initial attack waits for the GM, deals the maximum undodged, and offers to start combat", async () => {
    await arm(["spear"], [{ name: "Guard", at: [3, 5], system: { attributes: { agility: 5 } } }]);
    const card = await fire("Spear", "Guard", [], (dialog) => dialog.getByLabel("Initial attack").check());
    expect([card.state, await hitPoints("Guard")]).toEqual(["waiting", 20]);
    await press(gm, card, "Hit");
    expect(await hitPoints("Guard")).toBe(10);
    // The GM has prepared an encounter, which has no scene.
    await gm.evaluate(() => canvas.scene.tokens.getName("Guard").toggleCombatant());
    await (await cardOn(gm, card)).getByRole("button", { name: "Start combat" }).click();
    await expect.poll(() => gm.evaluate(() => game.combat?.started && game.combat.turns.length)).toBe(2);
    expect(await gm.evaluate(() => game.combats.map(({ scene }) => scene?.id ?? null))).toEqual([null]);
    await (await cardOn(gm, card)).getByRole("button", { name: "Start combat" }).waitFor({ state: "detached" });
  });
});

describe("stream fire", () => {
  const pair = [
    { name: "One", at: [4, 5] },
    { name: "Two", at: [4, 7] },
  ];
  const offer = async () => ({
    id: await gm.evaluate(() => game.messages.filter(({ system }) => system.kind === "streamOffer").at(-1).id),
  });

  test("a Sub-machine gun leaves 7, 2 and 0 rounds over three turns, and ends by itself", async () => {
    const weapon = await arm(["sub-machine-gun", "knife"], pair);
    await beginCombat(gm, ["Ada", "One"]);
    await fire("Sub-machine gun", "One", [...d4(4, 4), [3, 4]]);
    expect([await loaded(weapon), await hitPoints("One")]).toEqual([7, 17]);
    const knife = await itemOf(gm, tokens.Ada.actor, "knife");
    await expect(call(ada, "attack", { attacker: tokens.Ada.uuid, weapon: knife, distance: 5 })).rejects.toThrow(
      "A stream is running",
    );

    await turns("next", "next");
    await press(ada, await offer(), "Continue");
    expect(await loaded(weapon)).toBe(2);
    expect(await gm.evaluate(() => game.combat.combatant.getFlag("terminals", "acted"))).toBe(1);
    expect((await call(ada, "continueStream", tokens.Ada.actor)).state).toBe("refused");

    await turns("next", "next");
    await targetToken(ada, "Two");
    await fixDice(ada, [...d4(4, 4), [4, 4]]);
    await (await cardOn(ada, await offer())).getByRole("button", { name: "Redirect" }).click();
    const last = await resultOf(ada, () => ada.locator(".roll-dialog button[type=submit]").click());
    expect([last.facts.rounds, await loaded(weapon), await hitPoints("Two"), await streamOf()]).toEqual([
      2,
      0,
      16,
      null,
    ]);
    await expect.poll(async () => (await cardOn(ada, last)).innerText()).toContain("runs dry");
  });

  test("the assault rifle streams when asked; Stop is an action and fires nothing", async () => {
    const weapon = await arm(["assault-rifle"], pair);
    await beginCombat(gm, ["Ada", "One"]);
    await fire("Assault rifle", "One", [], (dialog) => dialog.getByLabel("Mode").selectOption("stream"));
    await turns("next", "next");
    const sheet = await openSheet(ada, tokens.Ada.actor);
    await resultOf(ada, () => sheet.getByRole("button", { name: "Stop" }).click());
    expect(await gm.evaluate(() => game.combat.combatant.getFlag("terminals", "acted"))).toBe(2);
    await turns("next");
    expect([await loaded(weapon), await streamOf()]).toEqual([15, null]);
  });

  test("a stream left alone fires once, and a psychotic is checked once, however the GM steps back and forth", async () => {
    const weapon = await arm(["thompson"], pair);
    await beginCombat(gm, ["Ada", "One"]);
    await fire("Thompson", "One", []);
    await update(gm, tokens.Ada.actor, { "system.sanity.value": 2, "system.fear.present": true });
    await turns("next", "next", "previous", "next", "next", "previous", "next", "previous", "previous", "next", "next");
    expect([await loaded(weapon), await hitPoints("Ada", "head")]).toEqual([30, 11]);
  });

  test("it wastes its rounds on a fallen target, and aiming at them again is an action", async () => {
    const weapon = await arm(["thompson"], pair);
    const shoot = () => call(ada, "attack", { attacker: tokens.Ada.uuid, weapon, target: tokens.One.uuid });
    const acted = () => gm.evaluate(() => game.combat.combatant.getFlag("terminals", "acted"));
    await fixDice(ada, [], { rest: "min" });
    await beginCombat(gm, ["Ada", "Two"]);
    await shoot();
    await update(gm, tokens.One.actor, { "system.body.torso.value": 0 });
    await turns("next", "next");
    const wasted = await call(ada, "continueStream", tokens.Ada.actor);
    expect([wasted.facts.victims.length, await acted()]).toEqual([0, 1]);
    await turns("next", "next");
    expect([(await shoot()).facts.victims.length, await acted()]).toEqual([1, 3]);
  });

  test("it ends with the combat, with its gun, and with its target's token", async () => {
    const weapon = await arm(["mini-gun"], pair);
    const start = (target) => call(ada, "attack", { attacker: tokens.Ada.uuid, weapon, target: tokens[target].uuid });
    const remove = async (uuid) => (
      await gm.evaluate(
        (id) =>
          fromUuidSync(id)
            .delete()
            .then(() => {}),
        uuid,
      ),
      drained(gm)
    );
    await fixDice(ada, [], { rest: "min" });
    await beginCombat(gm, ["Ada", "Two"]);
    await start("One");
    await remove(tokens.One.uuid);
    await expect(call(ada, "continueStream", tokens.Ada.actor)).rejects.toThrow("Redirect the stream");
    await turns("next");
    expect(await streamOf()).toBeNull();

    await start("Two");
    await remove(await gm.evaluate(() => game.combat.uuid));
    expect(await streamOf()).toBeNull();
    await start("Two");
    await remove(weapon);
    expect(await streamOf()).toBeNull();
  });
});

describe("areas", () => {
  async function place(weapon, [column, row], dice) {
    await ada.evaluate(() => canvas.tokens.setTargets([]));
    await fixDice(ada, dice, { rest: "min" });
    const dialog = await clickAttack(ada, tokens.Ada.actor, weapon);
    await mapAsks();
    const { x, y } = await screenPoint(ada, { x: column * 100 + 50, y: row * 100 + 50 });
    await ada.mouse.move(x, y);
    await ada.mouse.click(x, y);
    return resultOf(ada, () => dialog.locator("button[type=submit]").click());
  }
  const caught = (card) => card.facts.victims.map(({ subject, outcome }) => `${subject.name} ${outcome}`).sort();

  test("a Flamethrower holds one roll against each victim's own number", async () => {
    const others = [
      { name: "Near", at: [3, 5] },
      { name: "Edge", at: [5, 6] },
      { name: "Beside", at: [3, 7] },
      { name: "Past", at: [6, 5] },
    ];
    const weapon = await arm(["flamethrower"], others);
    await update(gm, tokens.Ada.actor, { "system.attributes.agility": 1 });
    const card = await place(
      "Flamethrower",
      [5, 5],
      [
        [1, 4],
        [6, 8],
      ],
    );
    expect(caught(card)).toEqual(["Edge miss", "Near random"]);
    expect([await hitPoints("Near", "head"), await loaded(weapon)]).toEqual([6, 25]);
  });

  test("an RPG catches everyone within 25 ft whom no wall shields, and shows players no hidden one", async () => {
    const others = [
      { name: "Centre", at: [11, 5] },
      { name: "Rim", at: [15, 5] },
      { name: "Outside", at: [16, 5] },
      { name: "Shielded", at: [10, 9] },
      { name: "Lurker", at: [10, 3], token: { hidden: true } },
    ];
    await arm(["rpg"], others, { walls: [{ from: [8, 8], to: [13, 8] }] });
    const card = await place("RPG", [10, 5], [...d4(4, 4), [3, 12], [2, 12]]);
    expect(caught(card)).toEqual(["Centre random", "Lurker random", "Rim random"]);
    expect([await hitPoints("Rim", "head"), await hitPoints("Lurker", "head")]).toEqual([7, 7]);
    const named = async (page) => (await cardOn(page, card)).locator(".folds > .fold, .victim:not(.fold *)").count();
    await expect.poll(() => named(ada)).toBe(2);
    await expect.poll(() => named(gm)).toBe(3);
  });

  test("the dialog names those of one's own side whom a blast would catch, but no hidden one", async () => {
    const friend = { disposition: 1 };
    await arm(
      ["rpg"],
      [
        { name: "Guard", at: [6, 5] },
        { name: "Near", at: [8, 5], token: friend },
        { name: "Far", at: [12, 5], token: friend },
        { name: "Lurker", at: [6, 4], token: { ...friend, hidden: true } },
      ],
    );
    await targetToken(ada, "Guard");
    const warning = (await clickAttack(ada, tokens.Ada.actor, "RPG")).locator(".warning");
    expect(await warning.innerText()).toBe("This would catch your own side: Ada, Near.");
  });

  test("an RPG that misses by 2 lands two squares off, in the d8's direction", async () => {
    await arm(
      ["rpg"],
      [
        { name: "East", at: [19, 5] },
        { name: "West", at: [8, 5] },
      ],
    );
    const card = await place("RPG", [12, 5], [...d4(1, 1), [1, 12], [1, 12], [3, 8]]);
    expect(card.facts.scatter).toEqual({ squares: 2, face: 3 });
    expect(caught(card)).toEqual(["East random"]);
  });
});

describe("reloading", () => {
  test("one click swaps in the fullest magazine; a full gun and no spares say why", async () => {
    const weapon = await arm(["pistol", "pistol-magazine", "pistol-magazine"], []);
    const spares = () =>
      gm.evaluate(
        (uuid) =>
          fromUuidSync(uuid)
            .itemTypes.ammunition.map(({ system }) => system.rounds.value)
            .sort(),
        tokens.Ada.actor,
      );
    await update(gm, await itemOf(gm, tokens.Ada.actor, "pistol-magazine"), { "system.rounds.value": 3 });
    await update(gm, weapon, { "system.loaded.value": 6 });
    await caughtUp(ada);
    const sheet = await openSheet(ada, tokens.Ada.actor);
    const card = await resultOf(ada, () => sheet.getByRole("button", { name: "Reload: Pistol" }).first().click());
    expect([await loaded(weapon), await spares()]).toEqual([12, [3, 6]]);
    await expect(call(ada, "reload", weapon)).rejects.toThrow("already full");

    // Without the reload, the shot came from the old magazine.
    const shot = await call(ada, "attack", { attacker: tokens.Ada.actor, weapon, distance: 10 });
    await call(gm, "undo", card.uuid);
    expect([await loaded(weapon), await spares()]).toEqual([5, [12, 3]]);
    await call(gm, "undo", shot.uuid);
    expect([await loaded(weapon), await spares()]).toEqual([6, [12, 3]]);

    await gm.evaluate(
      (uuid) => Promise.all(fromUuidSync(uuid).itemTypes.ammunition.map((item) => item.delete())).then(() => {}),
      tokens.Ada.actor,
    );
    await expect(call(ada, "reload", weapon)).rejects.toThrow("no ammunition left");
    expect(await loaded(weapon)).toBe(6);
  });
});

describe("the GM's rulings", () => {
  async function correct(card, { hit = true, part, damage }) {
    await (await cardOn(gm, card)).getByRole("button", { name: "Correct" }).click();
    const dialog = gm.locator(".application.terminals", { hasText: "Correct the attack" });
    await dialog.getByLabel("Hit", { exact: true }).setChecked(hit);
    if (part) await dialog.getByLabel("Body part").selectOption(part);
    if (damage) await dialog.getByLabel("Damage before armor").fill(String(damage));
    await resultOf(gm, () => dialog.getByRole("button", { name: "Correct" }).click());
    await dialog.waitFor({ state: "detached" });
  }

  test("a card is corrected in part, damage and outcome, and still undoes whole", async () => {
    const weapon = await arm(["revolver"], [{ name: "Guard", at: [7, 5] }]);
    const card = await fire("Revolver", "Guard", d4(1, 1));
    await correct(card, {});
    expect(await hitPoints("Guard")).toBe(13);
    await correct(card, { part: "head", damage: 6 });
    expect([await hitPoints("Guard"), await hitPoints("Guard", "head")]).toEqual([20, 6]);
    expect(await valueOf(gm, tokens.Guard.actor, "system.sanity.value")).toBe(9);
    await correct(card, { hit: false });
    expect([await hitPoints("Guard", "head"), await valueOf(gm, tokens.Guard.actor, "system.sanity.value")]).toEqual([
      12, 10,
    ]);
    await correct(card, { part: "leftArm", damage: 2 });
    await press(gm, card, "Undo");
    expect([await hitPoints("Guard", "leftArm"), await loaded(weapon)]).toEqual([10, 6]);
  });

  test("with confirmation on, a hit waits for Apply; an unaware target does not dodge; a hit while down can kill", async () => {
    await arm(
      ["revolver"],
      [
        {
          name: "Guard",
          at: [4, 5],
          system: { unaware: true, attributes: { agility: 9 }, body: { torso: { value: 7 } } },
        },
      ],
    );
    await setSetting(gm, "confirmResults", true);
    const card = await fire("Revolver", "Guard", d4(2, 2));
    await setSetting(gm, "confirmResults", false);
    expect([card.state, card.facts.victims[0].dodge, await hitPoints("Guard")]).toEqual(["waiting", null, 7]);
    await press(gm, card, "Apply");
    expect(await hitPoints("Guard")).toBe(0);
    await press(gm, await fire("Revolver", "Guard", d4(2, 2)), "Confirm the kill");
    expect(await valueOf(gm, tokens.Guard.actor, "system.dead")).toBe(true);
  });

  test("the dodger's owner can move the step to another free square, and undo returns it to the start", async () => {
    await arm(["knife"], [{ name: "Guard", at: [6, 5], items: ["pistol"], system: { attributes: { agility: 2 } } }]);
    await setSetting(gm, "dodgeStep", true);
    await fixDice(gm, d4(4, 4));
    const weapon = await itemOf(gm, tokens.Guard.actor, "pistol");
    const card = await press(
      ada,
      await call(gm, "attack", { attacker: tokens.Guard.uuid, weapon, target: tokens.Ada.uuid }),
      "Dodge",
    );
    await setSetting(gm, "dodgeStep", false);
    const position = async () => [
      await valueOf(gm, tokens.Ada.uuid, "_source.x"),
      await valueOf(gm, tokens.Ada.uuid, "_source.y"),
    ];
    expect([
      [200, 400],
      [200, 600],
    ]).toContainEqual(await position());

    await (await cardOn(ada, card)).getByRole("button", { name: "Step elsewhere" }).click();
    await mapAsks();
    const { x, y } = await screenPoint(ada, { x: 150, y: 550 });
    await resultOf(ada, async () => (await ada.mouse.move(x, y), ada.mouse.click(x, y)));
    expect(await position()).toEqual([100, 500]);
    await call(gm, "undo", card.uuid);
    expect(await position()).toEqual([200, 500]);
  });
});
