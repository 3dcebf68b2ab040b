import { join } from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { compile } from "./packs/compile.ts";
import { Library } from "./packs/library.ts";
import { checkLinks, type Entry } from "./packs/links.ts";
import { inFile } from "./packs/sources.ts";
import { checked } from "./packs/validate.ts";
import { writeWeapons } from "./packs/weapons.ts";

/** Every document that the packs will hold, once nothing is wrong with any. Images are looked for in `built`. */
export function checkedEntries(library: Library, built: string): Entry[] {
  const entries = library.sources.flatMap((source) => {
    const expanded = library.expand(source);
    const document = inFile(source.file, () => checked(source.kind, expanded));
    return source.listed ? [{ ...source, document }] : [];
  });
  checkLinks(entries, built);
  return entries;
}

/** Compiles packs/ into dist/packs/. It runs after the system's build, which emits the images. */
export async function buildPacks(): Promise<void> {
  const entries = checkedEntries(new Library(), "dist");
  for (const { name, path } of manifest.packs) {
    const own = entries.filter(({ pack }) => pack === name);
    if (!own.length) throw new Error(`The ${name} pack is empty.`);
    await compile(own, join("dist", path));
  }
  await writeWeapons(entries);
}
