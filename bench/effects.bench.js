import { sum } from "../src/rules/basics.ts";
import { watchEffects } from "../test/support/effects.js";
import { caughtUp, makeScene } from "../test/support/index.js";
import { viewing } from "../test/support/map.js";
import { countersOf, guard, median, ON_TABLE, shooter, withSeats } from "./support.js";

const [FRAMES, RUNS, LIMIT_MS] = [60, 3, 4];

/** Runs in the page. From now on a result waits to be announced, and time moves only by `step`, a frame at once. */
function holdFrames() {
  const [held, { callAll }, { app }] = [[], Hooks, canvas];
  const [render, tick] = [app.render.bind(app), app.ticker.update.bind(app.ticker)];
  let now = performance.now();
  app.render = app.ticker.update = () => {};
  Hooks.callAll = (...call) => (call[0] === "terminals.cardFinished" ? held.push(call) : callAll.apply(Hooks, call));
  globalThis.isHeld = () => held.length > 0;
  globalThis.step = (announces) => {
    performance.now = () => now;
    for (const call of announces ? held.splice(0) : []) callAll.apply(Hooks, call);
    tick((now += 1000 / 60));
    render();
    delete performance.now;
  };
}

async function fireRocket([from, to]) {
  const attacker = fromUuidSync(from);
  const [weapon] = attacker.actor.items;
  await weapon.update({ "system.loaded.value": 1 });
  await game.terminals.attack({ attacker, weapon, target: fromUuidSync(to) });
}

export default () =>
  withSeats({}, async ({ gm, player }) => {
    const crowd = Array.from({ length: 49 }, (_, n) => guard(`Guard ${n}`, [10 + (n % 7), 3 + Math.floor(n / 7)]));
    const made = await makeScene(gm, { tokenVision: true, tokens: [shooter("rpg", [2, 6]), ...crowd] });
    await viewing(made, player);
    await gm.evaluate(() => void (canvas.app.render = () => {}));
    await player.setViewportSize({ width: 1024, height: 700 });
    await watchEffects(player);
    await player.evaluate(holdFrames);

    const { read } = await countersOf(player);
    const timed = async (frames, announces) => {
      const times = [(await read()).ThreadTime];
      for (let frame = 0; frame < frames; frame++) {
        await player.evaluate((flag) => step(flag), announces);
        times.push((await read()).ThreadTime);
      }
      return times.slice(1).map((time, frame) => 1000 * (time - times[frame]));
    };
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      await player.evaluate(fireRocket, [made.tokens.Ada.uuid, made.tokens["Guard 24"].uuid]);
      await player.waitForFunction(() => isHeld());
      await caughtUp(player);
      // The wounds have redrawn the tokens, which is no cost of the effects.
      const usual = median(await timed(15, false));
      runs.push((await timed(FRAMES, true)).map((time) => time - usual));
    }
    const cost = median(runs.map((times) => sum(times) / FRAMES));
    const slowest = median(runs.map((times) => Math.max(...times)));
    const cues = await player.evaluate(() => globalThis.cues);
    const labels = cues.filter((name) => name.startsWith("−")).length;
    return [
      {
        measure: `Drawing a blast and words over ${labels} of 50 tokens, mean of ${FRAMES} frames ${ON_TABLE}`,
        result: `${cost.toFixed(1)} ms of processor time a frame (${slowest.toFixed(1)} ms at most)`,
        target: `under ${LIMIT_MS} ms`,
        met: cost < LIMIT_MS && labels > 40 && cues.includes("ring"),
        felt: true,
      },
    ];
  });
