import { isItem } from "./guards.ts";

export const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

export const itemPacks = () => game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);

/** The documents of one of our own compendiums. */
export async function packed(pack: string): Promise<unknown[]> {
  return (await game.packs.get(`terminals.${pack}`)?.getDocuments()) ?? [];
}

/** The items that this user can see in the world and in compendiums, by name. */
export function catalogue() {
  const entries: unknown[] = [
    ...game.items.filter((item) => item.visible),
    ...itemPacks().flatMap((pack) => [...pack.index]),
  ];
  return entries.filter(isEntry).sort(byName);
}

interface Entry {
  uuid: string;
  name: string;
  type: string;
}

const isEntry = (entry: unknown): entry is Entry =>
  typeof entry === "object" && entry !== null && "uuid" in entry && "name" in entry && "type" in entry;

export async function itemAt(uuid: string): Promise<Item.Implementation | null> {
  const found: unknown = await foundry.utils.fromUuid(uuid).catch(() => null);
  return found instanceof Item ? found : null;
}

export async function catalogued<Type extends Item.SubType>(type: Type): Promise<Item.OfType<Type>[]> {
  const entries = catalogue().filter((entry) => entry.type === type);
  const items: unknown[] = await Promise.all(entries.map(({ uuid }) => itemAt(uuid)));
  return items.filter((item) => isItem(item, type));
}

/** The data that makes a copy of an item, with some changes. */
export function copyData(item: Item.Implementation, changes: object): Item.CreateData {
  const source: object = game.items.fromCompendium(item, { clearFolder: true });
  return { ...foundry.utils.mergeObject(source, changes), name: item.name, type: item.type };
}
