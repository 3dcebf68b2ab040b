import * as v from "valibot";
import { FIRST_FORMAT } from "../data/format.ts";
import type { SystemKind } from "../data/migrations.ts";
import { feetPerUnit } from "../rules/combat/geometry.ts";

type System = Record<string, unknown>;

/** Brings data from an earlier format to the present one. */
export interface Upgrade {
  format: number;
  /** Returns the whole of it, stamped. */
  system(from: number, kind: SystemKind, type: string, system: System): System;
  /** Returns only what changes. */
  token(from: number, type: string, unit: number, token: object): object;
}

/** Data that is stamped with a format, and is upgraded as one. */
export interface Stored {
  uuid: string;
  /** Where the GM will find it. */
  name: string;
  format: number;
  save(upgrade: Upgrade): Promise<void>;
}

interface Savable {
  update(changes: object, options?: object): Promise<unknown>;
}

/** A token's own data has no schema to stamp it, so the token carries its format in a flag. */
export const TOKEN_FORMAT = "flags.terminals.format";

const AnySystem = v.fallback(v.record(v.string(), v.unknown()), {});
const Delta = v.fallback(
  v.object({ system: AnySystem, items: v.fallback(v.array(v.object({ _id: v.string() })), []) }),
  { system: {}, items: [] },
);

function stampAt(source: object, path: string): number | null {
  const stamp: unknown = foundry.utils.getProperty(source, path);
  return typeof stamp === "number" ? stamp : null;
}

/** Foundry may answer a write that it refuses with nothing, rather than an error. */
async function write(document: Savable, changes: object, diff = false): Promise<void> {
  if (!(await document.update(changes, { diff }))) throw new Error("The update was refused.");
}

type Modelled = Actor.Implementation | Item.Implementation | ChatMessage.Implementation;

/** Core's and modules' own subtypes have no stamp, and are not ours to upgrade. */
function systemOf(document: Modelled, name: string): Stored[] {
  const { uuid, documentName, type } = document;
  const format = type.includes(".") ? null : stampAt(document._source, "system.schemaVersion");
  if (format === null) return [];
  const save: Stored["save"] = (upgrade) => {
    const system = upgrade.system(format, documentName, type, v.parse(AnySystem, document._source.system));
    const prototype = document instanceof Actor && {
      prototypeToken: upgrade.token(format, type, 1, document._source.prototypeToken),
    };
    // Writing all of it also saves what `migrateData` has renamed. A card that was written whole would be announced again.
    return write(document, { system, ...prototype }, documentName === "ChatMessage");
  };
  return [{ uuid, name, format, save }];
}

export const inItem = (item: Item.Implementation, holder = item.parent?.name): Stored[] =>
  systemOf(item, holder ? `${holder}: ${item.name}` : item.name);

export const inMessage = (message: ChatMessage.Implementation): Stored[] => systemOf(message, message.uuid);

/** What an upgrade changes in a token's own fields, with its new stamp. */
export function tokenChanges(token: TokenDocument.Implementation, from: number, upgrade: Upgrade): object {
  const unit = feetPerUnit(token.parent?.grid.units ?? "") ?? 1;
  const changes = upgrade.token(from, token.baseActor?.type ?? "", unit, { ...token._source, delta: null });
  foundry.utils.setProperty(changes, TOKEN_FORMAT, upgrade.format);
  return changes;
}

/** Only what the token holds itself. The rest is its base actor's, and must go on following that. */
export function inToken(token: TokenDocument.Implementation): Stored[] {
  const name = `${token.parent?.name}: ${token.name}`;
  const delta = () => v.parse(Delta, token.actorLink ? null : token._source.delta);
  // Its data cannot be reached until its actor is back.
  if (!token.actorLink && !game.actors.has(token.actorId ?? "")) return [];

  const format = stampAt(token._source, TOKEN_FORMAT) ?? FIRST_FORMAT;
  const save: Stored["save"] = async (upgrade) => {
    // The actor's data takes a stamp of its own, in case the token's write is cut short.
    const own = delta().system;
    const from = Math.max(format, stampAt(own, "schemaVersion") ?? FIRST_FORMAT);
    if (token.actor && from < upgrade.format && Object.keys(own).length > 0)
      await write(token.actor, { system: upgrade.system(from, "Actor", token.actor.type, own) });
    await write(token, tokenChanges(token, format, upgrade));
  };
  const items = delta().items.flatMap(({ _id }) => token.actor?.items.get(_id) ?? []);
  return [{ uuid: token.uuid, name, format, save }, ...items.flatMap((item) => inItem(item, name))];
}

export function inActor(actor: Actor.Implementation): Stored[] {
  if (actor.token) return inToken(actor.token);
  return [...systemOf(actor, actor.name), ...actor.items.contents.flatMap((item) => inItem(item))];
}

export const inScene = (scene: Scene.Implementation): Stored[] => scene.tokens.contents.flatMap(inToken);

export function inWorld(): Stored[] {
  return [
    ...game.actors.contents.flatMap(inActor),
    ...game.items.contents.flatMap((item) => inItem(item)),
    ...game.scenes.contents.flatMap(inScene),
    ...game.messages.contents.flatMap(inMessage),
  ];
}
