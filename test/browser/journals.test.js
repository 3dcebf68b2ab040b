import { beforeAll, describe, expect, test } from "vitest";
import { caughtUp, d4, fixDice, makeScene, openSheet, openTable, update, userId, valueAt } from "../support/index.js";
import { cardSaying, noticeSaying } from "../support/characters.js";

describe.each([13, 14])("buttons and classified passages in text, as v%i", (generation) => {
  let gm, archivist, subject, tokens;

  beforeAll(async () => {
    const table = await openTable({ generation, empty: true });
    [gm, archivist, subject] = [await table.seat("gm"), await table.seat("player1"), await table.seat("player2")];
    ({ tokens } = await makeScene(gm, {
      tokens: [
        { name: "Ada", owner: "player1", items: ["archivist"], system: { attributes: { agility: 2, willpower: 1 } } },
        { name: "Bo", owner: "player2", at: [2, 0], items: ["test-subject", "reflex"] },
        { name: "Guard", at: [4, 0] },
        { name: "Clerk", at: [6, 0] },
      ],
    }));
    await caughtUp(archivist, subject);
  });

  async function journal(content, ...readers) {
    const uuid = await gm.evaluate(async (html) => {
      const pages = [{ name: "Page", type: "text", text: { content: html } }];
      return (await JournalEntry.create({ name: "Notes", pages, ownership: { default: 2 } })).uuid;
    }, content);
    const texts = [];
    for (const reader of readers) texts.push((await openSheet(reader, uuid)).locator(".journal-page-content"));
    return texts;
  }
  const read = (name, path) => valueAt(gm, tokens[name].actor, `system.${path}`);
  const lastCheck = () =>
    gm.evaluate(() => game.messages.contents.findLast(({ type }) => type === "check")?.system.facts);
  const notice = (page, text) => noticeSaying(page, text).waitFor();

  test("commands read as people type them, and nonsense stays text", async () => {
    const sound = {
      "[[/check agility 5]]": "Agility against 5",
      "[[ /Check&nbsp; AGILITY ]]": "Agility check",
      "[[/sanity 2]]{&lt;b&gt;Look&lt;/b&gt;}": "<b>Look</b>",
      "[[/sanity 1,000]]": "Lose 1000 Sanity",
      "[[/sanity +2]]": "Regain 2 Sanity",
      "[[/sanity -2]]": "Lose 2 Sanity",
      "[[/horror 3]]": "Horror: 3 Sanity",
      "[[/damage 2D8 + 1 left arm]]": "2d8 + 1 damage: Left arm",
      "[[/damage d6 leftArm]]": "1d6 damage: Left arm",
      "[[/damage 1 cranial]]": "1 cranial damage",
      "[[/damage 2d6 fire random]]": "2d6 fire damage: Random part",
      "[[/damage 3 acid to the tail, ignoring armor]]": "3 acid damage: tail, ignoring armor",
      "[[/heal 1d4]]": "Heal 1d4: Most hurt part",
      "[[/heal 4 left leg]]": "Heal 4: Left leg",
      "[[/sanity 1d4]]": "Lose 1d4 Sanity",
      "[[/adrenaline 2]]": "Gain 2 adrenaline",
      "[[/adrenaline -1d4]]": "Lose 1d4 adrenaline",
      "[[/condition poisoned for 3 turns]]": "Poisoned for 3 turns",
      "[[/condition bleeding left leg]]": "Bleeding (Left leg)",
      "[[/cure burning]]": "End: Burning",
      "[[/check agility stealth 7]]": "Agility against 7, with Stealth",
      "[[/check willpower with Mental fortitude]]": "Willpower check, with Mental fortitude",
      "[[/setting counting]]": "Count a shot's squares",
    };
    const nonsense = {
      "[[/check luck 5]]": "",
      "[[/check agility five]]": "Target number: “five” is not a whole number",
      "[[/sanity 2.5]]": "Sanity: “2.5” is not a whole number",
      "[[/sanity]]": "Sanity needs a number",
      "[[/damage 999999d999999]]": "at most 50 dice, of 1 to 100 faces",
      "[[/damage 3 tail]]": "“tail” is not a kind of damage or a standard body part",
      "[[/heal 2 elbow]]": "“elbow” is not a standard body part",
      "[[/condition sleepy 2]]": "“sleepy” is not a condition",
      "[[/condition stunned 500]]": "Turns",
      "[[/setting writer]]": "",
    };
    const [text] = await journal(
      Object.keys({ ...sound, ...nonsense })
        .map((line) => `<p>${line}</p>`)
        .join(""),
      gm,
    );
    expect(await text.getByRole("button").allTextContents()).toEqual(Object.values(sound));
    const lines = await text.locator("p").allTextContents();
    for (const [typed, reason] of Object.entries(nonsense))
      expect(lines.find((line) => line.startsWith(typed))).toEqual(reason ? expect.stringContaining(reason) : typed);
  });

  test("a player's click acts for their character, from a journal and from the chat", async () => {
    const [text] = await journal("<p>[[/damage 1d6 left arm]] [[/horror 3]] [[/check agility 5]]</p>", archivist);
    await fixDice(archivist, [
      [4, 6],
      [1, 4],
      [3, 4],
      [2, 4],
    ]);
    await text.getByRole("button", { name: "damage" }).dblclick();
    await expect.poll(() => read("Ada", "body.leftArm.value")).toBe(10 - 4);
    await text.getByRole("button", { name: "Horror" }).press("Enter");
    await expect.poll(() => read("Ada", "sanity.value")).toBe(10 - 3);
    await text.getByRole("button", { name: "Agility" }).click({ modifiers: ["Shift"] });
    await expect.poll(lastCheck).toMatchObject({ attribute: "agility", targetNumber: 5, roll: { total: 5 } });
    expect(await read("Ada", "body.leftArm.value")).toBe(6);

    await gm.evaluate(() => ui.chat.processMessage("It sees you. [[/sanity 2]]").then(() => {}));
    await subject.locator("#chat").getByRole("button", { name: "Lose 2 Sanity" }).click();
    await expect.poll(() => read("Bo", "sanity.value")).toBe(8);
  });

  test("a trap's buttons roll their dice, and heal, inflict and cure", async () => {
    const trap = `[[/damage 2d4 fire random]] [[/heal 1d4]] [[/adrenaline 1d4]] [[/condition poisoned 1d4]]
      [[/cure poisoned]] [[/check agility reflex 9]] [[/damage 1 to the tail]]`;
    const [text] = await journal(`<p>${trap}</p>`, subject);
    const press = (name, options) => text.getByRole("button", { name }).click(options);
    await gm.evaluate(
      (uuid) => fromUuidSync(uuid).update({ "system.resistances.fire": 2 }).then(Boolean),
      tokens.Bo.actor,
    );
    await fixDice(subject, d4(1, 2, 4, 3, 2), { rest: "min" });
    await fixDice(gm, [[15, 20]]);
    await press("fire damage");
    await expect.poll(() => read("Bo", "body.leftLeg.value")).toBe(12 - 2 * 3);
    await caughtUp(subject);
    await press("Heal");
    await expect.poll(() => read("Bo", "body.leftLeg.value")).toBe(6 + 4);
    await press("adrenaline");
    await expect.poll(() => read("Bo", "adrenaline.value")).toBe(2 + 3);
    await press("Poisoned for");
    await expect.poll(() => read("Bo", "conditions")).toMatchObject([{ key: "poisoned", turns: 2 }]);
    await press("End: Poisoned");
    await expect.poll(() => read("Bo", "conditions")).toEqual([]);
    await press("Reflex", { modifiers: ["Shift"] });
    await expect.poll(lastCheck).toMatchObject({ targetNumber: 9, roll: { total: 3 } });
    await press("tail");
    await notice(subject, "tail");
  });

  test("the highest target number that a command takes can be rolled from its dialog", async () => {
    const [text] = await journal("<p>[[/check agility 9999]]</p>", archivist);
    await text.getByRole("button").click();
    await archivist.locator(".roll-dialog [type=submit]").click();
    await cardSaying(archivist, "Failure against 9999").waitFor();
  });

  test("the GM's click acts for the selected tokens, or says to select some", async () => {
    const [text] = await journal("<p>[[/sanity 1]] [[/setting counting]] [[/setting houseNumbers]]</p>", gm);
    await text.getByRole("button", { name: "Lose" }).click();
    await notice(gm, "Select one or more tokens");
    await gm.evaluate(() => {
      for (const token of canvas.tokens.placeables)
        if (token.actor.type === "npc") token.control({ releaseOthers: false });
    });
    await text.getByRole("button", { name: "Lose" }).click();
    await expect
      .poll(async () => [await read("Guard", "sanity.value"), await read("Clerk", "sanity.value")])
      .toEqual([9, 9]);

    await text.getByRole("button", { name: "Count" }).click();
    await gm.locator('[name="terminals.counting"]:focus').waitFor();
    await text.getByRole("button", { name: "House rules" }).click();
    await gm.locator("#terminals-house-rules").waitFor();
    await gm.evaluate(() =>
      foundry.applications.instances
        .get("terminals-house-rules")
        .close()
        .then(() => {}),
    );
  });

  // Ada has Gamma access and Bo has Eta. Every word that Bo must not get starts with "secret".
  const FILE = `
    <p>plain1 [[/classified gamma]]secret1 <b>secret2</b> <a href="#secret3" title="secret4">secret5</a></p>
    <ul><li>secret6 [[/check agility 5]]{secret7}</li></ul><img alt="secret8" src="systems/terminals/assets/icons/hound.svg">
    <p>secret9[[/classified]] plain2 [[ /Classified <em>GAM</em>MA ]]secret10 [[/classified alpha]]secretTop[[/classified]]
    secret11[[/class<b>ified</b>]] plain3 [[/classified eta]]plain4[[/classified]]</p>
    <p>[[/classified gama]]secretTypo[[/classified]] plain5 [[/classified delta]]secret12</p><p>secret13</p>`;
  const wordsIn = async (text) => (await text.innerHTML()).match(/(plain|secret)\w+/g) ?? [];
  const PLAIN = ["plain1", "plain2", "plain3", "plain4", "plain5"];

  test("a passage is barred by access, whatever markup it holds", async () => {
    const [forGM, cleared, barred] = await journal(FILE, gm, archivist, subject);
    const all = FILE.match(/(plain|secret)\w+/g);
    expect(await wordsIn(forGM)).toEqual(all);
    expect(await wordsIn(cleared)).toEqual(all.filter((word) => !/Top|Typo/.test(word)));
    expect(await wordsIn(barred)).toEqual(PLAIN);
    expect(await barred.getByRole("img", { name: "Classified" }).count()).toBeGreaterThan(0);
    expect(await barred.textContent()).not.toMatch(/\[\[|Read as/);
    expect((await forGM.locator(".access-tag").allTextContents()).join()).toBe(
      "Gamma,Gamma,Alpha,Eta,No level “gama”: hidden from all players,Delta",
    );

    await forGM.getByRole("button", { name: "Eta", exact: true }).click();
    await expect.poll(async () => (await forGM.textContent()).match(/(plain|secret)[A-Za-z]*\d*/g)).toEqual(PLAIN);
    await forGM.getByRole("button", { name: "GM", exact: true }).click();
    await expect.poll(() => wordsIn(forGM)).toEqual(all);
  });

  test("an open page and the chat follow a change of access", async () => {
    const passage = "[[/classified gamma]]secretWord[[/classified]]";
    await gm.evaluate((content) => ChatMessage.create({ content }).then(() => {}), passage);
    const [page] = await journal(`<p>${passage}</p>`, subject);
    const chat = subject.locator("#chat");
    await chat.locator(".bars").waitFor();
    expect([await wordsIn(page), await wordsIn(chat)]).toEqual([[], []]);
    const own = (level) => update(gm, tokens.Ada.actor, { [`ownership.${userId("player2")}`]: level });
    await own(3);
    await expect.poll(async () => [await wordsIn(page), await wordsIn(chat)]).toEqual([["secretWord"], ["secretWord"]]);

    // A character who is still assigned, but no longer theirs, clears them for nothing.
    await update(gm, `User.${userId("player2")}`, { character: tokens.Ada.actor.split(".").at(-1) });
    await own(0);
    await expect.poll(async () => [await wordsIn(page), await wordsIn(chat)]).toEqual([[], []]);
  });

  test("a misspelt marker hides its passage from every player, and the GM is told", async () => {
    const text = "<p>plain1 [[/clasified gamma]]secret1[[/clasified]] plain2</p>";
    const [forGM, cleared] = await journal(text, gm, archivist);
    expect(await wordsIn(cleared)).toEqual(["plain1", "plain2"]);
    expect(await forGM.textContent()).toContain("Misspelt marker “/clasified gamma”: hidden from all players");
  });
});
