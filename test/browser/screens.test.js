import { beforeAll, describe, expect, test } from "vitest";
import { readLanguage } from "../../scripts/build/languages.ts";
import {
  blemishes,
  documentWords,
  pseudoLocale,
  recordCanvasText,
  unisolated,
  untranslated,
} from "../support/audits.js";
import { installAxe, seriousViolations, THEMES } from "../support/axe.js";
import { contrasts } from "../support/contrast.js";
import { crowdedWorld, postItem, renameItems, WORDS } from "../support/crowded-world.js";
import { openTable, ready } from "../support/index.js";
import { clearMap, NOTICES, OVERLAYS } from "../support/map-screens.js";
import { SCREENS } from "../support/screens.js";
import { paintAll, paintMap, show } from "../support/showing.js";

/** The screens with text on artwork, or in disabled controls, both of which axe passes over. Their pixels are measured. */
const PAINTED = /^(character: fight|insane|observed|attack dialog|builder: attributes)/;
/** The extra games' pictures keep their own colours, whatever the theme. */
const STAGE = ".town-stage, .tunnel-drawing";
const LEAST_CONTRAST = 4.5;

const seats = {};
let world;

async function open(name, size) {
  const screen = [...SCREENS, ...OVERLAYS, ...NOTICES].find(([known]) => known === name);
  const page = seats[screen[1]];
  const selector = await show(screen, page, world, size);
  return { page, selector, roots: page.locator(selector) };
}
const onBoth = (act) => Promise.all(Object.values(seats).map(act));
const namesOf = (screens) => screens.map(([name]) => name);

async function faintLines(page, selector) {
  const lines = await contrasts(page, selector);
  expect(lines.length).toBeGreaterThan(1);
  return lines.filter(({ ratio }) => !(ratio >= LEAST_CONTRAST));
}

beforeAll(async () => {
  const table = await openTable({ empty: true });
  [seats.gm, seats.player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  await onBoth((page) => paintMap(page, false).then(() => installAxe(page)));
  world = await crowdedWorld(seats.gm, seats.player);
}, 300_000);

describe("with long names and full inventories, in light and dark", () => {
  test.each(namesOf(SCREENS))("%s fits and can be read, and axe finds nothing serious", async (name) => {
    const screen = await open(name);
    const { page, selector, roots } = screen;
    expect(await roots.count()).toBeGreaterThan(0);
    expect.soft(await roots.evaluateAll(blemishes)).toEqual([]);
    for (const [theme, options] of THEMES) {
      await paintAll(page, theme);
      expect.soft(await seriousViolations(screen, options), theme).toEqual([]);
      if (PAINTED.test(name)) expect.soft(await faintLines(page, selector), theme).toEqual([]);
    }
    if (await page.locator(STAGE).count()) expect.soft(await faintLines(page, STAGE)).toEqual([]);
  });

  test("the cards are of every kind, and all in view", async () => {
    const { page, roots } = await open("cards: gm");
    const titles = await page.locator("#chat .card > header strong").allTextContents();
    const missing = Object.entries(readLanguage("en").TERMINALS.Title).filter(([, title]) => !titles.includes(title));
    // These name requests, which are answered on another's card.
    expect(missing.map(([kind]) => kind)).toEqual(["dodge", "takeHit", "resist"]);
    const rightmost = (all) => Math.max(...all.map((one) => one.getBoundingClientRect().right));
    expect(await roots.evaluateAll(rightmost)).toBeLessThanOrEqual(page.viewportSize().width);
  });

  test("faint text and a spilling name would be caught", async () => {
    const screen = await open("character: fight");
    await paintAll(screen.page, "dark");
    await screen.page.locator(".stamps").evaluate(({ style }) => (style.color = "#555"));
    await screen.page.locator(".threat p").evaluate(({ style }) => (style.whiteSpace = "nowrap"));
    expect((await seriousViolations(screen, { runOnly: ["color-contrast"] })).join()).toContain("color-contrast");
    expect((await screen.roots.evaluateAll(blemishes)).join()).toContain("spills");
  });

  test("text that is faint on one end of a gradient would be caught", async () => {
    const { page } = await open("Terror Town: defeat");
    const paint = ({ style }) =>
      Object.assign(style, { color: "#fff", background: "linear-gradient(90deg, #000 40px, #777 0)" });
    await page.locator(".town-subject p").evaluate(paint);
    // By WCAG's formula, white on #777 is 4.48.
    expect(await faintLines(page, ".town-stage")).toEqual([
      { text: expect.any(String), ratio: expect.closeTo(4.48, 2) },
    ]);
  });
});

describe("on Foundry's smallest screen", () => {
  const ownWindows = SCREENS.filter(
    ([name, , , selector]) => !selector?.startsWith("#") && !/journal|classified|passed/.test(name),
  );
  const redraw = (window) => foundry.applications.instances.get(window.id).render().then(Boolean);

  /** The click is caught before it acts, since no screen may change another. */
  async function expectClickToLand(page, window) {
    const pressed = window.locator(".window-content button:enabled:visible").last();
    await pressed.evaluate((button) => {
      globalThis.landed = false;
      const caught = (event) => {
        event.preventDefault();
        event.stopPropagation();
        globalThis.landed = button.contains(event.target);
      };
      document.addEventListener("click", caught, { capture: true, once: true });
    });
    await pressed.hover();
    await page.mouse.down();
    const redrawn = window.evaluate(redraw);
    await page.waitForTimeout(100);
    await page.mouse.up();
    await redrawn;
    expect(await pressed.evaluate((button) => globalThis.landed && button.isConnected)).toBe(true);
  }

  async function expectFractionRefused(page, window) {
    const input = window.locator("input[inputmode=numeric]:not([data-fractions]):enabled:visible").last();
    if (!(await input.count())) return;
    const before = await input.inputValue();
    await input.fill("2.5");
    await window.evaluate(redraw);
    expect(await input.inputValue()).toBe("2.5");
    await input.blur();
    await page
      .locator("#notifications, output[data-problem]")
      .filter({ hasText: /\w.*: .*2\.5/ })
      .waitFor();
    const isMarked = (await input.getAttribute("aria-invalid")) === "true";
    await expect.poll(() => input.inputValue()).toBe(isMarked ? "2.5" : before);
    await page.evaluate(() => ui.notifications.clear());
  }

  test.each(namesOf(ownWindows))("%s fits, keeps a click through a redraw, and refuses a fraction", async (name) => {
    const { page } = await open(name, { width: 1024, height: 700 });
    const roots = page.locator(".application.terminals");
    expect(await roots.count()).toBeGreaterThan(0);
    expect(await roots.evaluateAll(blemishes)).toEqual([]);
    for (const window of await roots.all()) {
      await window.evaluate(({ id }) => foundry.applications.instances.get(id).bringToFront());
      if (await window.locator(".window-content button:enabled:visible").count()) await expectClickToLand(page, window);
      await expectFractionRefused(page, window);
    }
  });
});

describe("in a pseudo-locale, with right-to-left names", () => {
  let known;

  async function expectTranslated({ roots }) {
    expect(await roots.count()).toBeGreaterThan(0);
    expect.soft(await roots.evaluateAll(untranslated, known), "hard-coded").toEqual([]);
    expect.soft(await roots.evaluateAll(unisolated, known), "not isolated").toEqual([]);
  }

  beforeAll(async () => {
    const oldNames = await seats.gm.evaluate(renameItems, [world.hero.actor, world.foe.actor, world.corpse.actor]);
    const body = pseudoLocale(readLanguage("en"));
    await onBoth(async (page) => {
      await page.route("**/lang/en.json", (route) => route.fulfill({ body, contentType: "application/json" }));
      await page.addInitScript(recordCanvasText);
      await page.reload();
      await paintMap(await ready(page), false);
    });
    await postItem(seats.gm, world.hero);
    const host = await seats.gm.evaluate(() => [navigator.userAgent, game.world.id]);
    // The browser joins lists, in the user's language.
    const joints = [", or ", ", and ", " or ", " and "];
    known = [WORDS, ...oldNames, ...host, ...(await seats.gm.evaluate(documentWords)), ...joints].sort(
      (a, b) => b.length - a.length,
    );
  });

  test.each(namesOf(SCREENS))("%s has no hard-coded word, and no name that reorders its line", async (name) => {
    await expectTranslated(await open(name));
  });

  test("a hard-coded text, label or tooltip would be caught", async () => {
    const { page, roots } = await open("check dialog");
    await page.locator(".roll-dialog [type=submit]").evaluate((button) => {
      button.append(" now");
      button.ariaLabel = "Roll";
      button.dataset.tooltip = "Attack";
    });
    expect(await roots.evaluateAll(untranslated, known)).toEqual(["now", "Roll", "Attack"]);
  });

  test("a gun's rounds stay after its name, and it would be caught if they did not", async () => {
    const { page, roots } = await open("party panel");
    const gun = page.locator(".gun", { hasText: "RPG דבר" });
    const roundsComeLast = (line) => {
      const range = document.createRange();
      range.selectNodeContents(line.firstElementChild);
      return line.querySelector("b").getBoundingClientRect().left >= range.getBoundingClientRect().right;
    };
    expect(await gun.evaluate(roundsComeLast)).toBe(true);
    await gun.locator("bdi").evaluate((name) => void (name.outerHTML = `<span>${name.innerHTML}</span>`));
    expect(await gun.evaluate(roundsComeLast)).toBe(false);
    expect(await roots.evaluateAll(unisolated, known)).toHaveLength(1);
  });

  test.each(namesOf(OVERLAYS))("%s has no hard-coded word, on the map or in its hint", async (name) => {
    await onBoth((page) => paintMap(page, true));
    const { page } = await open(name);
    expect(await page.locator("#notifications").evaluateAll(untranslated, known)).toEqual([]);
    const written = await page.evaluate(() => [...globalThis.canvasText]);
    await clearMap(page, world);
    // The host writes tokens' names and a drag's length, and PIXI measures a font with these letters.
    const isOurs = (text) => !known.includes(text) && !/^(\d+ ft|\|ÉqÅM?)$/.test(text);
    expect(written.filter((text) => isOurs(text) && /[a-z]/i.test(text))).toEqual([]);
    if (name === "map: ranges") expect(written).toEqual(expect.arrayContaining(["1 ×2", "7 −1"]));
  });

  test.each(namesOf(NOTICES))("the notice of %s has no hard-coded word", async (name) => {
    await expectTranslated(await open(name));
  });

  test("nor has what a player sees while no GM is online", async () => {
    const { gm, player } = seats;
    await gm.close();
    await player.waitForFunction(() => !game.users.activeGM);
    const screen = await open("cards: player");
    await player.evaluate(({ actor }) => game.terminals.rest(fromUuidSync(actor)).then(Boolean), world.hero);
    await player.locator("[data-command=takeHit]").dispatchEvent("click");
    const { noGM } = JSON.parse(pseudoLocale(readLanguage("en"))).TERMINALS.Card;
    await expect.poll(() => player.locator("#chat .warning", { hasText: noGM.split("}").at(-1) }).count()).toBe(2);
    await expectTranslated(screen);
    expect(await screen.roots.evaluateAll(blemishes)).toEqual([]);
  });
});
