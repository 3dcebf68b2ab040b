import * as v from "valibot";
import { FIRST_FORMAT } from "../data/format.ts";
import type { Migration } from "../data/migrations.ts";

type System = Record<string, unknown>;

/** Data that is stamped with a format, and is upgraded as one. */
export interface Stored {
  uuid: string;
  /** Where the GM will find it. */
  name: string;
  format: number;
  save(upgrade: (kind: keyof Migration, type: string, system: System) => System): Promise<void>;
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
    const system = upgrade(documentName, type, v.parse(AnySystem, document._source.system));
    // Writing all of it also saves what `migrateData` has renamed. A card that was written whole would be announced again.
    return write(document, { system }, documentName === "ChatMessage");
  };
  return [{ uuid, name, format, save }];
}

export const inItem = (item: Item.Implementation, holder = item.parent?.name): Stored[] =>
  systemOf(item, holder ? `${holder}: ${item.name}` : item.name);

export const inMessage = (message: ChatMessage.Implementation): Stored[] => systemOf(message, message.uuid);

/** Only what the token holds itself. The rest is its base actor's, and must go on following that. */
export function inToken(token: TokenDocument.Implementation): Stored[] {
  const name = `${token.parent?.name}: ${token.name}`;
  const delta = () => v.parse(Delta, token.actorLink ? null : token._source.delta);
  // Its data cannot be reached until its actor is back.
  if (!token.actorLink && !game.actors.has(token.actorId ?? "")) return [];

  const flagged = stampAt(token._source, TOKEN_FORMAT) ?? FIRST_FORMAT;
  const format = Math.max(flagged, stampAt(delta().system, "schemaVersion") ?? FIRST_FORMAT);
  const save: Stored["save"] = async (upgrade) => {
    const own = delta().system;
    const system = upgrade("Actor", token.actor?.type ?? "", own);
    if (token.actor && Object.keys(own).length > 0) await write(token.actor, { system });
    else await write(token, { [TOKEN_FORMAT]: system.schemaVersion });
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
