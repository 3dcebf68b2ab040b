// A role or an ability names what it grants by UUID. Those of this world travel in its exported file.
import { documentAt } from "../data/lookup.ts";
import { isItem } from "../data/guards.ts";

/** The UUIDs of all that an item can grant. */
export function grantedBy(item: unknown): string[] {
  if (isItem(item, "role")) return item.system.grants.flatMap(({ options }) => options);
  return isItem(item, "ability") ? [...item.system.grants] : [];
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
