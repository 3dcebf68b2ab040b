import { asData, asList, asText, isData, type Data } from "../../../table/common/objects.ts";
import { stableId } from "./ids.ts";
import type { Library } from "./library.ts";
import { COLLECTIONS, type Kind, type Source } from "./sources.ts";

const MEMBERS = ["Actor", "Item", "Scene", "JournalEntry", "RollTable", "Macro"] as const;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** An entry is a key, or `{key, items}` for an actor who carries more here. */
const entriesOf = ({ data }: Source, kind: Kind): Data[] =>
  listOf(data[COLLECTIONS[kind]]).map((entry) => (isData(entry) ? entry : { key: entry }));

export const isMemberOf = (adventure: Source, { kind, key }: Source): boolean =>
  adventure.kind === "Adventure" && entriesOf(adventure, kind).some((entry) => entry.key === key);

/** What is taken from another pack gets an id of its own, so that one adventure never overwrites another's copy. */
export const importedId = (adventure: Source, { id, listed }: Source): string =>
  listed ? stableId(adventure.id, id) : id;

function expandMember(adventure: Source, kind: Kind, { key, items }: Data, library: Library): Data {
  const source = library.sourceOf(kind, asText(key));
  const id = importedId(adventure, source);
  const more = items !== undefined && { items: [...listOf(source.data.items), ...listOf(items)] };
  const member = library.expand({ ...source, data: { ...source.data, _id: id, ...more } });
  if (kind !== "Scene") return member;
  const copyOf = (actorId: unknown) => importedId(adventure, library.withId(asText(actorId)));
  return { ...member, tokens: asList(member.tokens).map((token) => ({ ...token, actorId: copyOf(token.actorId) })) };
}

/** An adventure names its members by key. Each kind goes into one folder, which `folders` describes. */
export function expandAdventure(adventure: Source, library: Library): Data {
  const folder = { name: adventure.data.name, sorting: "m", ...asData(adventure.data.folders ?? {}) };
  const kinds = MEMBERS.filter((kind) => entriesOf(adventure, kind).length > 0);
  const folderId = (kind: Kind) => stableId(adventure.id, kind);
  const members = kinds.map((kind) => [
    COLLECTIONS[kind],
    entriesOf(adventure, kind).map((entry, index) => ({
      ...expandMember(adventure, kind, entry, library),
      folder: folderId(kind),
      sort: index + 1,
    })),
  ]);
  const folders = kinds.map((type) => ({ ...folder, _id: folderId(type), type }));
  return { ...adventure.data, ...Object.fromEntries(members), folders };
}
