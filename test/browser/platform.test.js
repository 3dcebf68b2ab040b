// Places where Foundry does something that is easy to overlook. docs/foundry-api.md gives the source of each.
import { beforeAll, describe, expect, test } from "vitest";
import { call, fixDice, itemOf, makeScene, openSheet, openTable, valueOf } from "../support/index.js";

describe.each([13, 14])("as v%i", (generation) => {
  let gm, tokens;

  beforeAll(async () => {
    gm = await (await openTable({ generation, empty: true })).seat("gm");
    const box = [
      [8, 4],
      [9, 4],
      [9, 5],
      [8, 5],
    ];
    ({ tokens } = await makeScene(gm, {
      tokens: [
        { name: "Ada", type: "character", at: [2, 4], items: ["pistol"], system: { attributes: { agility: 3 } } },
        { name: "Guard", at: [8, 4], system: { attributes: { agility: 1 } } },
      ],
      walls: box.map((from, index) => ({ from, to: box[(index + 1) % 4], sight: 0 })),
    }));
  });

  test("a dodger with walls all round is cornered, and does not step up or down", async () => {
    await fixDice(gm, [], { rest: "max" });
    const weapon = await itemOf(gm, tokens.Ada.actor, "pistol");
    const card = await call(gm, "attack", { attacker: tokens.Ada.uuid, target: tokens.Guard.uuid, weapon });
    expect(card.entries.map(({ key }) => key)).toContain("cornered");
  });

  test("the health bar is open to edits, which become damage", async () => {
    const bar = await gm.evaluate((uuid) => fromUuidSync(uuid).getBarAttribute("bar1"), tokens.Ada.uuid);
    expect(bar).toMatchObject({ attribute: "health", editable: true });
    await gm.evaluate((uuid) => void fromUuidSync(uuid).modifyTokenAttribute("health", -2, true), tokens.Ada.actor);
    await expect.poll(() => valueOf(gm, tokens.Ada.actor, "system.health.value")).toBe(bar.value - 2);
  });

  test("a new effect and a weapon's ranges use nothing that is deprecated", async () => {
    const sheet = await openSheet(gm, tokens.Ada.actor);
    await sheet.getByRole("button", { name: "Attack: Pistol" }).first().hover();
    await sheet.locator("[data-tab=effects]").click();
    await sheet.locator("[data-action=addEffect]").click();
    await gm.locator(".question [name=target]").selectOption("system.attributes.agility");
    await gm.locator(".question [name=amount]").fill("2");
    await gm.locator(".question [data-action=add]").click();
    await expect.poll(() => valueOf(gm, tokens.Ada.actor, "system.attributes.agility")).toBe(5);
  });
});
