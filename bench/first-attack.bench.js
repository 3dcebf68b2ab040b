import { statSync } from "node:fs";
import { filesIn } from "../scripts/build/files.ts";
import { sum } from "../src/rules/basics.ts";
import { caughtUp, clickAttack, targetToken } from "../test/support/index.js";
import { duel, isWounded, ON_TABLE, withSeats } from "./support.js";

const [SCRIPT_KB, STYLE_KB, ROUND_TRIPS] = [350, 70, 4];
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** Runs in a page: the size of each of the system's files that it has fetched, by path. */
function fetched() {
  const entries = performance.getEntriesByType("resource");
  if (entries.length >= 250) throw new Error("The browser's list of fetched files is full, and may lack some.");
  const files = entries.map(({ name, decodedBodySize }) => [new URL(name).pathname, decodedBodySize]);
  return files.filter(([path]) => path.startsWith("/systems/terminals/"));
}

/** Runs in a page. From now on its writes wait in `held`, except those of `caughtUp`. */
function holdWrites() {
  const held = (globalThis.held = []);
  // oxlint-disable-next-line typescript/unbound-method -- it is called on a socket below
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).operation?.documentName === "User") send.call(this, text);
    else held.push(() => send.call(this, text));
  };
  globalThis.stopHolding = () => {
    WebSocket.prototype.send = send;
    for (const write of held) write();
  };
}

/** Lets the held writes go in rounds, until the player sees the wound. A write that waits for another needs a later round. */
async function roundsToWound(pages, player, victim) {
  let rounds = 0;
  const deadline = Date.now() + 60_000;
  while (!(await player.evaluate(isWounded, victim))) {
    if (Date.now() > deadline) throw new Error("The attack made no wound.");
    const held = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.held.length)));
    if (sum(held) === 0) continue;
    // No answer may arrive between the two releases, or the write that it leads to would join this round.
    await Promise.all(pages.map((page) => page.evaluate(() => void (globalThis.due = globalThis.held.splice(0)))));
    await Promise.all(pages.map((page) => page.evaluate(() => globalThis.due.forEach((write) => write()))));
    rounds++;
    // Once for the server to have stored them all, and once for every page to have been told.
    await caughtUp(...pages);
    await caughtUp(...pages);
  }
  return rounds;
}

function sizeRows(seats) {
  const ofType = (files, type) => files.filter(([path]) => path.endsWith(type));
  const bytes = (files) => sum(files.map(([, size]) => size));
  const [scripts] = seats.map((files) => ofType(files, ".js")).sort((a, b) => bytes(b) - bytes(a));
  const built = filesIn("dist").map((path) => [path, statSync(path).size]);
  const [styles, core] = [".css", "/terminals.css"].map((type) => bytes(ofType(seats[0], type)));
  return [
    {
      measure: `JavaScript fetched from start through a first attack, minified ${ON_TABLE}`,
      result: `${kB(bytes(scripts))} in ${scripts.length} files (${kB(bytes(ofType(built, ".js")))} in all)`,
      target: `at most ${SCRIPT_KB} kB`,
      met: bytes(scripts) > 0 && bytes(scripts) <= SCRIPT_KB * 1000,
      felt: true,
    },
    {
      measure: "CSS, minified, without fonts and the two other games",
      result: `${kB(core)} (${kB(styles)} with the games)`,
      target: `at most ${STYLE_KB} kB`,
      met: core > 0 && core <= STYLE_KB * 1000,
    },
  ];
}

/** A player targets an NPC, opens their sheet, and clicks Attack and Fire. */
export default () =>
  withSeats({}, async ({ gm, player }) => {
    const pages = [gm, player];
    const { Ada, Guard } = await duel(gm, player);
    await targetToken(player, "Guard");
    const dialog = await clickAttack(player, Ada.actor, "Revolver");
    await dialog.locator(".odds").waitFor();
    await Promise.all(pages.map((page) => page.evaluate(holdWrites)));
    await dialog.getByRole("button", { name: "Fire" }).click();
    const rounds = await roundsToWound(pages, player, Guard.actor);

    await Promise.all(pages.map((page) => page.evaluate(() => globalThis.stopHolding())));
    const applied = '#chat .card[data-state="applied"] .victim';
    await Promise.all(pages.map((page) => page.locator(applied).waitFor({ state: "attached" })));
    return [
      ...sizeRows(await Promise.all(pages.map((page) => page.evaluate(fetched)))),
      {
        measure: `Sequential round trips from the click to an NPC's wound ${ON_TABLE}`,
        result: `${rounds}`,
        target: `at most ${ROUND_TRIPS}`,
        met: rounds <= ROUND_TRIPS,
        felt: true,
      },
    ];
  });
