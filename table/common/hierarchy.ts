/** Each kind of world document, and the name of its collection. */
export const WORLD_COLLECTIONS = {
  User: "users",
  Setting: "settings",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  RollTable: "tables",
  Macro: "macros",
  ChatMessage: "messages",
} as const;

export type WorldName = keyof typeof WORLD_COLLECTIONS;
type EmbeddedName = "ActiveEffect" | "Token" | "Wall" | "AmbientLight" | "Note" | "Combatant";
export type DocumentName = WorldName | EmbeddedName | "JournalEntryPage" | "TableResult" | "Adventure";

/** For each parent, the fields that hold embedded documents. */
const EMBEDDED: Partial<Record<string, Record<string, DocumentName>>> = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  Scene: { tokens: "Token", walls: "Wall", lights: "AmbientLight", notes: "Note" },
  Combat: { combatants: "Combatant" },
  JournalEntry: { pages: "JournalEntryPage" },
  RollTable: { results: "TableResult" },
};

export const ADVENTURE_CONTENT = ["Folder", "Actor", "Item", "Scene", "JournalEntry", "RollTable", "Macro"] as const;

export const isWorldName = (name: string): name is WorldName => Object.hasOwn(WORLD_COLLECTIONS, name);
export const embeddedIn = (parent: string): Record<string, DocumentName> => EMBEDDED[parent] ?? {};

/** The field of `parent` that holds a kind of document, given by its name or by the field itself. */
export function embeddedField(parent: string, child: string): string {
  const found = Object.entries(embeddedIn(parent)).find((names) => names.includes(child));
  if (!found) throw new Error(`${child} is not a kind of document that is embedded in ${parent}.`);
  return found[0];
}
