export type CreatureActor = Actor.OfType<"character" | "npc">;
export type WeaponItem = Item.OfType<"firearm" | "melee">;

export function isCreature(actor: unknown): actor is CreatureActor {
  return actor instanceof Actor && (actor.type === "character" || actor.type === "npc");
}

export function isItem<Type extends Item.SubType>(item: unknown, ...types: Type[]): item is Item.OfType<Type> {
  return item instanceof Item && types.some((type) => type === item.type);
}

export function itemsOf<Type extends Item.SubType>(actor: Actor.Implementation, ...types: Type[]): Item.OfType<Type>[] {
  const items: unknown[] = actor.items.contents;
  return items.filter((item) => isItem(item, ...types));
}
