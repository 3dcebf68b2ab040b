import type { Data } from "../../common/objects.ts";
import { getProperty } from "../../data/utils.ts";
import { game, worldCollection } from "../game.ts";
import type { ClientDocument } from "./client-document.ts";

export function parseUuid(uuid: string) {
  const all = uuid.split(".");
  const pack = all[0] === "Compendium" ? game.packs.get(all.slice(1, 3).join(".")) : undefined;
  const parts = all[0] === "Compendium" ? all.slice(3) : all;
  const [primaryType = "", primaryId = "", ...embedded] = parts;
  const packed = primaryType === "Folder" ? pack?.folders : pack;
  const collection = all[0] === "Compendium" ? packed : worldCollection(primaryType);
  return { uuid, collection, pack, primaryType, primaryId, embedded, type: parts.at(-2), id: parts.at(-1) };
}

/** A compendium document that has not been loaded yet gives only its index entry (community wiki, api/helpers). */
export function resolveUuid(uuid: string | null | undefined, options: { relative?: ClientDocument } = {}) {
  if (!uuid) return null;
  const { collection, pack, primaryId, embedded } = parseUuid(absolute(uuid, options.relative));
  let document = collection?.get(primaryId);
  const entry: Data | undefined = document || embedded.length ? undefined : pack?.index.get(primaryId);
  for (let i = 0; i < embedded.length; i += 2) document = document?.child(embedded[i] ?? "", embedded[i + 1] ?? "");
  return document ?? entry ?? null;
}

/** It throws for an unlinked token's actor once that token is linked (core issue 13757). */
function resolveOrThrow(uuid: string | null | undefined, options: { relative?: ClientDocument }) {
  const [, token] = /^(Scene\.\w+\.Token\.\w+)\.Actor\./.exec(uuid ?? "") ?? [];
  if (getProperty(resolveUuid(token), "actorLink")) throw new Error(`${token} is linked, and has no actor of its own.`);
  return resolveUuid(uuid, options);
}

/** It refuses what is embedded in a compendium's document, even one that is loaded (core issues 11214 and 13395). */
export function fromUuidSync(
  uuid: string | null | undefined,
  { strict = true, ...options }: { relative?: ClientDocument; strict?: boolean } = {},
) {
  const { pack, embedded } = parseUuid(absolute(uuid ?? "", options.relative));
  if (!pack || !embedded.length) return resolveOrThrow(uuid, options);
  if (strict) throw new Error(`${uuid} is embedded in a compendium's document, and cannot be retrieved synchronously.`);
  return null;
}

function absolute(uuid: string, relative: ClientDocument | undefined): string {
  if (!uuid.startsWith(".") || !relative) return uuid;
  return uuid.lastIndexOf(".") === 0 ? relative.uuid.replace(/\.[^.]+$/, uuid) : relative.uuid + uuid;
}

export async function fromUuid(uuid: string | null | undefined, options: { relative?: ClientDocument } = {}) {
  const { pack, primaryId } = parseUuid(absolute(uuid ?? "", options.relative));
  await pack?.getDocument(primaryId);
  return resolveOrThrow(uuid, options);
}
