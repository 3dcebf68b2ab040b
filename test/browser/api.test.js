import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { call, caughtUp, fixDice, itemOf, makeScene, openTable, valueOf } from "../support/index.js";

const manual = readFileSync("docs/api.md", "utf8");
const examples = [...manual.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => ({
  code,
  expected: JSON.parse(/^return .*; \/\/ (\[.*\]|".*"|\d+)/m.exec(code)[1]),
}));

let gm, ada, tokens, revolver;

beforeAll(async () => {
  const table = await openTable({ generation: 14, empty: true });
  [gm, ada] = await Promise.all(["gm", "player1"].map((seat) => table.seat(seat, { noCanvas: true })));
  const system = { attributes: { agility: 2 } };
  ({ tokens } = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 2], items: ["revolver"], system },
      { name: "Guard", at: [5, 2], items: ["pistol"], system: { ...system, unaware: true } },
    ],
  }));
  revolver = await itemOf(gm, tokens.Ada.actor, "revolver");
  for (const page of [gm, ada]) await fixDice(page, [], { rest: "max" });
});

test.each(examples)("the manual's example %# gives $expected", async ({ code, expected }) => {
  expect(await gm.evaluate(`(async () => {${code}\n})()`)).toEqual(expected);
});

test("every call is in the manual", async () => {
  const names = await gm.evaluate(() => Object.keys(game.terminals));
  expect(names.filter((name) => !manual.includes(`\`${name}(`))).toEqual([]);
});

const shoot = () => call(ada, "attack", { attacker: tokens.Ada.uuid, weapon: revolver, target: tokens.Guard.uuid });

test("a hook fires before and after each check, attack and wound", async () => {
  const listen = () => {
    globalThis.heard = [];
    for (const name of ["preCheck", "check", "preAttack", "attack", "preDamage", "damage"]) {
      Hooks.on(
        `terminals.${name}`,
        (actor, detail) => void heard.push(`${name} ${actor.name}${name === "damage" ? ` ${detail.taken}` : ""}`),
      );
    }
  };
  await Promise.all([gm, ada].map((page) => page.evaluate(listen)));
  await call(ada, "check", tokens.Ada.actor, { attribute: "agility", targetNumber: 5 });
  await shoot();
  await caughtUp(gm);
  expect(await ada.evaluate(() => heard)).toEqual([
    "preCheck Ada",
    "check Ada",
    "preAttack Ada",
    "attack Ada",
    "damage Guard 7",
  ]);
  expect(await gm.evaluate(() => heard)).toEqual(["preDamage Guard", "damage Guard 7"]);
});

test("returning false cancels a check and an attack, which spends nothing, and a wound, which still costs the round", async () => {
  const veto = (page, name) => page.evaluate((hook) => void Hooks.once(`terminals.${hook}`, () => false), name);
  await veto(ada, "preCheck");
  await expect(call(ada, "check", tokens.Ada.actor, { attribute: "agility" })).rejects.toThrow("cancelled");
  await veto(ada, "preAttack");
  await expect(shoot()).rejects.toThrow("cancelled");
  expect(await valueOf(ada, revolver, "system.loaded.value")).toBe(5);
  await veto(gm, "preDamage");
  await shoot();
  expect(await valueOf(ada, revolver, "system.loaded.value")).toBe(4);
  expect(await valueOf(ada, tokens.Guard.actor, "system.body.torso.value")).toBe(13);
});

test("a bad argument is refused by name", async () => {
  const { actor, uuid } = tokens.Ada;
  await expect(call(ada, "check", actor, { attribute: "luck" })).rejects.toThrow("“luck” will not do for attribute");
  await expect(call(ada, "damage", actor, { part: "tail", amount: 1 })).rejects.toThrow("no part called “tail”");
  await expect(call(ada, "damage", actor, { part: "head", amount: 1.5 })).rejects.toThrow("for amount");
  await expect(call(ada, "attack", { attacker: uuid, weapon: revolver })).rejects.toThrow("Target a token first");
  await expect(call(ada, "attack", { attacker: uuid, weapon: revolver, distance: 10, mode: "stream" })).rejects.toThrow(
    "cannot fire a stream",
  );
  const choices = { specialty: null, bonus: 100, penalty: 0, adrenaline: 0, without: [] };
  await expect(call(ada, "check", actor, { attribute: "agility", choices })).rejects.toThrow(
    "102 dice. The limit is 100",
  );
  await expect(call(ada, "rest", null)).rejects.toThrow("needs a character or an NPC");
});
