import { byName, itemAt, itemPacks } from "../../data/catalogue.ts";
import { isItem, isOurItem, itemsOf, type CreatureActor, type OurItem } from "../../data/guards.ts";
import type { Option, Role, Terms } from "../../rules/creature/build.ts";
import { houseNumbers, isOn } from "../../settings.ts";

export interface Gift extends Option {
  item: OurItem;
  /** What comes with it, such as an ability's natural weapon. */
  extras: OurItem[];
}

/** A role with everything that it names looked up. */
export interface RoleOffer extends Role {
  item: Item.OfType<"role">;
  lines: Gift[][];
  /** How many of the items that it names are gone. */
  missing: number;
}

/** What a build draws on, apart from its role. */
export interface Library {
  specialties: Item.OfType<"specialty">[];
  ammunition: Item.OfType<"ammunition">[];
}

export const isRoleBound = (item: Item.Implementation): boolean =>
  item.type === "role" || Boolean(item.getFlag("terminals", "grantedBy"));

/** The world's items come first, so that a GM's edited copy stands in for the original. */
async function everyItem<Type extends "role" | "specialty" | "ammunition">(
  type: Type,
  identity: (item: Item.OfType<Type>) => string,
): Promise<Item.OfType<Type>[]> {
  const packed = await Promise.all(itemPacks().map((pack): Promise<unknown[]> => pack.getDocuments({ type })));
  const found: unknown[] = [...game.items, ...packed.flat()];
  return found
    .filter((item) => isItem(item, type))
    .filter((item, index, all) => all.findIndex((other) => identity(other) === identity(item)) === index);
}

export async function loadLibrary(): Promise<Library> {
  const [specialties, ammunition] = await Promise.all([
    everyItem("specialty", ({ system }) => system.key),
    everyItem("ammunition", ({ system }) => system.key),
  ]);
  return { specialties: specialties.sort(byName), ammunition };
}

async function itemsAt(uuids: readonly string[]): Promise<OurItem[]> {
  const found: unknown[] = await Promise.all(uuids.map(itemAt));
  return found.filter(isOurItem).filter(({ type }) => type !== "role");
}

async function giftOf(item: OurItem): Promise<Gift> {
  const extras = await itemsAt(isItem(item, "ability") ? item.system.grants : []);
  return { item, extras, type: item.type, key: item.system.key, name: item.name };
}

export async function offerOf(item: Item.OfType<"role">): Promise<RoleOffer> {
  const { grants, freeSpecialties } = item.system;
  const lines = await Promise.all(grants.map(async ({ options }) => Promise.all((await itemsAt(options)).map(giftOf))));
  const missing = grants.flatMap(({ options }) => options).length - lines.flat().length;
  return { item, freeSpecialties, missing, lines: lines.filter((line) => line.length > 0) };
}

/** A duplicated role keeps its key, so it is the new name that makes it another role. */
export const roleIdentity = ({ name, system }: Item.OfType<"role">): string => `${system.key} ${name}`;

export async function loadRoles(): Promise<RoleOffer[]> {
  return Promise.all((await everyItem("role", roleIdentity)).sort(byName).map(offerOf));
}

export const ownSpecialties = (actor: CreatureActor) =>
  itemsOf(actor, "specialty").filter((item) => !isRoleBound(item));

/** Further specialties are for new characters, and not for a change of role. */
export function termsFor(actor: CreatureActor, { specialties }: Library, isNew: boolean): Terms {
  return {
    points: houseNumbers().startingPoints,
    cap: game.settings.get("terminals", "attributeCap"),
    extraSpecialties: isNew && isOn("extraSpecialties"),
    offered: specialties.map(({ system }) => system.key),
    known: ownSpecialties(actor).map(({ system }) => system.key),
  };
}
