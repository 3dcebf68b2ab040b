import { beforeAll, expect, test } from "vitest";
import {
  button,
  call,
  clickAttack,
  closeWindows,
  fixDice,
  itemOf,
  makeScene,
  openTab,
  openTable,
  resultOf,
  setSetting,
  valueOf,
} from "../support/index.js";

// Each option and house number is given a value that is not its default, to show that it gets as far as the rules.

let gm, ada, guard;
beforeAll(async () => {
  gm = await (await openTable({ empty: true })).seat("gm", { noCanvas: true });
  const system = { attributes: { agility: 6, willpower: 2 }, unaware: true, resistances: { shock: 2 } };
  const { tokens } = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 2], items: ["pistol", "aim", "stealth"], system },
      { name: "Guard", at: [5, 2], items: ["pistol"], system },
    ],
  });
  [ada, guard] = [tokens.Ada, tokens.Guard];
  await fixDice(gm, [], { rest: "min" });
});

const stat = ({ actor }, path) => valueOf(gm, actor, `system.${path}`);
const modifiersOn = ({ facts }) => facts.roll.modifiers.map(({ id, name, dice }) => name || `${id} ${dice}`);

test("an attack takes the specialty, cover and darkness that its dialog was given", async () => {
  const dialog = await clickAttack(gm, ada.actor, "Pistol");
  await dialog.locator("[name=target]").selectOption({ label: "Guard" });
  await dialog.locator("[name=specialty]").selectOption("stealth");
  await dialog.locator("[name=cover]").selectOption("heavy");
  await dialog.locator("[name=dark]").check();
  const card = await resultOf(gm, () => button(dialog, "Fire").click());
  expect(modifiersOn(card)).toEqual(["score 6", "Stealth", "cover -2", "darkness -1"]);
});

test("a shot at the throat costs 2 dice under that house rule", async () => {
  await setSetting(gm, "calledShotPenalty", true);
  const weapon = await itemOf(gm, ada.actor, "pistol");
  const card = await call(gm, "attack", { attacker: ada.uuid, weapon, target: guard.uuid, part: "throat" });
  expect(modifiersOn(card)).toEqual(["score 6", "Aim", "calledShot -2"]);
});

test("a volley goes to the part that was named, and damage is of the kind that was", async () => {
  await gm.evaluate(
    async ([from, to]) => {
      const { settled, volley } = game.terminals;
      await settled(await volley({ attackers: [fromUuidSync(from)], target: fromUuidSync(to), part: "leftLeg" }));
    },
    [guard.uuid, ada.uuid],
  );
  await call(gm, "damage", ada.actor, { part: "rightLeg", amount: 4, kind: "shock" });
  expect([await stat(ada, "body.leftLeg.value"), await stat(ada, "body.rightLeg.value")]).toEqual([8, 4]);
});

test("the house's numbers are those of a horror, a safe night and psychosis", async () => {
  const numbers = { horrorNumber: 2, psychosisNumber: 3, safeNightHitPoints: 5, safeNightSanity: 4 };
  await setSetting(gm, "houseNumbers", numbers);
  // Her Willpower roll is a 2, which now halves the cost.
  await call(gm, "faceHorror", ada.actor, 12);
  expect(await stat(ada, "sanity.value")).toBe(4);
  await call(gm, "rest", ada.actor, { safeNight: true });
  expect([await stat(ada, "body.rightLeg.value"), await stat(ada, "sanity.value")]).toEqual([9, 8]);

  await call(gm, "loseSanity", ada.actor, 8);
  await closeWindows(gm);
  await openTab(gm, "actors");
  await button(gm, "Party panel").click();
  const panel = gm.locator("#terminals-party");
  await panel.getByLabel("Amount").fill("2");
  await button(panel, "Regain").click();
  await expect.poll(() => stat(ada, "sanity.value")).toBe(2);
  const { entries } = await resultOf(gm, () => panel.locator("[data-tool=psychosis]").click());
  expect(entries.find(({ type }) => type === "checked").targetNumber).toBe(3);
});
