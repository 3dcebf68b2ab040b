import { dirname, relative } from "node:path";
import type { Library } from "./library.ts";
import { EQUIPMENT_TABLES } from "./tables/equipment.ts";
import { GAME_TABLES } from "./tables/game.ts";
import { shelfOf, type Shelf, type Table } from "./tables/shelf.ts";
import { TOWN_TABLES } from "./tables/town.ts";

const TABLES: Record<string, (shelf: Shelf) => Table> = { ...EQUIPMENT_TABLES, ...GAME_TABLES, ...TOWN_TABLES };
const MARKED_TABLE = /<!-- table:(\S+) -->[\s\S]*?<!-- \/table -->/g;

function markdownOf([head = [], ...rows]: Table): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Rewrites what stands between each `<!-- table:NAME -->` and `<!-- /table -->` in the text of a file. */
export function withFreshTables(markdown: string, file: string, library: Library): string {
  return markdown.replace(MARKED_TABLE, (_, name: string) => {
    const table = TABLES[name];
    if (!table) throw new Error(`there is no table "${name}". There are: ${Object.keys(TABLES).join(", ")}.`);
    const shelf = shelfOf(library, (path) => relative(dirname(file), path).replaceAll("\\", "/"));
    return `<!-- table:${name} -->\n\n${markdownOf(table(shelf))}\n\n<!-- /table -->`;
  });
}
