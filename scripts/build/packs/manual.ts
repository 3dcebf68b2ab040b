import { readFile } from "node:fs/promises";
import { format, resolveConfig } from "prettier";
import { filesIn } from "../files.ts";
import type { Library } from "./library.ts";
import { withFreshTables } from "./rules-tables.ts";
import { inFile } from "./sources.ts";

/** The pages in a folder whose tables no longer match the packs, each with the text that it should have. */
export async function stalePages(folder: string, library: Library): Promise<{ file: string; text: string }[]> {
  const stale = [];
  for (const file of filesIn(folder).filter((name) => name.endsWith(".md"))) {
    const tidy = async (text: string) => format(text, { ...(await resolveConfig(file)), filepath: file });
    const written = await readFile(file, "utf8");
    const text = await tidy(inFile(file, () => withFreshTables(written, file, library)));
    if (text !== (await tidy(written))) stale.push({ file, text });
  }
  return stale;
}
