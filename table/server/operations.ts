import { applyDelta } from "../common/delta.ts";
import { embeddedField, embeddedIn, isWorldName } from "../common/hierarchy.ts";
import { applyChanges, asData, asList, asText, deepClone, equal, isId, type Data } from "../common/objects.ts";
import type { Operation, Outcome } from "../common/protocol.ts";
import { isAllowed, isGM } from "./permissions.ts";
import type { Store, Write } from "./store.ts";

interface Link {
  name: string;
  source: Data;
}

function syntheticActor(store: Store, token: Data): Data | undefined {
  const base = token.actorLink ? undefined : store.get("Actor", token.actorId);
  return base && applyDelta(base, token.delta);
}

/** A working copy of each document from the world's top level down to the parent. */
function findParents(store: Store, uuid: string | null): Link[] {
  const chain: Link[] = [];
  for (const [, name = "", id] of (uuid ?? "").matchAll(/([^.]+)\.([^.]+)/g)) {
    const parent = chain.at(-1);
    let source: Data | undefined;
    if (!parent) source = deepClone(store.get(name, id));
    else if (parent.name === "Token") source = syntheticActor(store, parent.source);
    else source = asList(parent.source[embeddedField(parent.name, name)]).find((child) => child._id === id);
    if (!source) throw new Error(`The parent document ${uuid} does not exist.`);
    chain.push({ name, source });
  }
  return chain;
}

function siblingsOf(store: Store, { documentName, entries }: Operation, parent: Link | undefined): Data[] {
  if (parent?.name === "Token") return asList([syntheticActor(store, parent.source)]);
  if (parent) return asList(parent.source[embeddedField(parent.name, documentName)]);
  if (!isWorldName(documentName)) throw new Error(`A ${documentName} cannot be stored at the top of a world.`);
  return asList(entries.map((entry) => store.get(documentName, entry._id)));
}

/** An unlinked token keeps only what differs from its base actor; an item is copied whole on its first change. */
function nextDelta(store: Store, token: Data, actor: Data, ownChanges: Data[]): Data {
  const base = asData(store.get("Actor", token.actorId));
  const delta = ownChanges.reduce((merged, changes) => asData(applyChanges(merged, changes)), asData(token.delta));
  for (const field of Object.keys(embeddedIn("Actor"))) {
    const [inherited, present] = [asList(base[field]), asList(actor[field])];
    const removed = inherited.filter(({ _id }) => !present.some((entry) => entry._id === _id));
    const own = present.filter((entry) => !inherited.some((original) => equal(original, entry)));
    delta[field] = [...own, ...removed.map(({ _id }) => ({ _id, _tombstone: true }))];
  }
  return delta;
}

function written(operation: Operation, entry: Data, stored: Data | undefined, userId: string): Data {
  const source = asData(applyChanges(stored, entry));
  if (operation.documentName === "ChatMessage") {
    if (stored && source.author !== stored.author) throw new Error("The author of a message cannot be changed.");
    source.author = stored?.author ?? userId;
  }
  if (!stored && !operation.parentUuid && source.ownership) {
    source.ownership = { ...asData(source.ownership), [userId]: 3 };
  }
  const stamp = { ...(!stored && { createdTime: Date.now() }), modifiedTime: Date.now(), lastModifiedBy: userId };
  return { ...source, _stats: { ...asData(source._stats), ...stamp } };
}

/** Works out what an operation does, or throws the reason for refusing it. Nothing is changed here. */
export function plan(store: Store, operation: Operation, userId: string): { outcome: Outcome; writes: Write[] } {
  const { action, documentName, entries } = operation;
  const user = asData(store.get("User", userId));
  const chain = findParents(store, operation.parentUuid);
  const [root, parent] = [chain[0], chain.at(-1)];
  const siblings = new Map(siblingsOf(store, operation, parent).map((source) => [source._id, source]));
  if (parent?.name === "Token" && action !== "update") throw new Error("A token's actor can only be updated.");

  for (const entry of entries) {
    const [stored, label] = [siblings.get(entry._id), `${documentName} "${asText(entry._id)}"`];
    if (!isId(entry._id)) throw new Error(`${label} has no valid _id.`);
    // A GM's new world document replaces one with the same id (core issue 9223).
    const replaces = action === "create" && !parent && isGM(user);
    if (action === "create" && stored && !replaces) throw new Error(`${label} already exists.`);
    if (action !== "create" && !stored) throw new Error(`${label} does not exist.`);
    const holder = parent && parent.name !== "Token" ? (chain[2] ?? root)?.source : stored;
    if (!isAllowed(store, { operation, user, entry, target: stored ?? entry, holder })) {
      throw new Error(`User ${asText(user.name)} lacks permission to ${action} ${label}.`);
    }
    if (action === "delete") siblings.delete(entry._id);
    else siblings.set(entry._id, written(operation, entry, replaces ? undefined : stored, userId));
  }

  const outcome: Outcome = { ...operation, userId, results: asList(entries.map(({ _id }) => siblings.get(_id))) };
  if (!root || !parent) {
    const writes = entries.map(({ _id }) => ({
      name: documentName,
      id: asText(_id),
      source: siblings.get(_id) ?? null,
    }));
    return { outcome, writes };
  }
  const isOwnChange = parent.name === "Token";
  if (!isOwnChange) parent.source[embeddedField(parent.name, documentName)] = [...siblings.values()];
  const token = chain.find((link) => link.name === "Token")?.source;
  if (token) {
    const actor = asData(chain[2]?.source ?? outcome.results.at(-1));
    token.delta = outcome.delta = nextDelta(store, token, actor, isOwnChange ? entries : []);
  }
  return { outcome, writes: [{ name: root.name, id: asText(root.source._id), source: root.source }] };
}
