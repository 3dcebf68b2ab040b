import { copyOf } from "../rules/basics.ts";
import type { Fighter } from "../rules/combat/fighter.ts";
import { baseSpeedFor } from "../rules/creature/body.ts";
import { ITEM_TYPES, itemsOf, type CreatureActor, type WeaponItem } from "./guards.ts";

type Placing = Pick<Fighter, "subject" | "token" | "hidden" | "turn" | "acted">;

const held = ({ uuid, name, img, system }: WeaponItem) => ({
  id: uuid,
  name,
  img: img ?? "",
  heavy: system.size === "heavy",
});

/** A copy of all that an actor fights with, as it stands now. */
export function fighterOf(actor: CreatureActor, placing: Placing, countAmmunition = true): Fighter {
  const { system } = actor;
  const { stream } = system;
  return {
    ...system.roller,
    ...system.creature,
    ...placing,
    npc: actor.type === "npc",
    unaware: system.unaware,
    neverDodges: system.neverDodges,
    adrenaline: { ...system.adrenaline },
    fear: { ...system.fear },
    dead: system.isDead,
    turnsDown: system.turnsDown,
    steadied: system.steadied,
    stream: stream && copyOf(stream),
    guns: itemsOf(actor, "firearm").map((gun) => ({
      ...gun.system.weapon,
      ...held(gun),
      ammunition: gun.system.ammunition,
      endless: gun.system.natural || !countAmmunition,
    })),
    melee: itemsOf(actor, "melee").map((weapon) => ({ ...weapon.system.weapon, ...held(weapon) })),
    spares: itemsOf(actor, "ammunition").map(({ uuid, system: { key, loose, rounds } }) => ({
      id: uuid,
      key,
      loose,
      rounds: { ...rounds },
    })),
    stowed: itemsOf(actor, "armor").flatMap((piece) => (piece.system.equipped ? [] : piece.system.armor)),
    charges: itemsOf(actor, ...ITEM_TYPES)
      .filter(({ system }) => system.powers.length > 0 || system.uses.max > 0 || system.until !== null)
      .map(({ uuid, system: { uses, until } }) => ({ id: uuid, uses: { ...uses }, until })),
    powers: system.powers,
  };
}

/** The forecast halves speed for a hurt leg itself. Starting from the derived speed keeps any Active Effect on it. */
export const unhurtSpeed = ({ system }: CreatureActor): number => baseSpeedFor(system.freeSpeed, system);
