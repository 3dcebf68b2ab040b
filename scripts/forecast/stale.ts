import { readFile } from "node:fs/promises";
import { format, resolveConfig } from "prettier";
import { stringify } from "yaml";
import { asData } from "../../table/common/objects.ts";
import type { Library } from "../build/packs/library.ts";
import { lineOf } from "./cast.ts";
import { encounterTable } from "./encounters.ts";
import { ratedNotes } from "./ratings.ts";

const GUIDE_PAGE = "packs/adventures/the-night-count/guide/the-odds.md";
const MARKED_TABLE = /(?<=<!-- forecast -->)[\s\S]*(?=<!-- \/forecast -->)/;
const NOTES = /^  gmNotes:.*\n(?: {4}.*\n)*/m;

const tidy = async (text: string, file: string) => format(text, { ...(await resolveConfig(file)), filepath: file });

/** Only these lines are touched, so that the rest of a source keeps its author's layout. */
function withNotes(source: string, gmNotes: string): string {
  const block = stringify(
    { system: { gmNotes } },
    { blockQuote: "folded", defaultStringType: "BLOCK_FOLDED", defaultKeyType: "PLAIN", lineWidth: 116 },
  );
  const notes = block.replace("system:\n", "");
  return source.replace(NOTES, "").replace(/^  biography:/m, (next) => notes + next);
}

/** The sources whose ratings or odds the forecast no longer bears out, each with the text that it should have. */
export async function staleForecasts(library: Library): Promise<{ file: string; text: string }[]> {
  const read = async (file: string) => (await readFile(file, "utf8")).replaceAll("\r\n", "\n");
  const party = lineOf(library.all("Actor", "character"), "party");
  const stale = [];
  for (const source of library.sources.filter(({ kind, data }) => kind === "Actor" && data.type === "npc")) {
    const { file, data } = source;
    const notes = ratedNotes(library.expand(source), party);
    if (asData(data.system).gmNotes !== notes) stale.push({ file, text: withNotes(await read(file), notes) });
  }
  const page = await read(GUIDE_PAGE);
  const text = await tidy(page.replace(MARKED_TABLE, `\n\n${encounterTable(library)}\n\n`), GUIDE_PAGE);
  return text === page ? stale : [...stale, { file: GUIDE_PAGE, text }];
}
