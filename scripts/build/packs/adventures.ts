import { asText, type Data } from "../../../table/common/objects.ts";
import type { Library } from "./library.ts";
import { COLLECTIONS, type Source } from "./sources.ts";

const MEMBERS = ["Actor", "Item", "Scene", "JournalEntry", "RollTable", "Macro"] as const;

/** An adventure names its members by key. Each brings its folder along. */
export function expandAdventure({ data }: Source, library: Library): Data {
  const members = MEMBERS.map((kind) => {
    const keys = data[COLLECTIONS[kind]];
    return [COLLECTIONS[kind], Array.isArray(keys) ? keys.map((key) => library.find(kind, asText(key))) : []] as const;
  });
  const used = new Set(members.flatMap(([, documents]) => documents.map(({ folder }) => folder)));
  return { ...data, ...Object.fromEntries(members), folders: library.all("Folder").filter(({ _id }) => used.has(_id)) };
}
