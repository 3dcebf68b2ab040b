import { axeOn } from "../support/axe.js";
import { beforeAll, describe, expect, test } from "vitest";
import { readLanguage } from "../../scripts/build/languages.ts";
import { blemishes, documentWords, pseudoLocale, untranslated } from "../support/audits.js";
import { crowdedWorld, postItem, WORDS } from "../support/crowded-world.js";
import { openTable, ready } from "../support/index.js";
import { paintAll, SCREENS, show } from "../support/screens.js";

/** axe passes over any text that lies on a gradient or under a drawing, so a sheet's faint decorations are taken off. */
const PLAIN = `.dossier, .scan { background: none !important; box-shadow: none !important }
  .threatened::after, .figure svg { display: none !important } .attribute { rotate: none !important }`;

const seats = {};
let world;

async function open(screen) {
  const page = seats[screen[1]];
  return { page, selector: await show(screen, page, world) };
}
const named = (wanted) => SCREENS.find(([name]) => name === wanted);
const NAMES = SCREENS.map(([name]) => name);

function violations({ page, selector }, options) {
  const audit = async ([context, settings]) =>
    (await globalThis.axe.run(context, { resultTypes: ["violations"], ...settings })).violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  return page.evaluate(audit, [selector, options]);
}

beforeAll(async () => {
  const table = await openTable({ empty: true });
  seats.gm = await table.seat("gm");
  seats.player = await table.seat("player1");
  world = await crowdedWorld(seats.gm, seats.player);
  // This leaves axe on the page. Sending it again for each screen would double the time.
  for (const page of Object.values(seats)) await axeOn(page).include("#top-bar").analyze();
  for (const page of Object.values(seats)) await page.addStyleTag({ content: PLAIN });
});

describe("with long names and full inventories, in light and dark", () => {
  test.each(NAMES)("%s fits, and axe finds nothing serious", async (name) => {
    const { page, selector } = await open(named(name));
    expect(await page.locator(selector).count()).toBeGreaterThan(0);
    expect.soft(await page.locator(selector).evaluateAll(blemishes)).toEqual([]);
    // A theme changes nothing but colours.
    for (const [theme, options] of [["light"], ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }]]) {
      await paintAll(page, theme);
      expect.soft(await violations({ page, selector }, options), theme).toEqual([]);
    }
  });

  test("faint text and a spilling name would be caught", async () => {
    const { page, selector } = await open(named("character: fight"));
    await paintAll(page, "dark");
    await page.locator(".stamps").evaluate(({ style }) => (style.color = "#555"));
    await page.locator(".threat p").evaluate(({ style }) => (style.whiteSpace = "nowrap"));
    expect((await violations({ page, selector })).join()).toContain("color-contrast");
    expect((await page.locator(selector).evaluateAll(blemishes)).join()).toContain("spills");
  });
});

describe("in a pseudo-locale", () => {
  let known;

  beforeAll(async () => {
    const body = pseudoLocale(readLanguage("en"));
    for (const page of Object.values(seats)) {
      await page.route("**/lang/en.json", (route) => route.fulfill({ body, contentType: "application/json" }));
      await page.reload();
      await ready(page);
    }
    await postItem(seats.gm, world.hero);
    // The browser joins lists, in the user's language.
    known = [WORDS, ...(await seats.gm.evaluate(documentWords)), ", or ", ", and ", " or ", " and "].sort(
      (a, b) => b.length - a.length,
    );
  });

  test.each(NAMES)("%s has no hard-coded word", async (name) => {
    const { page, selector } = await open(named(name));
    expect(await page.locator(selector).evaluateAll(untranslated, known)).toEqual([]);
  });

  test("a hard-coded text, label or tooltip would be caught", async () => {
    const { page, selector } = await open(named("check dialog"));
    await page.locator(".roll-dialog [type=submit]").evaluate((button) => {
      button.append(" now");
      button.ariaLabel = "Roll";
      button.dataset.tooltip = "Attack";
    });
    expect(await page.locator(selector).evaluateAll(untranslated, known)).toEqual(["now", "Roll", "Attack"]);
  });
});
