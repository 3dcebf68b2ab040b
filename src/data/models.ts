import { ContainerModel } from "./container.ts";
import { CreatureModel } from "./creature.ts";
import { ArmorModel, GearModel } from "./equipment.ts";
import { AbilityModel, RoleModel, SpecialtyModel } from "./traits.ts";
import { AmmunitionModel, FirearmModel, MeleeModel } from "./weapons.ts";

export const ACTOR_MODELS = { character: CreatureModel, npc: CreatureModel, container: ContainerModel };

export const ITEM_MODELS = {
  firearm: FirearmModel,
  melee: MeleeModel,
  armor: ArmorModel,
  ammunition: AmmunitionModel,
  gear: GearModel,
  specialty: SpecialtyModel,
  role: RoleModel,
  ability: AbilityModel,
};
