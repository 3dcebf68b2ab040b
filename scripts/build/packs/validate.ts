import manifest from "../../../system.json" with { type: "json" };
import { embeddedIn, type DocumentName } from "../../../table/common/hierarchy.ts";
import { asData, asList, asText, isData, type Data } from "../../../table/common/objects.ts";
import { configOf } from "../../../table/data/host.ts";
import { installDataLayer, validateDocument } from "../../../table/data/index.ts";
import { COLLECTIONS, isKind } from "./sources.ts";

// The models read `foundry` as they load, so they are imported after it exists.
installDataLayer(manifest);
const { ACTOR_MODELS, ITEM_MODELS } = await import("../../../src/data/models.ts");
const { PAGE_MODELS } = await import("../../../src/data/terminal.ts");
const { SurvivorModel } = await import("../../../src/modes/terror-town/model.ts");
const { TunnelModel } = await import("../../../src/modes/tunnel/model.ts");
Object.assign(configOf("Actor").dataModels, ACTOR_MODELS, { survivor: SurvivorModel, tunnel: TunnelModel });
Object.assign(configOf("Item").dataModels, ITEM_MODELS);
Object.assign(configOf("JournalEntryPage").dataModels, PAGE_MODELS);

/** Foundry migrates a record by its stamp, and refuses one that is newer than itself. */
const STAMP = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version };

/** The fields of a document that hold other documents. */
export function childrenOf(name: DocumentName): [field: string, name: DocumentName][] {
  if (name !== "Adventure") return Object.entries(embeddedIn(name));
  const kinds = Object.keys(COLLECTIONS).filter(isKind);
  return kinds.filter((kind) => kind !== name).map((kind) => [COLLECTIONS[kind], kind]);
}

/** Each value that was given and did not survive cleaning: a misspelt field, a clamped number. */
function losses(given: unknown, kept: unknown, path: string): string[] {
  if (kept === undefined) return given === undefined ? [] : [`${path} is not a field`];
  if (isData(given) || Array.isArray(given)) {
    return Object.entries(given).flatMap(([key, value]) =>
      losses(value, Reflect.get(Object(kept), key), path ? `${path}.${key}` : key),
    );
  }
  const intended = typeof given === "string" ? given.trim() : given;
  if (given === undefined || intended === kept) return [];
  return [`${path} would change from ${JSON.stringify(given)} to ${JSON.stringify(kept)}`];
}

/** Only `system` is filled in. The defaults of Foundry's own fields are left to Foundry. */
function completed(name: DocumentName, given: Data, kept: Data): Data {
  const document = { ...given };
  if (name === "Actor" || name === "Item" || given.system) {
    if (!configOf(name).dataModels[asText(given.type)]) throw new Error(`"${asText(given.type)}" has no data model.`);
    document.system = kept.system;
  }
  if (kept._stats) document._stats = { ...asData(given._stats), ...STAMP };
  for (const [field, child] of childrenOf(name)) {
    const cleaned = asList(kept[field]);
    document[field] = asList(given[field]).map((entry, index) => completed(child, entry, asData(cleaned[index])));
  }
  return document;
}

/** A document as it is packed. Throws if its data model rejects it or would silently change it. */
export function checked(name: DocumentName, given: Data): Data {
  const kept = validateDocument(name, structuredClone(given));
  const lost = losses(given, kept, "");
  if (lost.length) throw new Error(`${lost.join("; ")}.`);
  return completed(name, given, kept);
}
