import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { embeddedIn, isWorldName, WORLD_COLLECTIONS } from "../common/hierarchy.ts";
import { asData, asList, asText, type Data } from "../common/objects.ts";
import type { Manifest, PackMetadata } from "../common/protocol.ts";
import { readCopy } from "./level-copy.ts";

export interface Pack {
  metadata: PackMetadata;
  documents: Data[];
  folders: Data[];
}

export interface SystemPackage {
  manifest: Manifest;
  packs: Pack[];
}

/** The fvtt CLI stores an embedded document under its own key, and only its id in the parent. */
function assemble(records: Map<string, Data>, name: string, level: string, id: string): Data {
  const source = { ...asData(records.get(`!${level}!${id}`)) };
  for (const [field, child] of Object.entries(embeddedIn(name))) {
    const ids: unknown = source[field];
    if (!Array.isArray(ids)) continue;
    source[field] = ids.map((childId) => assemble(records, child, `${level}.${field}`, `${id}.${asText(childId)}`));
  }
  return source;
}

async function readPack(folder: string, metadata: PackMetadata): Promise<Pack> {
  const records = await readCopy(folder);
  const list = (name: string, level: string) =>
    [...records.keys()]
      .filter((key) => key.startsWith(`!${level}!`))
      .map((key) => assemble(records, name, level, key.slice(level.length + 2)));
  const level = isWorldName(metadata.type) ? WORLD_COLLECTIONS[metadata.type] : "adventures";
  const documents = list(metadata.type, level);
  // Foundry's server has no user to fill in, and rejects the record (xdy-pf2e-workbench issue 1628).
  const macros = metadata.type === "Macro" ? documents : documents.flatMap((adventure) => asList(adventure.macros));
  const orphan = macros.find(({ author }) => !author);
  if (orphan) throw new Error(`The macro "${asText(orphan.name)}" in the pack ${metadata.name} has no author.`);
  return { metadata, documents, folders: list("Folder", "folders") };
}

export async function readPackage(folder: string): Promise<SystemPackage> {
  const locate = (path: string) => {
    if (existsSync(join(folder, path))) return join(folder, path);
    throw new Error(`The system in ${folder} has no ${path}. Build it with "npm run build".`);
  };
  const manifest: Manifest = JSON.parse(await readFile(locate("system.json"), "utf8"));
  const styles = manifest.styles?.map((style) => (typeof style === "string" ? style : style.src)) ?? [];
  // Foundry refuses a package whose manifest lists a missing file (core issue 7679).
  [...(manifest.esmodules ?? []), ...styles, ...(manifest.languages ?? []).map(({ path }) => path)].forEach(locate);
  const packs = (manifest.packs ?? []).map((pack) => readPack(locate(pack.path ?? `packs/${pack.name}`), pack));
  return { manifest, packs: await Promise.all(packs) };
}
