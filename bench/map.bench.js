import { makeScene, openTable } from "../test/support/index.js";
import { viewing } from "../test/support/map.js";
import { countersOf } from "./support.js";

const RUNS = 40;

/** Runs in the page. Overlays paint in a microtask, so no frame is drawn while this goes on. */
async function hoverSniper([uuid, times]) {
  const actor = fromUuidSync(uuid);
  for (let run = 0; run < times; run++) {
    for (const weapon of [null, actor.items.contents[0]]) {
      Hooks.callAll("terminals.weaponHover", actor, weapon);
      // The painting is a microtask.
      await Promise.resolve();
    }
  }
}

function countObjects() {
  const count = (object) => (object.children ?? []).reduce((total, child) => total + count(child), 1);
  const shown = (name) => canvas.stage.getChildByName(`terminals.ranges.${name}`, true).children.length;
  return { all: count(canvas.stage), squares: shown("floor"), chances: shown("air") };
}

async function countRepaints(uuid) {
  const actor = fromUuidSync(uuid);
  let repaints = 0;
  canvas.stage.getChildByName("terminals.ranges.floor", true).clear = () => repaints++;
  for (let frame = 0; frame < 10; frame++) {
    canvas.pan({ x: canvas.stage.pivot.x + 10 });
    Hooks.callAll("terminals.weaponHover", actor, actor.items.contents[0]);
    await new Promise((resolve) => requestAnimationFrame(resolve));
  }
  return repaints;
}

/** The processor time of the page's main thread, which a busy machine does not inflate as it does the clock. */
async function threadTimer(page) {
  const { read } = await countersOf(page);
  return async (work) => {
    const start = (await read()).ThreadTime;
    await work();
    return 1000 * ((await read()).ThreadTime - start);
  };
}

export default async function () {
  const table = await openTable({ empty: true });
  try {
    const [gm, player] = [await table.seat("gm", { noCanvas: true }), await table.seat("player1")];
    const shooter = {
      name: "Ada",
      owner: "player1",
      at: [50, 50],
      items: ["sniper"],
      system: { attributes: { agility: 4 } },
    };
    const enemies = Array.from({ length: 49 }, (_, n) => ({
      name: `Guard ${n}`,
      at: [36 + 4 * (n % 7), 37 + 4 * Math.floor(n / 7)],
    }));
    const scene = await makeScene(gm, { columns: 100, rows: 100, tokenVision: true, tokens: [shooter, ...enemies] });
    await viewing(scene, player);
    const { actor } = scene.tokens.Ada;
    const timed = await threadTimer(player);
    const first = await timed(() => player.evaluate(hoverSniper, [actor, 1]));
    const { all, squares, chances } = await player.evaluate(countObjects);
    const mean = (await timed(() => player.evaluate(hoverSniper, [actor, RUNS]))) / RUNS;
    const growth = (await player.evaluate(countObjects)).all - all;
    const repaints = await player.evaluate(countRepaints, actor);
    return [
      {
        measure: `Painting a Sniper's ${squares} squares and ${chances} chances on a 100×100 scene, mean of ${RUNS}`,
        result: `${mean.toFixed(1)} ms of processor time (${first.toFixed(0)} ms the first time)`,
        target: "under 8 ms",
        met: mean < 8 && squares > 0,
        felt: true,
      },
      {
        measure: "Repaints in 10 frames of panning and hovering",
        result: `${repaints}`,
        target: "0",
        met: repaints === 0,
      },
      { measure: `PIXI objects added by ${RUNS} repaints`, result: `${growth}`, target: "0", met: growth === 0 },
    ];
  } finally {
    await table.close();
  }
}
