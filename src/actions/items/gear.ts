import * as v from "valibot";
import { isItem } from "../../data/guards.ts";
import { mustBeReloadable } from "../../rules/combat/upkeep.ts";
import { displacedBy } from "../../rules/creature/harm.ts";
import { defineAction } from "../../writer/actions.ts";
import { carried, ownerOf } from "./carried.ts";
import { act } from "../play.ts";
import { rehearse } from "../stage.ts";

const requestReload = defineAction({
  kind: "reload",
  payload: v.object({ weapon: v.string() }),
  plan: (job) => act(job, { type: "reload", ...job.payload }),
});

export async function reload(weapon: Item.Implementation) {
  const actor = ownerOf(weapon);
  mustBeReloadable(rehearse(actor).fighter, carried(actor, weapon.uuid, "firearm").uuid);
  return requestReload({ weapon: weapon.uuid }, { actor });
}

const requestRepair = defineAction({
  kind: "repair",
  payload: v.object({ item: v.string() }),
  plan: (job) => act(job, { type: "repair", ...job.payload }),
});

export const repair = async (armor: Item.Implementation) =>
  requestRepair({ item: armor.uuid }, { actor: ownerOf(armor) });

/** Wears or removes armor, or switches a light. It is the owner's own business, and needs no GM. */
export async function toggleEquipped(item: Item.Implementation): Promise<void> {
  const actor = ownerOf(item);
  const toggled = carried(actor, item.uuid, "armor", "gear");
  const equipped = !toggled.system.equipped;
  const worn = actor.system.worn.map(({ id, system }) => ({ ...system.armor, _id: id }));
  const displaced = equipped && isItem(toggled, "armor") ? displacedBy(toggled.system.armor, worn) : [];
  await actor.updateEmbeddedDocuments("Item", [
    { _id: toggled.id, system: { equipped } },
    ...displaced.map(({ _id }) => ({ _id, system: { equipped: false } })),
  ]);
}
