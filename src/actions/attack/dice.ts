import type { CreatureActor } from "../../data/guards.ts";
import { CHAIN_DIE } from "../../rules/creature/ammunition.ts";
import { outcomeOf, scatterSquares } from "../../rules/combat/weapon.ts";
import { locationDie, partAt, rerollTable, type Part } from "../../rules/creature/body.ts";
import { COMPASS } from "../../rules/combat/geometry.ts";
import { OWN, type Dice } from "../../writer/dice.ts";
import type { Prepared } from "./aim.ts";
import type { AttackOrder } from "./order.ts";

/** The attacker's own dice. Damage is rolled even on a miss, in case the GM overrules it. */
export async function rollAttack(cup: Dice, order: AttackOrder, { weapon, profile, modifiers, target }: Prepared) {
  const roll = order.initial ? { modifiers, faces: [], total: 0 } : await cup.pool("attack", modifiers);
  const firearm = weapon.kind === "firearm";
  const damage = firearm ? await cup.damage("damage", weapon.damage) : { faces: [], total: 0 };
  const chain = firearm && weapon.chainFire ? await cup.die("chain", CHAIN_DIE) : null;
  const squares = profile.delivery === "blast" && !order.initial ? scatterSquares(profile, roll.total) : 0;
  const scatter = squares > 0 ? { squares, face: await cup.die("scatter", COMPASS.length) } : null;
  const random = !order.initial && (scatter !== null || outcomeOf(profile, roll.total) === "random");
  const location = target && random ? await rollLocation(cup, target, "location") : null;
  return { roll, damage, chain, scatter, location };
}

/** A face that names a missing part is rolled again, on a die of only the parts that are there. */
export async function rollLocation(
  cup: Dice,
  { system }: CreatureActor,
  name = OWN,
): Promise<{ part: Part; location: number[] }> {
  const faces = await cup.dice(name, Math.min(1, locationDie(system)), locationDie(system));
  const part = partAt(system, faces[0] ?? Infinity);
  if (part) return { part, location: faces };
  const table = rerollTable(system);
  const again = await cup.die(name && `${name} again`, table.length);
  return { part: table[again - 1] ?? "torso", location: [...faces, again] };
}
