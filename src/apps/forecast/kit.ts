import { itemsOf, type CreatureActor } from "../../data/guards.ts";
import { baseSpeedFor } from "../../rules/creature/body.ts";
import type { Kit } from "../../rules/forecast/setup.ts";

/** A copy of all that an actor fights with, as it stands now. */
export function kitOf(actor: CreatureActor): Kit {
  const { creature, roller, speed, canDodge } = actor.system;
  return {
    creature,
    roller: {
      ...roller,
      attributes: { ...roller.attributes },
      bonusDice: { ...roller.bonusDice },
      body: creature.body,
    },
    // The forecast halves speed for a hurt leg itself. Starting from the derived speed keeps any Active Effect on it.
    speed: baseSpeedFor(speed, creature.body),
    dodges: canDodge,
    weapons: [
      ...itemsOf(actor, "firearm").map(({ system: { weapon, ammunition } }) => ({ weapon, ammunition })),
      ...itemsOf(actor, "melee").map(({ system: { weapon } }) => ({ weapon, ammunition: "" })),
    ],
    spares: itemsOf(actor, "ammunition").map(({ system: { key, loose, rounds } }) => ({
      key,
      loose,
      rounds: { ...rounds },
    })),
  };
}
