import { writeFile } from "node:fs/promises";
import { Library } from "./build/packs/library.ts";
import { stalePages } from "./build/packs/manual.ts";

for (const { file, text } of await stalePages("docs/rules", new Library())) {
  await writeFile(file, text);
  console.log(`Rewrote the tables in ${file}`);
}
