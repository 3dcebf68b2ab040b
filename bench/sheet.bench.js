import { openTable } from "../test/support/index.js";
import { makeActor, openOn } from "../test/support/sheets.js";
import { inventory, median } from "./support.js";

const [WARM_UP, RUNS, TARGET_MS] = [10, 41, 16];

/** Redraws an open inventory of 40 items after a wound, through to the browser's layout. */
export default async function sheetRedraw() {
  const table = await openTable({ empty: true });
  try {
    const gm = await table.seat("gm", { noCanvas: true });
    const uuid = await makeActor(gm, { items: inventory(40) });
    await openOn(gm, uuid, "Inventory");
    const times = await gm.evaluate(
      async ([id, count]) => {
        const actor = fromUuidSync(id);
        const measured = [];
        for (let run = 0; run < count; run++) {
          actor.updateSource({ "system.body.torso.value": 11 + (run % 9) });
          await new Promise(requestAnimationFrame);
          const start = performance.now();
          await actor.sheet.render();
          actor.sheet.element.getBoundingClientRect();
          measured.push(performance.now() - start);
        }
        return measured;
      },
      [uuid, WARM_UP + RUNS],
    );
    const typical = median(times.slice(WARM_UP));
    const measure = "Redraw of a sheet showing 40 items (median)";
    return [
      {
        measure,
        result: `${typical.toFixed(1)} ms`,
        target: `under ${TARGET_MS} ms`,
        met: typical < TARGET_MS,
        felt: true,
      },
    ];
  } finally {
    await table.close();
  }
}
