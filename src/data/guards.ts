import { sum } from "../rules/basics.ts";

export type CreatureActor = Actor.OfType<"character" | "npc">;
export type Container = Actor.OfType<"container">;
/** Whatever things can be taken from, or given to. */
export type Holder = CreatureActor | Container;
export type WeaponItem = Item.OfType<"firearm" | "melee">;

/** The item types that are things, as opposed to traits. */
export const CARRIED = ["firearm", "melee", "armor", "ammunition", "gear"] as const;

export const ITEM_TYPES = [...CARRIED, "specialty", "role", "ability"] as const;

export type OurItem = Item.OfType<(typeof ITEM_TYPES)[number]>;

export function isCreature(actor: unknown): actor is CreatureActor {
  return actor instanceof Actor && (actor.type === "character" || actor.type === "npc");
}

export const isContainer = (actor: unknown): actor is Container => actor instanceof Actor && actor.type === "container";

export const isHolder = (actor: unknown): actor is Holder => isCreature(actor) || isContainer(actor);

export function isItem<Type extends Item.SubType>(item: unknown, ...types: Type[]): item is Item.OfType<Type> {
  return item instanceof Item && types.some((type) => type === item.type);
}

export const isOurItem = (item: unknown): item is OurItem => isItem(item, ...ITEM_TYPES);

export function itemsOf<Type extends Item.SubType>(actor: Actor.Implementation, ...types: Type[]): Item.OfType<Type>[] {
  const items: unknown[] = actor.items.contents;
  return items.filter((item) => isItem(item, ...types));
}

/** The ammunition that fits a firearm, among what its owner carries. */
export function sparesFor({ parent, system: { ammunition } }: Item.OfType<"firearm">): Item.OfType<"ammunition">[] {
  return parent ? itemsOf(parent, "ammunition").filter(({ system }) => system.key === ammunition) : [];
}

export const spareRounds = (gun: Item.OfType<"firearm">): number =>
  sum(sparesFor(gun).map(({ system }) => system.rounds.value));
