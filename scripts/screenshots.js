// `npm run screenshots [-- NAME…]`: plays on the practice table, and saves the manual's pictures in docs/images/.
import { writeFile } from "node:fs/promises";
import { closeWindows, openTable } from "../test/support/index.js";
import { dark, fight } from "./screenshots/fight.js";
import { setStage } from "./screenshots/stage.js";
import { WINDOWS } from "./screenshots/windows.js";

/** Each resolves to a WebP file's bytes. */
const PICTURES = { dark, fight, ...WINDOWS };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PICTURES, name));
if (unknown !== undefined) {
  console.error(`There is no picture "${unknown}". Choose from: ${Object.keys(PICTURES).join(", ")}.`);
  process.exit(2);
}

const table = await openTable();
try {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  for (const name of asked.length > 0 ? asked : Object.keys(PICTURES)) {
    const picture = await PICTURES[name](await setStage(gm, player));
    const errors = table.takeErrors();
    if (errors.length > 0) throw new Error(errors.join("\n"));
    await writeFile(`docs/images/${name}.webp`, picture);
    console.log(`${name}: ${Math.round(picture.length / 1000)} kB`);
    await Promise.all([gm, player].map(closeWindows));
  }
} finally {
  await table.close();
}
