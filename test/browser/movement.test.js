import { beforeAll, describe, expect, test } from "vitest";
import {
  caughtUp,
  dragToken,
  fixDice,
  makeScene,
  openTab,
  openTable,
  setSetting,
  update,
  valueOf,
} from "../support/index.js";
import { attackFacts, beginFight, viewing } from "../support/map.js";
import { cardSaying } from "../support/characters.js";

let gm, player;
beforeAll(async () => {
  const table = await openTable({ empty: true });
  [gm, player] = [await table.seat("gm"), await table.seat("player1")];
});

async function stage(tokens, scene) {
  const made = await makeScene(gm, { tokens, ...scene });
  await viewing(made, gm, player);
  return made.tokens;
}

const read = (uuid, path) => valueOf(gm, uuid, path);
const acted = async ({ uuid }) => {
  const { acted = null, moved = null } = (await read(uuid, "combatant.flags.terminals")) ?? {};
  return moved ?? acted;
};
const notices = (page) => page.locator("#notifications .notification").allTextContents();
const moveTo = (page, { uuid }, [column, row]) => update(page, uuid, { x: column * 100, y: row * 100 });
const nextRound = () => gm.evaluate(() => game.combat.nextRound().then(Boolean)).then(() => caughtUp(player));

/** The writer takes jobs in order, so all earlier ones are done once a later request is answered. */
async function cardsOf(kind, { actor }) {
  await caughtUp(gm);
  return gm.evaluate(
    async ([kind, uuid]) => {
      const system = { kind: "other", actor: uuid, payload: { text: 7 } };
      await game.terminals.settled(await ChatMessage.create({ type: "request", system }));
      const cards = game.messages.filter(({ type, system }) => type === "card" && system.kind === kind);
      return cards.filter(({ system }) => system.actor === uuid).map(({ id, system }) => ({ id, state: system.state }));
    },
    [kind, actor],
  );
}

describe("the Move action", () => {
  let Ada, Guard;
  beforeAll(async () => {
    const ada = { name: "Ada", owner: "player1", at: [2, 2], items: ["pistol"] };
    const guard = { name: "Guard", at: [2, 6], items: ["pistol"], system: { attributes: { agility: 3 } } };
    ({ Ada, Guard } = await stage([ada, guard], { grid: { distance: 1.5, units: "m" } }));
    await beginFight(gm, Ada, Guard);
    await caughtUp(player);
  });

  test("a dodge step, or being moved out of turn, is no action", async () => {
    await fixDice(gm, [], { rest: "max" });
    await attackFacts(gm, Guard, "pistol", Ada);
    await player.evaluate(async () => {
      const card = game.messages.contents.findLast(({ type }) => type === "card");
      await game.terminals.settled(await game.terminals.dodge(card));
    });
    expect(await read(Ada.uuid, "x")).not.toBe(200);
    await cardsOf("parting", Ada);
    expect(await acted(Ada)).toBeNull();
    await player.getByRole("button", { name: "Step elsewhere" }).waitFor();
    await nextRound();
    await moveTo(gm, Guard, [2, 7]);
    await cardsOf("parting", Ada);
    expect(await acted(Guard)).toBe(1);
  });

  test("a dodge step cannot be moved in a later round", async () => {
    await player.getByRole("button", { name: "Step elsewhere" }).waitFor({ state: "detached" });
    const refusal = await player.evaluate(async (actor) => {
      const card = game.messages.find(({ type, system }) => type === "card" && system.kind === "attack").id;
      const system = { kind: "step", actor, card, payload: { x: 200, y: 100 } };
      const { facts } = (await game.terminals.settled(await ChatMessage.create({ type: "request", system }))).system;
      return facts.key;
    }, Ada.actor);
    expect(refusal).toBe("cannotStep");
    await player.locator("#notifications .notification", { hasText: "the round is over" }).waitFor();
    await player.evaluate(() => ui.notifications.clear());
  });

  test("several drags are one action, with a warning once they pass the speed", async () => {
    await dragToken(player, "Ada", [3, 0]);
    await expect.poll(() => acted(Ada)).toBe(2);
    await update(player, Ada.uuid, { y: 500 });
    expect(await notices(player)).toEqual([]);
    await update(player, Ada.uuid, { y: 600 });
    await expect.poll(() => notices(player)).toEqual([expect.stringContaining("35 ft this turn, with a speed of 30")]);
    expect((await notices(gm)).join()).not.toContain("35 ft");
  });

  test("moving after an attack warns, and is not blocked", async () => {
    await nextRound();
    await fixDice(player, [], { rest: "min" });
    await attackFacts(player, Ada, "pistol", Guard);
    await moveTo(player, Ada, [5, 5]);
    await expect.poll(async () => (await notices(player)).join()).toContain("already spent");
    expect(await read(Ada.uuid, "y")).toBe(500);
  });
});

describe("an ally near the insane", () => {
  let Ada, Bo, Guard;
  beforeAll(async () => {
    const tokens = [
      { name: "Ada", owner: "player1", at: [5, 5], items: ["tactical-helmet"], system: { sanity: { value: 0 } } },
      { name: "Bo", owner: "player2", at: [9, 5] },
      { name: "Guard", at: [5, 9] },
    ];
    ({ Ada, Bo, Guard } = await stage(tokens, { walls: [{ from: [5, 4], to: [5, 7] }] }));
    await beginFight(gm, Bo, Guard, Ada);
    await Promise.all([openTab(gm, "chat"), openTab(player, "chat")]);
  });

  test("an enemy does not count, nor an ally behind a wall", async () => {
    await moveTo(gm, Guard, [5, 6]);
    await moveTo(gm, Bo, [4, 5]);
    expect(await cardsOf("allyNear", Ada)).toEqual([]);
  });

  test("raises one card a round, which only the GM can confirm", async () => {
    for (const place of [
      [6, 4],
      [9, 5],
      [6, 5],
    ])
      await moveTo(gm, Bo, place);
    expect(await cardsOf("allyNear", Ada)).toMatchObject([{ state: "waiting" }]);
    await cardSaying(player, "Too close").waitFor();
    expect(await cardSaying(player, "Too close").getByRole("button").count()).toBe(0);
    await cardSaying(gm, "Too close").getByRole("button", { name: "Deal 2 cranial damage" }).click();
    await expect.poll(() => read(Ada.actor, "system.body.head.value")).toBe(10);
  });

  test("comes again next round, and can be waved away", async () => {
    await nextRound();
    for (const place of [
      [9, 5],
      [6, 5],
    ])
      await moveTo(gm, Bo, place);
    await gm.getByRole("button", { name: "No harm" }).click();
    await cardSaying(gm, "passes without harm").waitFor();
    expect(await read(Ada.actor, "system.body.head.value")).toBe(10);
  });
});

describe("parting attacks", () => {
  let Cy, Guard;
  const leave = async () => {
    for (const place of [
      [6, 5],
      [6, 6],
      [9, 6],
    ])
      await moveTo(gm, Guard, place);
  };
  const askFree = (offer, changes) =>
    player.evaluate(
      async ([offer, changes]) => {
        const { system, rolls } = game.messages.contents
          .findLast(({ type, system }) => type === "request" && system.kind === "attack")
          .toObject();
        const payload = { ...system.payload, offer, ...changes };
        const request = await ChatMessage.create({
          type: "request",
          rolls,
          system: { ...system, state: "waiting", card: "", payload },
        });
        return (await game.terminals.settled(request)).system.facts.key;
      },
      [offer, changes],
    );

  beforeAll(async () => {
    const cy = { name: "Cy", owner: "player1", at: [5, 5], items: ["knife"], system: { attributes: { manpower: 2 } } };
    ({ Cy, Guard } = await stage([cy, { name: "Guard", at: [9, 5], system: { unaware: true } }]));
    await beginFight(gm, Guard, Cy);
  });

  test("are off by default", async () => {
    await leave();
    expect(await cardsOf("parting", Cy)).toEqual([]);
  });

  test("strike from where the leaver stood, and spend no action", async () => {
    await setSetting(gm, "partingAttacks", true);
    await leave();
    await fixDice(player, [
      [4, 4],
      [4, 4],
      [5, 20],
    ]);
    await cardSaying(player, "Parting attack").getByRole("button", { name: "Knife" }).click();
    await expect.poll(() => read(Guard.actor, "system.body.torso.value")).toBe(15);
    expect(await cardsOf("parting", Cy)).toMatchObject([{ state: "applied" }]);
    expect(await acted(Cy)).toBeNull();
  });

  test("are free only once, and only as offered", async () => {
    expect(await askFree((await cardsOf("parting", Cy))[0].id)).toBe("offerClosed");
    await nextRound();
    await leave();
    const [, offer] = await cardsOf("parting", Cy);
    expect(await askFree(offer.id, { distance: 0 })).toBe("notOffered");
    await player.getByRole("button", { name: "Let them go" }).click();
    await cardSaying(player, "No blow is struck").waitFor();
    expect(await askFree(offer.id)).toBe("offerClosed");
  });

  test.each([
    ["the round", nextRound],
    ["the fight", () => gm.evaluate(() => game.combat.delete().then(Boolean))],
  ])("expire with %s, and say so", async (_what, end) => {
    await nextRound();
    await leave();
    await cardsOf("parting", Cy);
    const offer = cardSaying(player, "may make a free melee attack");
    await offer.getByText("Waiting").waitFor();
    await end();
    await offer.getByText("Expired").waitFor();
    expect(await offer.getByRole("button").count()).toBe(0);
  });
});

describe("sight and light", () => {
  let Di, Guard;
  const equip = async ({ actor }, key, equipped) => {
    const uuid = await gm.evaluate(
      ([actor, key]) => fromUuidSync(actor).items.find(({ system }) => system.key === key).uuid,
      [actor, key],
    );
    await update(gm, uuid, { "system.equipped": equipped });
  };
  const soon = ({ uuid }, path) => expect.poll(() => read(uuid, `_source.${path}`));

  beforeAll(async () => {
    const items = ["flashlight", "night-vision-helmet"];
    const di = { name: "Di", owner: "player1", items, token: { light: { dim: 3 } } };
    ({ Di, Guard } = await stage([di, { name: "Guard", at: [4, 4], items }], { grid: { distance: 1.5, units: "m" } }));
  });

  test("a flashlight lights 20 ft ahead, and gives the GM's own light back", async () => {
    await equip(Di, "flashlight", true);
    await soon(Di, "light").toMatchObject({ bright: 6, dim: 6, angle: 53 });
    await update(gm, Di.uuid, { "light.angle": 90 });
    await equip(Di, "flashlight", false);
    await soon(Di, "light").toMatchObject({ bright: 0, dim: 3, angle: 90 });
    await equip(Guard, "flashlight", true);
    await soon(Guard, "light.bright").toBe(6);
  });

  test("the helmet and the cone setting come and go independently", async () => {
    await equip(Di, "night-vision-helmet", false);
    await soon(Di, "sight").toMatchObject({ visionMode: "basic", range: 1.5, angle: 360 });
    await update(gm, Di.uuid, { "sight.range": 2 });
    await equip(Di, "night-vision-helmet", true);
    await setSetting(gm, "coneVision", true);
    await soon(Di, "sight").toMatchObject({ visionMode: "lightAmplification", range: 9, angle: 28 });
    await equip(Di, "night-vision-helmet", false);
    await soon(Di, "sight").toMatchObject({ visionMode: "basic", range: 2, angle: 28 });
    await setSetting(gm, "coneVision", false);
    await soon(Di, "sight").toMatchObject({ visionMode: "basic", range: 2, angle: 360 });
    expect(await read(Guard.uuid, "_source.sight")).toMatchObject({ enabled: false, visionMode: "basic" });
  });
});

test("a move spends the action with no GM online", async () => {
  const { Eve } = await stage([{ name: "Eve", owner: "player1", at: [2, 2] }]);
  await beginFight(gm, Eve);
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  await moveTo(player, Eve, [3, 2]);
  await openTab(player, "combat");
  await player.locator("#combat .combatant").getByText("Acted").waitFor();
});
