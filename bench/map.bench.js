import { makeScene, openTable } from "../test/support/index.js";
import { viewing } from "../test/support/map.js";

const RUNS = 41;

/** Runs in the player's page. Overlays paint in a microtask, so one `await` spans all of their script. */
async function measure([uuid, runs]) {
  const actor = fromUuidSync(uuid);
  const hover = async (weapon) => {
    const start = performance.now();
    Hooks.callAll("terminals.weaponHover", actor, weapon);
    await null;
    return performance.now() - start;
  };
  const count = (object) => 1 + (object.children ?? []).reduce((total, child) => total + count(child), 0);
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const [sniper] = actor.items;
  const first = await hover(sniper);
  const objects = count(canvas.stage);
  const times = [];
  for (let run = 0; run < runs; run++) {
    await hover(null);
    times.push(await hover(sniper));
  }
  const [floor, air] = ["floor", "air"].map((name) => canvas.stage.getChildByName(`terminals.ranges.${name}`, true));
  let repaints = 0;
  floor.clear = () => repaints++;
  for (let run = 0; run < 10; run++) {
    canvas.pan({ x: canvas.stage.pivot.x + 10 });
    await hover(sniper);
    await frame();
  }
  const median = times.sort((a, b) => a - b)[runs >> 1];
  return {
    first,
    median,
    repaints,
    growth: count(canvas.stage) - objects,
    squares: floor.children.length,
    chances: air.children.length,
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
    const { first, median, repaints, growth, squares, chances } = await player.evaluate(measure, [
      scene.tokens.Ada.actor,
      RUNS,
    ]);
    return [
      {
        measure: `Painting a Sniper's ${squares} squares and ${chances} chances, 100×100 scene, median of ${RUNS}`,
        result: `${median.toFixed(1)} ms (${first.toFixed(0)} ms the first time on a scene)`,
        target: "under 8 ms",
        met: median < 8 && squares > 0,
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
