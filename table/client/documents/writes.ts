import { asData, asText, deepClone, isData, randomID, type Data } from "../../common/objects.ts";
import type { Operation } from "../../common/protocol.ts";
import { plain } from "../../data/fields/containers.ts";
import { expandObject, isEmpty } from "../../data/utils.ts";
import { write } from "../connection.ts";
import { game, worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { ClientDocument } from "./client-document.ts";
import { racing } from "./racing.ts";

export interface WriteOptions extends Data {
  parent?: ClientDocument | null;
}

type DocumentClass = typeof ClientDocument;

function find({ documentName }: DocumentClass, id: unknown, { parent }: WriteOptions): ClientDocument {
  const found = parent ? parent.child(documentName, asText(id)) : worldCollection(documentName)?.get(asText(id));
  if (!found) throw new Error(`${documentName} "${asText(id)}" does not exist.`);
  return found;
}

function begin(action: Operation["action"], given: WriteOptions): WriteOptions {
  if (given.pack ?? given.parent?.pack) throw new Error(`You may not ${action} documents in a locked compendium.`);
  return { action, render: true, modifiedTime: Date.now(), ...given, parent: given.parent ?? null };
}

async function send(kind: DocumentClass, action: Operation["action"], entries: Data[], given: WriteOptions) {
  if (!entries.length) return [];
  const { parent, ...options } = given;
  const { documentName } = kind;
  const documents = await racing({ action, documentName, parentUuid: parent?.uuid ?? null, entries, options }, write);
  return documents.filter((document) => document instanceof kind);
}

// The _pre methods and hooks run on the asking client only, and false cancels (community wiki, api/document).

export async function createDocuments(kind: DocumentClass, list: unknown[], given: WriteOptions) {
  const options = begin("create", given);
  const entries: Data[] = [];
  for (const item of list) {
    const data = expandObject(asData(plain(item)));
    if (!options.keepId) delete data._id;
    const document = new kind(data, { parent: options.parent });
    if ((await document._preCreate(data, options, game.user)) === false) continue;
    if (!Hooks.call(`preCreate${kind.documentName}`, document, data, options, game.user.id)) continue;
    entries.push({ ...document.toObject(), _id: document._id ?? randomID() });
  }
  return send(kind, "create", entries, options);
}

/** With `diff: false`, a value that was asked for is sent even though it is the same here. */
function restate(asked: Data, source: Data, difference: Data): Data {
  const all = { ...difference };
  for (const [key, value] of Object.entries(asked)) {
    const stored = source[key];
    if (isData(value) && isData(stored) && difference[key] !== null) {
      all[key] = restate(value, stored, asData(difference[key]));
    } else if (key in source && !(key in all) && !(`-=${key}` in all)) all[key] = deepClone(stored);
  }
  return all;
}

export async function updateDocuments(kind: DocumentClass, list: Data[], given: WriteOptions) {
  const options = begin("update", { diff: true, recursive: true, ...given });
  const entries: Data[] = [];
  for (const item of list) {
    const document = find(kind, item._id, options);
    const changes = expandObject(item);
    const trial = () => document.updateSource(changes, { dryRun: true, recursive: options.recursive !== false });
    trial();
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${kind.documentName}`, document, changes, options, game.user.id)) continue;
    const difference = options.diff ? trial() : restate(changes, document._source, trial());
    if (!isEmpty(difference)) entries.push({ ...difference, _id: document._id });
  }
  return send(kind, "update", entries, options);
}

export async function deleteDocuments(kind: DocumentClass, ids: string[], given: WriteOptions) {
  const options = begin("delete", given);
  const all = options.parent?.getEmbeddedCollection(kind.documentName) ?? worldCollection(kind.documentName);
  const entries: Data[] = [];
  for (const _id of options.deleteAll ? Array.from(all?.keys() ?? []) : ids) {
    const document = find(kind, _id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${kind.documentName}`, document, options, game.user.id)) entries.push({ _id });
  }
  return send(kind, "delete", entries, options);
}
