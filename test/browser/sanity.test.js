import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { cardSaying, expectValue, sheetAt } from "../support/characters.js";
import { button, call, caughtUp, fixDice, makeScene, openTable, update } from "../support/index.js";
import { holdNextWrite } from "../support/lag.js";

let table, gm, player, rival, ada, tokens, sheet;
beforeAll(async () => {
  table = await openTable({ empty: true, generation: 14 });
  [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  rival = await table.seat("player2", { noCanvas: true });
  const system = { attributes: { agility: 2, willpower: 2 } };
  ({ tokens } = await makeScene(gm, {
    tokens: [
      { name: "Ada", owner: "player1", at: [2, 2], system, items: ["tactical-helmet"] },
      { name: "Ben", owner: "player2", at: [8, 2], system },
    ],
  }));
  ada = tokens.Ada.actor;
  sheet = await sheetAt(player, ada, "Inventory");
  await button(sheet, "Wear: Tactical helmet").click();
  // Clear of the chat.
  await player.evaluate((id) => void fromUuidSync(id).sheet.setPosition({ left: 0 }), ada);
});

const value = (path) => expectValue(player, ada, path);
const icons = () =>
  expect.poll(() =>
    player.evaluate(
      (id) => [...fromUuidSync(id).statuses].map((name) => String(name).replace("terminals-", "")).sort(),
      ada,
    ),
  );

async function startAt(sanity, ailments, changes = {}) {
  const fresh = { fear: { name: "", present: false }, body: { head: { value: 12 } }, adrenaline: { value: 2 } };
  await update(gm, ada, { system: { ...fresh, sanity: { value: sanity }, ...changes } }, player);
  await icons().toEqual(ailments);
  await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(Boolean));
  await caughtUp(player, rival);
}

async function typeSanity(sanity) {
  const field = sheet.locator('[name="system.sanity.value"]');
  await field.fill(String(sanity));
  await field.press("Tab");
}

async function loseByCard(amount) {
  await player.evaluate(([id, loss]) => game.terminals.loseSanity(fromUuidSync(id), loss).then(Boolean), [ada, amount]);
}

describe("Sanity", () => {
  const DESCENT = [
    [6, [], null],
    [5, ["fear"], "Ada has an Irrational Fear: Blood"],
    [3, ["fear"], null],
    [2, ["fear", "psychosis"], "Ada slips into Psychosis"],
    [0, ["fear", "insanity", "psychosis"], "Ada is insane"],
  ];

  async function descend(reach) {
    await startAt(10, []);
    await fixDice(gm, [[2, 12]]);
    let from = 10;
    for (const [sanity, ailments, news] of DESCENT) {
      await reach(sanity, from);
      await value("sanity.value").toBe((from = sanity));
      await icons().toEqual(ailments);
      if (news) await cardSaying(player, news).waitFor();
    }
    for (const [, , news] of DESCENT)
      if (news) expect(await player.locator("#chat [data-message-id]", { hasText: news }).count()).toBe(1);
    await sheet.locator('[data-mind="insanity"]').waitFor();
  }

  it("falls from 10 to 0 and climbs back by typing", async () => {
    await descend(typeSanity);
    for (const [sanity, ailments, lifted] of [
      [1, ["fear", "psychosis"], "Insanity"],
      [3, ["fear"], "Psychosis"],
      [10, [], "Irrational Fear"],
    ]) {
      await typeSanity(sanity);
      await icons().toEqual(ailments);
      await cardSaying(player, `${String(lifted)} lifts from Ada`).waitFor();
    }
    await value("fear.name").toBe("blood");
  });

  it("falls from 10 to 0 and climbs back by cards", async () => {
    await descend((sanity, from) => loseByCard(from - sanity));
    await rival.evaluate(
      (id) => game.terminals.check(fromUuidSync(id), { attribute: "agility" }).then(Boolean),
      tokens.Ben.actor,
    );
    expect(await cardSaying(player, "Agility check").innerText()).not.toContain("Ben");

    await gm.evaluate(async (id) => {
      const stock = await game.packs.get("terminals.equipment").getDocuments();
      const pills = stock.find(({ system }) => system.key === "suspicious-pills").toObject();
      await fromUuidSync(id).createEmbeddedDocuments("Item", Array(5).fill(pills));
    }, ada);
    for (const [sanity, ailments] of [
      [2, ["fear", "psychosis"]],
      [4, ["fear"]],
      [6, []],
      [8, []],
      [10, []],
    ]) {
      await expect.poll(() => button(sheet, "Use: Suspicious pills").count()).toBe(6 - sanity / 2);
      await button(sheet, "Use: Suspicious pills").first().click();
      await value("sanity.value").toBe(sanity);
      await icons().toEqual(ailments);
    }
    await cardSaying(player, "Irrational Fear lifts from Ada").waitFor();
    await expect.poll(() => cardSaying(player, "Agility check").innerText()).toContain("Ben");
  });

  it.each([
    [0, ["fear", "insanity", "psychosis"], 2, "Ada has no Sanity left to lose."],
    [10, [], 1, "Ada's Sanity is unchanged."],
  ])("says in words that a horror at Sanity %i took nothing", async (sanity, ailments, cost, words) => {
    await startAt(sanity, ailments);
    await fixDice(player, [], { rest: "max" });
    await call(player, "faceHorror", ada, cost);
    await cardSaying(player, words).waitFor();
    await value("sanity.value").toBe(sanity);
  });

  it("undoes a head wound, its Sanity and its fear as one", async () => {
    await startAt(6, []);
    await fixDice(gm, [[8, 12]]);
    await sheet.locator('[data-part="head"] .part-name').click();
    await player.getByLabel("Amount").fill("9");
    await button(player, "Deal damage").click();
    await icons().toEqual(["fear"]);
    const card = cardSaying(gm, "The head wound costs Ada 1 Sanity");
    expect(await card.innerText()).toMatch(/6 damage[^]*1 Sanity[^]*Irrational Fear: Open flame/);

    await button(card, "Undo").click();
    await icons().toEqual([]);
    await value("sanity.value").toBe(6);
    await value("body.head.value").toBe(12);
    await value("fear.name").toBe("");
    await value("worn").toMatchObject([{ system: { durability: { value: 3 } } }]);
  });

  it("checks psychosis as a turn starts: on a 1, and always while the fear is present", async () => {
    await startAt(2, ["fear", "psychosis"]);
    await fixDice(gm, [
      [1, 6],
      [2, 4],
      [2, 4],
      [2, 6],
      [4, 4],
      [4, 4],
      [3, 4],
    ]);
    await gm.evaluate(async (tokenId) => {
      const combat = await Combat.create({ scene: game.scenes.active.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: game.scenes.active.id, initiative: 9 }]);
      await combat.startCombat();
    }, tokens.Ada.id);
    await cardSaying(player, "fails: Willpower 4 against 5").waitFor();
    await value("body.head.value").toBe(11);
    await value("worn").toMatchObject([{ system: { durability: { value: 3 } } }]);

    const nextTurn = () => gm.evaluate(() => game.combat.nextTurn().then(Boolean));
    await nextTurn();
    await cardSaying(player, "The voices leave Ada alone").waitFor();
    await sheet.getByLabel("Fear is present").check();
    await expectValue(gm, ada, "fear.present").toBe(true);
    await nextTurn();
    expect(await cardSaying(player, "succeeds: Willpower 5 against 5").innerText()).toContain("Fear is present");
    await value("body.head.value").toBe(11);
    await gm.evaluate(() => game.combat.delete().then(Boolean));
  });
});

describe("a check", () => {
  beforeEach(() => startAt(10, []));

  async function roll(faces, fill = async () => {}) {
    await fixDice(
      player,
      faces.map((face) => [face, 4]),
    );
    await button(sheet, /^Agility/).click();
    await fill();
    await button(player, "Roll").click();
  }

  it("is calm, with no dice", async () => {
    await roll([], () => player.getByLabel("Calm").check());
    await cardSaying(gm, "Score 2. The GM decides.").waitFor();
    expect(await gm.evaluate(() => game.messages.contents.flatMap(({ rolls }) => rolls).length)).toBe(0);
  });

  it("is opposed by another player", async () => {
    await roll([3, 2]);
    await fixDice(rival, [
      [2, 4],
      [2, 4],
    ]);
    await button(cardSaying(rival, "Total 5"), "Oppose").click();
    await button(rival, "Roll").click();
    expect(await cardSaying(player, "Opposing Ada").innerText()).toContain("Failure against 5");
  });

  it("buys dice with adrenaline, and is pushed once, without them, if the GM allows", async () => {
    await roll([1, 1, 2, 2], async () => {
      await player.getByLabel("Target number").fill("7");
      await player.getByLabel("Adrenaline (2 left)").fill("2");
    });
    const check = cardSaying(player, "Failure against 7");
    expect(await check.locator(".total").innerText()).toMatch(/6$/);
    await value("adrenaline.value").toBe(0);

    await button(check, "Push").click();
    await player.getByLabel("What do you do differently?").fill("I kick <i>it</i>");
    await button(player, "Ask the GM").click();
    await fixDice(
      gm,
      [
        [3, 4],
        [3, 4],
      ],
      { rest: "max" },
    );
    await button(cardSaying(gm, "I kick <i>it</i>"), "Allow").click();
    await cardSaying(player, "Failed push against 7").waitFor();
    await button(check, "Push").waitFor({ state: "detached" });
  });

  describe("with adrenaline", () => {
    const spend = (page, ...amounts) =>
      page.evaluate(
        async ([id, amounts]) => {
          const choices = { specialty: null, bonus: 0, penalty: 0, without: [] };
          const check = (adrenaline) =>
            game.terminals.check(fromUuidSync(id), { attribute: "agility", choices: { ...choices, adrenaline } });
          return (await Promise.allSettled(amounts.map(check))).map(({ reason }) => reason?.message ?? "rolled");
        },
        [ada, amounts],
      );

    it("spends no more than there is, even in two macros at once", async () => {
      expect(await spend(player, 2, 2)).toEqual(["rolled", "That costs 2 adrenaline, and there is 0 left."]);
    });

    let tab;
    it.each([
      [1, 1, "rolled", 0],
      [2, 2, "That costs 2 adrenaline, and there is 0 left.", 0],
      [1, 2, "That costs 2 adrenaline, and there is 1 left.", 1],
    ])("spends %i in one tab, and %i in a second that has not heard of it", async (first, second, outcome, left) => {
      tab ??= await table.seat("player1", { noCanvas: true });
      await caughtUp(tab);
      // The second tab's write is made from the 2 that it sees, and is held until the first tab has paid.
      const write = await holdNextWrite(tab);
      const late = spend(tab, second);
      await write.held();
      expect(await spend(player, first)).toEqual(["rolled"]);
      await write.release();
      expect(await late).toEqual([outcome]);
      await caughtUp(player);
      await value("adrenaline.value").toBe(left);
      expect(await player.evaluate(() => game.messages.size)).toBe(outcome === "rolled" ? 2 : 1);
    });

    it("gets it back if a module stops the message", async () => {
      await player.evaluate(() => void Hooks.once("preCreateChatMessage", () => false));
      expect(await spend(player, 2)).toEqual(["A module or macro cancelled that."]);
      await value("adrenaline.value").toBe(2);
    });
  });
});
