// A role or an ability names what it grants by UUID. Those of this world travel in its exported file.
import { itemAt } from "../data/catalogue.ts";
import { isItem } from "../data/guards.ts";
import { documentAt } from "../data/lookup.ts";

/** The UUIDs of all that an item can grant. */
export function grantedBy(item: unknown): string[] {
  if (isItem(item, "role")) return item.system.grants.flatMap(({ options }) => options);
  return isItem(item, "ability") ? [...item.system.grants] : [];
}

const keyOf = (item: Item.Implementation): string => `${item.type} ${String(Object(item.system).key)}`;
const roleOf = (item: Item.Implementation): string => item.getFlag("terminals", "grantedBy") ?? "";

/** What its bearer holds that came with an ability, and with no other. */
export async function cameWith(ability: Item.Implementation): Promise<Item.Implementation[]> {
  const others = ability.parent?.items.filter(({ id }) => id !== ability.id) ?? [];
  const shared = others.filter(({ type }) => type === "ability").flatMap(grantedBy);
  const own = ability.type === "ability" ? grantedBy(ability).filter((uuid) => !shared.includes(uuid)) : [];
  const held = (given: Item.Implementation) =>
    others.find((item) => keyOf(item) === keyOf(given) && roleOf(item) === roleOf(ability));
  return [...new Set((await Promise.all(own.map(itemAt))).flatMap((given) => (given && held(given)) ?? []))];
}

/** Noted by whoever deletes an ability, before it goes. */
const leaving = new WeakMap<object, Item.Implementation[]>();

export async function noteGrants(item: Item.Implementation): Promise<void> {
  if (item.parent && item.type === "ability") leaving.set(item, await cameWith(item));
}

/** However an ability is deleted, what came with it goes too, unless that went in the same write. */
export function sweepGrants(): void {
  Hooks.on("deleteItem", (item) =>
    queueMicrotask(() => {
      const left = leaving.get(item)?.flatMap(({ id }) => (id && item.parent?.items.has(id) ? id : [])) ?? [];
      if (left.length > 0) void item.parent?.deleteEmbeddedDocuments("Item", left);
    }),
  );
}

/** The sources of the world's own items that this one grants, and that those grant in turn. */
export function bundleOf(item: unknown): object[] {
  const found = new Set([item]);
  // A set's loop also visits what is added on the way.
  for (const granter of found) for (const uuid of grantedBy(granter)) found.add(documentAt(uuid));
  return [...found].flatMap((one) => (one instanceof Item && one !== item ? { ...one.toObject(), folder: null } : []));
}

/** Makes those that this world lacks, under their old ids, so that the grants find them. */
export async function unbundle(bundle: unknown): Promise<void> {
  const sources: Item.CreateData[] = Array.isArray(bundle) ? bundle : [];
  const missing = sources.filter(({ _id }) => typeof _id !== "string" || !game.items.has(_id));
  if (missing.length > 0) await Item.createDocuments(missing, { keepId: true });
}
