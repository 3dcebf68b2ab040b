import { isCreature, isItem, type CreatureActor } from "../../data/guards.ts";
import { documentAt } from "../../data/lookup.ts";
import { Refusal } from "../../i18n.ts";

// Whose an item is. Each refuses with the reason.

export function ownerOf(item: Item.Implementation): CreatureActor {
  const owner: unknown = item.parent;
  if (!isCreature(owner)) throw new Refusal("notCarried", { item: item.name });
  return owner;
}

export function carried<Type extends Item.SubType>(
  actor: CreatureActor,
  uuid: string,
  ...types: Type[]
): Item.OfType<Type> {
  const item = documentAt(uuid);
  if (!(item instanceof Item) || item.parent?.uuid !== actor.uuid) throw new Refusal("itemGone");
  const owned: unknown = item;
  if (!isItem(owned, ...types)) throw new Refusal("wrongItem", { item: item.name });
  return owned;
}
