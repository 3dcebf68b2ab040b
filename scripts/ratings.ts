import { writeFile } from "node:fs/promises";
import { Library } from "./build/packs/library.ts";
import { staleForecasts } from "./forecast/stale.ts";

for (const { file, text } of await staleForecasts(new Library())) {
  await writeFile(file, text);
  console.log(`Rewrote the forecast in ${file}`);
}
