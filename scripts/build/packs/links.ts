import { existsSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../../system.json" with { type: "json" };
import type { DocumentName } from "../../../table/common/hierarchy.ts";
import { asData, asList, asText, type Data } from "../../../table/common/objects.ts";
import { inFile, uuidOf, type Source } from "./sources.ts";
import { childrenOf } from "./validate.ts";

export type Entry = Source & { document: Data };

const SYSTEM_PATH = `systems/${manifest.id}/`;
const IMAGE_FIELDS = ["img", "src", "thumb"];
const IMAGE_TAG = /<img\b[^>]*\bsrc="([^"]*)"/g;
const CONTENT_LINK = /@UUID\[([^\]#]*)/g;

/** The fields that name another document by its id alone. */
const ID_FIELDS: Record<string, DocumentName> = {
  folder: "Folder",
  actorId: "Actor",
  journal: "JournalEntry",
  entryId: "JournalEntry",
};

/** The UUIDs of what a document holds, each after a prefix. */
function uuidsIn(name: DocumentName, document: Data, prefix: string): string[] {
  return childrenOf(name).flatMap(([field, child]) =>
    asList(document[field]).flatMap((inner) => {
      const uuid = `${prefix}${child}.${asText(inner._id)}`;
      return [uuid, ...uuidsIn(child, inner, `${uuid}.`)];
    }),
  );
}

function* textsIn(value: unknown, field = "", parent: Data = {}): Generator<[string, string, Data]> {
  if (typeof value === "string") yield [field, value, parent];
  else if (typeof value === "object" && value) {
    for (const [key, inner] of Object.entries(value)) yield* textsIn(inner, key, asData(value));
  }
}

const captured = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, group = ""]) => group);

function linksIn(field: string, text: string, parent: Data): string[] {
  if (ID_FIELDS[field]) return [`${ID_FIELDS[field]}.${text}`];
  if (field === "pageId") return [`JournalEntry.${asText(parent.entryId)}.JournalEntryPage.${text}`];
  if (field === "documentUuid" || field === "uuid" || (field === "power" && text) || text.startsWith("Compendium."))
    return [text];
  return captured(text, CONTENT_LINK);
}

function checkEntry({ kind, document }: Entry, known: ReadonlySet<string>, built: string): void {
  if (kind !== "Folder" && kind !== "JournalEntry" && !document.img) throw new Error("it has no image.");
  for (const [field, text, parent] of textsIn(document)) {
    for (const image of IMAGE_FIELDS.includes(field) ? [text] : captured(text, IMAGE_TAG)) {
      const present = image.startsWith(SYSTEM_PATH) && existsSync(join(built, image.slice(SYSTEM_PATH.length)));
      if (!present) throw new Error(`the image "${image}" is missing.`);
    }
    const broken = linksIn(field, text, parent).find((uuid) => !known.has(uuid));
    if (broken !== undefined) throw new Error(`the link to "${broken}" leads nowhere.`);
  }
}

/** Throws unless every link, folder, table result and image resolves. `built` is the system's folder. */
export function checkLinks(entries: readonly Entry[], built: string): void {
  const everywhere = entries.flatMap((entry) => [
    uuidOf(entry),
    ...uuidsIn(entry.kind, entry.document, `${uuidOf(entry)}.`),
  ]);
  for (const entry of entries) {
    const folders = entries.filter(({ kind, pack }) => kind === "Folder" && pack === entry.pack);
    // Only an adventure may link to the world, and only to what it puts there.
    const imported = entry.kind === "Adventure" ? uuidsIn(entry.kind, entry.document, "") : [];
    const known = new Set([...everywhere, ...imported, ...folders.map(({ id }) => `Folder.${id}`)]);
    inFile(entry.file, () => checkEntry(entry, known, built));
  }
}
