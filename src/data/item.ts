import { fields, html, text, whole } from "./fields.ts";
import { SCHEMA_VERSION } from "./format.ts";

/** What every item has. `key` is its identity, and survives renaming. */
export function itemSchema() {
  return { schemaVersion: whole(SCHEMA_VERSION), key: text(), description: html(), gmNotes: html() };
}

export const uuids = () => new fields.ArrayField(text());
