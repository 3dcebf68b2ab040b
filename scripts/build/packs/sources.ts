import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import manifest from "../../../system.json" with { type: "json" };
import type { DocumentName } from "../../../table/common/hierarchy.ts";
import { asData, asText, isData, isId, messageOf, type Data } from "../../../table/common/objects.ts";
import { filesIn } from "../files.ts";

/** The word that each kind of document has in a LevelDB `_key`. */
export const COLLECTIONS = {
  Actor: "actors",
  Adventure: "adventures",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  Scene: "scenes",
} as const satisfies Partial<Record<DocumentName, string>>;
export type Kind = keyof typeof COLLECTIONS;

/** One YAML file. */
export interface Source {
  file: string;
  pack: string;
  kind: Kind;
  id: string;
  /** The file's name, by which other sources refer to it. For an item it is also `system.key`. */
  key: string;
  /** False for a document that exists only inside an adventure. */
  listed: boolean;
  data: Data;
}

export type Find = (kind: Kind, key: string, type?: string) => Data;

export const isKind = (name: string): name is Kind => name in COLLECTIONS;

export const uuidOf = ({ pack, kind, id }: Source): string => `Compendium.${manifest.id}.${pack}.${kind}.${id}`;

/** Puts the file's name before any error. */
export function inFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error });
  }
}

function readSource(file: string, pack: { name: string; type: string }): Source {
  const parsed: unknown = parse(readFileSync(file, "utf8"));
  if (!isData(parsed)) throw new Error("this is not a document.");
  const { _key, ...data } = parsed;
  const id = data._id;
  if (!isId(id)) throw new Error(`the _id "${asText(id)}" is not 16 letters and digits.`);
  if (!_key) throw new Error("the _key is missing.");

  const kinds = Object.keys(COLLECTIONS).filter(isKind);
  const kind = kinds.find((name) => _key === `!${COLLECTIONS[name]}!${id}`);
  if (!kind) throw new Error(`the _key "${asText(_key)}" is not "!<collection>!${id}".`);
  const listed = pack.type === (kind === "Folder" ? data.type : kind);
  if (!listed && pack.type !== "Adventure") throw new Error(`the ${pack.name} pack holds only ${pack.type} documents.`);

  const key = basename(file, ".yaml");
  if (kind === "Item" && asData(data.system).key !== key)
    throw new Error(`system.key must be "${key}", as the file is.`);
  return { file, pack: pack.name, kind, id, key, listed, data };
}

/** Every source of every pack in the manifest, as it is written. */
export function readSources(folder: string): Source[] {
  const seen = new Map<string, string>();
  const files = filesIn(folder).filter((file) => !file.endsWith(".md") && !basename(file).startsWith("."));
  return files.map((file) =>
    inFile(file, () => {
      const pack = manifest.packs.find(({ name }) => file.startsWith(join(folder, name, "/")));
      if (!pack) throw new Error("system.json lists no pack for this folder.");
      if (!file.endsWith(".yaml")) throw new Error("a source's name must end in .yaml.");
      const source = readSource(file, pack);
      const twin = seen.get(source.id);
      if (twin) throw new Error(`the _id "${source.id}" is also that of ${twin}.`);
      seen.set(source.id, file);
      return source;
    }),
  );
}
