import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { violationsIn } from "../support/axe.js";
import { caughtUp, fixDice, openSheet, openTable, ready, userId } from "../support/index.js";
import { holdNextWrite } from "../support/lag.js";
import { dialog } from "../support/sheets.js";

const STAY = [1, 2];
const TO_DARK = [3, 4, 6];
const MED_KIT = [3, 4, 6, 6, ...STAY];
const KEY = [1, 1, ...STAY];

describe.each([13, 14])("Terror Town on v%i, with no GM online", (generation) => {
  let table, page, sheet, uuid, othersUuid;

  const stored = () => page.evaluate((id) => foundry.utils.fromUuidSync(id).toObject().system, uuid);
  const shows = (selector, text) => expect.poll(() => sheet.locator(selector).textContent()).toMatch(text);

  /** Does something that rolls these dice, and waits until its outcome is on the screen. */
  async function move(action, ...faces) {
    const { revision } = await stored();
    await fixDice(
      page,
      faces.flat().map((face) => [face, 6]),
      { rest: "min" },
    );
    await (typeof action === "string" ? page.keyboard.press(action) : action());
    await sheet.locator(`[data-revision="${revision + 1}"]`).waitFor();
  }

  const expectAccessible = async () => expect(await violationsIn(page, ".town")).toEqual([]);

  beforeAll(async () => {
    table = await openTable({ generation, empty: true });
    const gm = await table.seat("gm", { noCanvas: true });
    const create = (level) =>
      gm.evaluate(async (ownership) => (await Actor.create({ name: "Sam", type: "survivor", ownership })).uuid, {
        [userId("player1")]: level,
      });
    [uuid, othersUuid] = [await create(3), await create(2)];
    await gm.evaluate(() =>
      game.actors.importFromCompendium(game.packs.get("terminals.games"), "terrorTown000000").then(Boolean),
    );
    await gm.close();
    page = await table.seat("player1", { noCanvas: true });
    sheet = await openSheet(page, uuid);
  });

  test("two keys and the portal are a minor victory, reached by fast-forward", async () => {
    await move("n", 3, [4, 4]);
    await shows(".town-bar", /Life 20\/20.*Escape 9/s);
    await move("w", MED_KIT, KEY, KEY, [6, 6, 2], STAY, [6, 6, 1]);
    await shows(".town-subject h3", "Minor victory");
    await shows(".town-story", /The portal stays shut/);
    await shows(".town-story", /Med Kit\..*no wound to use it on/s);
    expect((await stored()).records).toEqual([{ ending: "minor", turns: 5, keys: 2, kills: 0, monster: "" }]);
  });

  test("killing the Mayor is a major victory, and a reload in mid-fight changes nothing", async () => {
    await move("n", 3, [4, 4]);
    await move("w", KEY, [2, 2], TO_DARK, [6, 6]);
    await move("r", [6, 6], [1, 1]);
    const before = await stored();
    await page.reload();
    await ready(page);
    sheet = await openSheet(page, uuid);
    expect(await stored()).toEqual(before);
    expect(await sheet.getByRole("button", { name: "Run" }).isDisabled()).toBe(true);

    await page.keyboard.press("a");
    await shows(".town-advice", /Fight: Magnum × 6.*chance of killing the monster this round is [\d.]+%/);
    await page.keyboard.press("ArrowLeft");
    await shows('[data-command="attack"]', /Magnum × 5/);
    if (generation === 13) await expectAccessible();
    await move("f", [3, 3, 4, 5, 6], [6, 6, 6]);
    await shows(".town-subject h3", "Major victory");
    expect((await stored()).run.weapons).toEqual([{ kind: "magnum", shots: 1 }]);
  });

  test("the odds are exact, a double click is one move, and the last Life lost is defeat", async () => {
    const click = (name) => () => sheet.getByRole("button", { name }).click();
    await move(click("Enter the town again"), 3, [1, 1]);
    await move(click("Skip to the next fight"), [2, 3], TO_DARK, [4, 4]);
    await shows('[data-choice="attack"]', /You kill80\.7%/);
    await shows('[data-choice="flee"]', /Get away20\.1%/);
    const twice = () => sheet.locator('[data-command="attack"]').evaluate((button) => [button.click(), button.click()]);
    await move(twice, [1, 1, 1, 1], 6);
    await shows(".town-bar", /Life 6\/14/);
    await shows('[data-choice="attack"]', /Knife.*You die50%/s);
    await move(click("Fight: Knife"), 6, 4);
    await shows(".town-records", /Runs won: 2 of 3.*Defeat \(Tall Sally\)/s);
  });

  test("an unhittable Mayor is pointed out, and starting over goes on the record", async () => {
    await move("n", 3, [4, 4]);
    await move("w", [4, 4], TO_DARK, [6, 6]);
    await shows(".warning", /City Key, a Magnum or a Rifle/);
    await sheet.getByRole("button", { name: "Start over" }).click();
    await move(() => dialog(page).getByRole("button", { name: "Start over" }).click(), 6, [6, 6]);
    expect((await stored()).records.at(-1)).toMatchObject({ ending: "abandoned", turns: 2 });
  });

  describe("facing Tall Sally with a Shotgun and an Uzi", () => {
    const SHOTGUN = [2, 3];
    const UZI = [4, 6];
    const MISSES = [1, 1, 1, 1];

    /** The key is answered only after any move that was under way. */
    async function settledRun() {
      await caughtUp(page);
      const advisor = sheet.locator("[data-command=advise]");
      const pressed = await advisor.getAttribute("aria-pressed");
      await page.keyboard.press("a");
      await expect.poll(() => advisor.getAttribute("aria-pressed")).not.toBe(pressed);
      return (await stored()).run;
    }

    beforeEach(async () => {
      await page.evaluate((id) => fromUuidSync(id).update({ "system.run": null }).then(Boolean), uuid);
      await move(() => sheet.getByRole("button", { name: "Enter the town" }).click(), 3, [4, 4]);
      await move("w", SHOTGUN, STAY, UZI, TO_DARK, [4, 4]);
      await sheet.locator(".town-weapon", { hasText: "Shotgun" }).click();
      await shows('[data-command="attack"]', /Shotgun × 4/);
    });

    // She deals 1d6+2, and the Uzi is chosen once the Shotgun is spent.
    const AFTER_ONE_ROUND = { life: 17, weapons: [{ kind: "uzi", shots: 12 }] };

    test("a second click that comes after the first has been played does not fire the next weapon", async () => {
      await move(() => sheet.locator('[data-command="attack"]').click(), MISSES, 1);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
      expect(await settledRun()).toMatchObject(AFTER_ONE_ROUND);
    });

    test("nor does Enter, held down", async () => {
      await sheet.locator('[data-command="attack"]').focus();
      await move(() => page.keyboard.down("Enter"), MISSES, 1);
      await page.keyboard.down("Enter");
      await page.keyboard.up("Enter");
      expect(await settledRun()).toMatchObject(AFTER_ONE_ROUND);
    });

    test("quick clicks on Run each count, until there is nothing to run from", async () => {
      // Escape 9 against Chase 9: two standoffs, and then away.
      const STANDOFF = [1, 1, 1, 1];
      const faces = [STANDOFF, STANDOFF, [1, 1, 6, 6], STAY].flat();
      const { revision } = await stored();
      await fixDice(
        page,
        faces.map((face) => [face, 6]),
        { rest: "min" },
      );
      await sheet.locator('[data-command="flee"]').evaluate((button) => {
        for (const detail of [1, 2, 3, 4]) button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
      });
      await sheet.locator(`[data-revision="${revision + 3}"]`).waitFor();
      await caughtUp(page);
      expect(await stored()).toMatchObject({ revision: revision + 3, run: { fight: null, life: 20 } });
      expect(await page.locator("#notifications").textContent()).toBe("");
    });

    test("the window closes by its × in the middle of a move, which still counts", async () => {
      const write = await holdNextWrite(page);
      await fixDice(
        page,
        [...MISSES, 1].map((face) => [face, 6]),
      );
      await sheet.locator('[data-command="attack"]').click();
      await write.held();
      await sheet.locator("[data-action=close]").click();
      await sheet.waitFor({ state: "detached" });
      await write.release();
      await caughtUp(page);
      sheet = await openSheet(page, uuid);
      expect(await settledRun()).toMatchObject(AFTER_ONE_ROUND);
    });

    test("quick clicks count down the shots", async () => {
      await sheet.getByRole("button", { name: "Fewer" }).click();
      await shows('[data-command="attack"]', /Shotgun × 3/);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
      await shows('[data-command="attack"]', /Shotgun × 2/);
    });

    test("the question of starting over stays on top, and the keys work after Cancel or a click on the title", async () => {
      await sheet.getByRole("button", { name: "Start over" }).click();
      await dialog(page).waitFor();
      const { x, y } = await sheet.locator(".town-bar").boundingBox();
      await page.mouse.click(x + 5, y + 5);
      await dialog(page).getByRole("button", { name: "Cancel" }).click();
      await expect.poll(() => sheet.evaluate((window) => window.contains(document.activeElement))).toBe(true);
      await sheet.locator(".window-title").click();
      await move("f", MISSES, 1);
      expect((await stored()).run).toMatchObject(AFTER_ONE_ROUND);
    });

    test("of two tabs' moves that cross, the later stands whole", async () => {
      const other = await table.seat("player1", { noCanvas: true });
      const otherSheet = await openSheet(other, uuid);
      const write = await holdNextWrite(other);
      await fixDice(
        other,
        [6, 6, 1, 1].map((face) => [face, 6]),
      );
      await otherSheet.getByRole("button", { name: "Run" }).click();
      await write.held();
      await move("r", [1, 1], [6, 6], STAY);
      await write.release();
      await expect
        .poll(async () => (await stored()).run.fight)
        .toEqual({ monster: "tallSally", life: 14, cornered: true });
      await other.close();
    });
  });

  test("any player may play the game that a GM imported from its pack", async () => {
    expect(await page.evaluate(() => game.actors.getName("Terror Town").isOwner)).toBe(true);
  });

  test("an observer cannot play", async () => {
    const watched = await openSheet(page, othersUuid);
    expect(await watched.getByRole("button", { name: "Enter the town" }).isDisabled()).toBe(true);
  });
});
