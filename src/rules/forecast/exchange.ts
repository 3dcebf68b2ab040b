import { CHAIN_DIE, discharge, triggersOf } from "../creature/ammunition.ts";
import {
  damageSteps,
  dodgeResult,
  meleeDamage,
  outcomeOf,
  scatterSquares,
  type Firearm,
  type Outcome,
  type Profile,
} from "../combat/weapon.ts";
import { SQUARE_FEET, sum } from "../basics.ts";
import { COMPASS, inCone, type Point } from "../combat/geometry.ts";
import { volley } from "../creature/harm.ts";
import { POOL_DIE, poolTotal, type Pool } from "../dice/pool.ts";
import type { Die } from "../dice/random.ts";
import type { Battle } from "./battle.ts";
import type { Fighter, Shot } from "./fighter.ts";

/** What an attack's dice came to. It is the same for each victim. */
interface Blow {
  attacker: Fighter;
  origin: Point;
  total: number;
  damage: number;
  bullets: number;
}

function rollDice(roll: Die, count: number, faces: number): number[] {
  const thrown = [];
  for (let die = 0; die < count; die++) thrown.push(roll(faces));
  return thrown;
}

const rollPool = (roll: Die, pool: Pool): number => poolTotal(pool, rollDice(roll, pool.plus + pool.minus, POOL_DIE));

function stepAside({ arena, fighters }: Battle, dodger: Fighter, threat: Point): void {
  const step = arena.sidestep(dodger.square, threat, (exit) => !fighters.some(({ square }) => square === exit));
  if (step) dodger.square = step;
}

function land(battle: Battle, blow: Blow, victim: Fighter, profile: Profile, outcome: Outcome): void {
  if (outcome === "miss") return;
  const { roll } = battle;
  const { locations, dodge } = victim;
  const part = outcome === "chosen" ? blow.attacker.aim : (locations[roll(locations.length) - 1] ?? "torso");
  const result = dodge ? dodgeResult(blow.total, rollPool(roll, dodge)) : "none";
  if (dodge && battle.dodgeStep) stepAside(battle, victim, blow.origin);
  const wounds = volley(victim.creature, part, damageSteps(profile, blow.damage, result).dodged, blow.bullets);
  if (wounds.some(({ taken }) => taken > 0)) victim.feelWounds();
}

/** Those still standing whom a cone or a blast would reach, friend and foe. */
export function caughtBy({ arena, fighters }: Battle, from: Point, weapon: Firearm, aim: Point): Fighter[] {
  const isBlast = weapon.mode === "explosive";
  return fighters.filter(({ down, square }) => {
    if (down) return false;
    const inside = isBlast
      ? arena.feet(aim, square) <= weapon.radius
      : inCone(from, aim, weapon.range.max / SQUARE_FEET, square);
    return inside && !arena.blocked(isBlast ? aim : from, square, "move");
  });
}

function spray(battle: Battle, blow: Blow, weapon: Firearm, { arm }: Shot, target: Fighter): void {
  for (const victim of caughtBy(battle, blow.origin, weapon, target.square)) {
    const feet = Math.min(battle.arena.feet(blow.origin, victim.square), weapon.range.max);
    const { profile } = blow.attacker.shot(arm, feet, "none");
    land(battle, blow, victim, profile, outcomeOf(profile, blow.total));
  }
}

function blast(battle: Battle, blow: Blow, weapon: Firearm, { profile }: Shot, { square }: Fighter): void {
  const off = scatterSquares(profile, blow.total);
  const { x, y } = (off > 0 && COMPASS[battle.roll(COMPASS.length) - 1]) || { x: 0, y: 0 };
  const origin = { x: square.x + x * off, y: square.y + y * off };
  for (const victim of caughtBy(battle, blow.origin, weapon, origin))
    land(battle, { ...blow, origin }, victim, profile, "random");
}

/** Spends an attack's rounds, starts or ends its stream, and returns the number of bullets. */
function fire(roll: Die, attacker: Fighter, weapon: Firearm, { arm }: Shot, target: Fighter): number {
  const [trigger = "single"] = triggersOf(weapon);
  const { rounds, bullets } = discharge(weapon, trigger, weapon.chainFire ? roll(CHAIN_DIE) : null);
  weapon.loaded.value -= rounds;
  attacker.roundsFired += rounds;
  attacker.stream = trigger === "stream" && weapon.loaded.value > 0 ? { arm, target } : null;
  return bullets;
}

/** One attack, from its roll to its wounds. */
export function attack(battle: Battle, attacker: Fighter, shot: Shot, target: Fighter): void {
  const { roll } = battle;
  const { weapon } = shot.arm;
  const { profile } = shot;
  const total = rollPool(roll, shot.pool);
  const { count, faces, flat } = weapon.damage;
  const melee = weapon.kind === "melee";
  const damage = melee ? meleeDamage(weapon.damage, total) : sum(rollDice(roll, count, faces)) + flat;
  const bullets = melee ? 1 : fire(roll, attacker, weapon, shot, target);
  const blow = { attacker, origin: attacker.square, total, damage, bullets };

  if (!melee && profile.delivery === "spray") spray(battle, blow, weapon, shot, target);
  else if (!melee && profile.delivery === "blast") blast(battle, blow, weapon, shot, target);
  else land(battle, blow, target, profile, outcomeOf(profile, total));
}
