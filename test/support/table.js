import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../../cli/paths.ts";
import { SEATS } from "../../table/common/protocol.ts";
import { startTable } from "../../table/server/index.ts";
import { openBrowser } from "./browser.js";
import { delayLoading, delayMessages, lagOf } from "./lag.js";
import { stopPainting } from "./painting.js";

/** Benchmarks and screenshots need all that a user would see. */
const PAINTS = !process.env.VITEST;

const open = new Set();
const errors = [];

/** Every console error, uncaught error and deprecation warning since the last call, from any seat. */
export const takeAllErrors = () => errors.splice(0);
export const closeTables = () => Promise.all([...open].map((table) => table.close()));

function collectErrors(page, seat) {
  page.on("pageerror", (error) => errors.push(`${seat}: ${error.stack || error.message}`));
  page.on("console", (message) => {
    const [text, { url }] = [message.text(), message.location()];
    if (message.type() !== "error" && !text.startsWith("Deprecated")) return;
    errors.push(`${seat}: ${text}${text.startsWith("Failed to load") ? ` ${url}` : ""}`);
  });
}

/** Waits until a seat has loaded, as after `page.reload()`, and fails at once if it cannot. */
export async function ready(page) {
  const failure = "#notifications .error";
  const hasEnded = (selector) => globalThis.game?.ready || document.querySelector(selector);
  await page.waitForFunction(hasEnded, failure, { polling: 25, timeout: 90_000 });
  if (await page.evaluate(() => globalThis.game?.ready)) return page;
  throw new Error(`The seat did not load: ${await page.locator(failure).first().textContent()}\n${errors.join("\n")}`);
}

/** Each seat has a window of its own: a tab behind another paints once a second, and a click waits for two frames. */
async function openWindow(browser) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  // tsx wraps named functions in this helper, and page.evaluate carries the wrapping into the page.
  await context.addInitScript("globalThis.__name = (fn) => fn;");
  if (!PAINTS) await stopPainting(context);
  return context;
}

/** Runs a module's script when Foundry would: after the system's, and before `init`. */
const addModule = (page, script) =>
  page.route("**/systems/terminals/terminals.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n;{\n${script}\n}` });
  });

/** Starts a practice table on the built system. docs/practice-table.md describes the options. */
export async function openTable({ generation = 13, empty = false, data, system = packagePath("dist") } = {}) {
  const folder = data ?? (await mkdtemp(join(tmpdir(), "terminals-world-")));
  const server = await startTable({ system, client: packagePath("build/table"), data: folder, generation, empty });
  const browser = await openBrowser({ paints: PAINTS });
  const windows = {};

  const table = {
    url: server.url,
    takeErrors: takeAllErrors,
    async seat(name, { delay = lagOf(name), noCanvas, module } = {}) {
      const page = await (await (windows[name] ??= openWindow(browser))).newPage();
      collectErrors(page, name);
      if (delay) await delayMessages(page, delay);
      if (lagOf(name)) await delayLoading(page, lagOf(name));
      if (noCanvas)
        await page.addInitScript((key) => localStorage.setItem(key, "true"), `${SEATS[name]._id}.core.noCanvas`);
      if (module) await addModule(page, module);
      await page.goto(`${server.url}?seat=${name}`);
      return ready(page);
    },
    async close() {
      if (!open.delete(table)) return;
      await browser.close();
      await server.close();
      if (!data) await rm(folder, { recursive: true, force: true });
    },
  };
  open.add(table);
  return table;
}
