import { sum } from "../src/rules/basics.ts";
import { effectsOver, watchEffects } from "../test/support/effects.js";
import { caughtUp, drained, targetToken } from "../test/support/index.js";
import { countersOf, duel, fire, ON_TABLE, withSeats } from "./support.js";

const [ATTACKS, OPENINGS] = [500, 200];
/** Enough to fill the chat log, which from then on drops a message for each that it draws. */
const WARM_UP = 60;

/** Runs in the player's page. Each time, opens the sheet, fires from it by way of the dialog, and closes it. */
async function fireFromSheet({ Ada, Guard, count }) {
  const [actor, target] = [fromUuidSync(Ada.actor), fromUuidSync(Guard.uuid)];
  const [weapon] = actor.items;
  const next = (hook) => new Promise((resolve) => Hooks.once(hook, resolve));
  for (let openings = 0; openings < count; openings++) {
    if (weapon.system.loaded.value === 0) await weapon.update({ "system.loaded.value": weapon.system.loaded.max });
    await actor.sheet.render({ force: true });
    actor.sheet.element.querySelector('[data-action="attack"]').click();
    const dialog = await next("renderRollDialog");
    await dialog.render();
    const [posted, closed] = [next("createChatMessage"), next("closeRollDialog")];
    dialog.element.querySelector("button[type=submit]").click();
    const card = await game.terminals.settled(await posted);
    if (card.system.facts.victims[0]?.token !== target.uuid) throw new Error("An attack from the sheet hit nobody.");
    await closed;
    await actor.sheet.close({ animate: false });
  }
}

/** With no GPU, drawing frames would take most of the time. The stage and the page are still kept up to date. */
async function spareFrames(page) {
  await page.evaluate(() => void (canvas.app.render = () => {}));
  await page.addStyleTag({ content: "body { opacity: 0 } #chat { display: none !important }" });
}

/** How many objects of a class a page holds, whether on the stage or not. Chromium collects garbage first. */
async function liveObjects(session, name) {
  const objectGroup = "census";
  const { result } = await session.send("Runtime.evaluate", { expression: `${name}.prototype`, objectGroup });
  const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId: result.objectId, objectGroup });
  const length = { objectId: objects.objectId, functionDeclaration: "function () { return this.length; }" };
  const { value } = (await session.send("Runtime.callFunctionOn", length)).result;
  await session.send("Runtime.releaseObjectGroup", { objectGroup });
  return value;
}

async function census(page) {
  const { session, read } = await countersOf(page);
  if (!(await page.evaluate(() => globalThis.cues.includes("tracer")))) throw new Error("No effects were drawn.");
  await effectsOver(page);
  await page.evaluate(() => ui.chat.updateMessage(game.messages.contents.at(-1)));
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await session.send("HeapProfiler.collectGarbage");
  return {
    "PIXI objects": (await liveObjects(session, "PIXI.DisplayObject")) + (await liveObjects(session, "PIXI.Texture")),
    listeners: (await read()).JSEventListeners + (await page.evaluate(() => canvas.app.ticker.count)),
    hooks: await page.evaluate(() => Object.values(Hooks.events).flat().length),
  };
}

export default () =>
  withSeats({}, async ({ gm, player }) => {
    const { Ada, Guard } = await duel(gm, player);
    await targetToken(player, "Guard");
    await Promise.all([gm, player].map(spareFrames));
    await Promise.all([gm, player].map(watchEffects));
    const play = async (attacks, openings) => {
      await player.evaluate(fire, { Ada, Guard, count: attacks - openings });
      await player.evaluate(fireFromSheet, { Ada, Guard, count: openings });
      await drained(gm);
      await caughtUp(player);
      return [await census(gm), await census(player)];
    };
    const [before, after] = [await play(WARM_UP, 10), await play(ATTACKS, OPENINGS)];
    return ["listeners", "hooks", "PIXI objects"].map((kind) => ({
      measure: `Live ${kind}, before and after ${ATTACKS} attacks with effects and ${OPENINGS} sheet openings ${ON_TABLE}`,
      result: [before, after].map((seats) => sum(seats.map((counts) => counts[kind]))).join(" and "),
      target: "no growth",
      met: after.every((counts, seat) => counts[kind] > 0 && counts[kind] <= before[seat][kind]),
    }));
  });
