import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { embeddedIn, type DocumentName } from "../../../table/common/hierarchy.ts";
import { asList, asText, type Data } from "../../../table/common/objects.ts";
import type { Entry } from "./links.ts";
import { COLLECTIONS } from "./sources.ts";

/** Gives a document and those embedded in it their `_key`s, and notes each in `keys`. */
function keyed(name: DocumentName, document: Data, collection: string, id: string, keys: string[]): Data {
  const _key = `!${collection}!${id}`;
  keys.push(_key);
  const embedded = Object.entries(embeddedIn(name)).map(([field, child]) => [
    field,
    asList(document[field]).map((inner) =>
      keyed(child, inner, `${collection}.${field}`, `${id}.${asText(inner._id)}`, keys),
    ),
  ]);
  return { ...document, ...Object.fromEntries(embedded), _key };
}

async function countRecords(path: string): Promise<number> {
  const database = new ClassicLevel(path);
  const keys = await database.keys().all();
  await database.close();
  return keys.length;
}

/** Has the fvtt CLI write one pack. The CLI skips in silence what it cannot use, so the records are counted. */
export async function compile(entries: readonly Entry[], path: string): Promise<void> {
  const staging = await mkdtemp(join(tmpdir(), "terminals-pack-"));
  const keys: string[] = [];
  try {
    for (const { kind, id, document } of entries) {
      const text = JSON.stringify(keyed(kind, document, COLLECTIONS[kind], id, keys));
      await writeFile(join(staging, `${id}.json`), text);
    }
    await compilePack(staging, path);
  } finally {
    await rm(staging, { recursive: true });
  }
  const packed = await countRecords(path);
  if (packed !== keys.length) throw new Error(`${path} holds ${packed} of its ${keys.length} records.`);
}
