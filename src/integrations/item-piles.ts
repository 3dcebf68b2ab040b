import { CARRIED, ITEM_TYPES } from "../data/guards.ts";

/** Item Piles asks this of whatever it is about to put in a pile or an actor, and first of an empty object. */
function arriving(item: { system?: object; flags?: object }): object {
  // As when we hand it over: it is not worn, and no role of its new owner's granted it.
  const system = item.system && "equipped" in item.system ? { ...item.system, equipped: false } : item.system;
  return { ...item, system, flags: { ...item.flags, terminals: {} } };
}

const ITEM_PILES = {
  // Raising this overwrites a GM's own settings in the module.
  VERSION: "1.0.0",
  ACTOR_CLASS_TYPE: "container",
  ITEM_CLASS_LOOT_TYPE: "gear",
  ITEM_CLASS_WEAPON_TYPE: "firearm",
  ITEM_CLASS_EQUIPMENT_TYPE: "armor",
  // Our items have no count and no price. The module writes both whatever we say, so they go among its own flags.
  ITEM_QUANTITY_ATTRIBUTE: "flags.item-piles.system.quantity",
  ITEM_PRICE_ATTRIBUTE: "flags.item-piles.system.price",
  // Each magazine and vest has its own rounds or wear, which stacking would lose.
  UNSTACKABLE_ITEM_TYPES: [...CARRIED],
  ITEM_FILTERS: [
    { path: "type", filters: ITEM_TYPES.filter((type) => !CARRIED.some((carried) => carried === type)).join() },
    { path: "system.natural", filters: "true" },
  ],
  ITEM_SIMILARITIES: ["name", "type"],
  ITEM_TRANSFORMER: arriving,
  CURRENCIES: [],
};

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
    }
  }
}

export function registerItemPiles(): void {
  Hooks.once("item-piles-ready", () => {
    const { API }: { API: { addSystemIntegration(data: object): void } } = Reflect.get(game, "itempiles");
    API.addSystemIntegration(ITEM_PILES);
  });
}
