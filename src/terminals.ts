import { ACTOR_MODELS, ITEM_MODELS } from "./data/models.ts";
import { registerTerrorTown } from "./modes/terror-town/register.ts";
import { registerSettings } from "./settings.ts";

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  registerSettings();
  registerTerrorTown();
});
