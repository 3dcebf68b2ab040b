import { sum } from "../basics.ts";
import {
  damageSteps,
  dodgeResult,
  meleeDamage,
  outcomeOf,
  scatterSquares,
  stillReaches,
  type DodgeResult,
  type Outcome,
  type Profile,
  type Weapon,
} from "../combat/weapon.ts";
import { CHAIN_DIE } from "../creature/ammunition.ts";
import { landingPart, rerollTable } from "../creature/body.ts";
import type { Part } from "../creature/parts.ts";
import { copyCreature, meeting, strikeEach, type Creature } from "../creature/harm.ts";
import { succeeds } from "./check.ts";
import { chanceOf, diceDistribution, expectation, poolDistribution } from "./distribution.ts";
import type { Pool } from "./pool.ts";

export function successChance(pool: Pool, targetNumber: number): number {
  return chanceOf(poolDistribution(pool), (total) => succeeds(total, targetNumber));
}

/** The chances of an attack roll, before any dodge. */
export function hitChances(profile: Profile, pool: Pool) {
  const totals = poolDistribution(pool);
  const chance = (outcome: Outcome) => chanceOf(totals, (total) => outcomeOf(profile, total) === outcome);
  return { miss: chance("miss"), randomPart: chance("random"), chosenPart: chance("chosen") };
}

export function dodgeChances(pool: Pool, attackTotal: number) {
  const totals = poolDistribution(pool);
  const chance = (result: DodgeResult) => chanceOf(totals, (total) => dodgeResult(attackTotal, total) === result);
  return { evaded: chance("evaded"), tied: chance("tied"), failed: chance("failed") };
}

export interface OddsQuestion {
  weapon: Weapon;
  profile: Profile;
  pool: Pool;
  part: Part;
  target: Creature;
  /** Null if the target does not dodge. */
  dodge: Pool | null;
}

function remembered<Key>(compute: (key: Key) => number): (key: Key) => number {
  const known = new Map<Key, number>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

/** The mean damage that gets through armor, on one of some equally likely parts, for each damage before it. */
function throughArmor({ weapon, profile, target }: OddsQuestion, parts: readonly Part[]) {
  const chain = weapon.kind === "firearm" && weapon.chainFire ? weapon.loaded.value : 0;
  const through = ({ damage, absorbed }: { damage: number; absorbed: number }) => damage - absorbed;
  return remembered((damage: number) => {
    const once = remembered((part: Part) => through(meeting(target, landingPart(target, part), damage, profile)));
    const single = sum(parts.map(once)) / parts.length;
    if (chain <= 1) return single;
    // Each bullet changes what the next one meets, so a chain fire is played out on a copy of the target.
    const chained = remembered((part: Part) =>
      sum(strikeEach(copyCreature(target), part, damage, chain, profile).map(through)),
    );
    return (single * (CHAIN_DIE - 1) + sum(parts.map(chained)) / parts.length) / CHAIN_DIE;
  });
}

/** The mean damage after dodge and armor. A blast that lands off, on open ground, may still catch its target. */
export function expectedDamage(question: OddsQuestion): number {
  const { weapon, profile, pool, dodge } = question;
  const { count, faces, flat } = profile.damage;
  const rolled = diceDistribution(count, faces, flat);
  const dodges = dodge && poolDistribution(dodge);
  const through = {
    chosen: throughArmor(question, [question.part]),
    random: throughArmor(question, rerollTable(question.target)),
  };

  return expectation(poolDistribution(pool), (total) => {
    const outcome = outcomeOf(profile, total);
    const nearMiss =
      weapon.kind === "firearm" && profile.delivery === "blast" && stillReaches(weapon, scatterSquares(profile, total));
    if (outcome === "miss" && !nearMiss) return 0;

    const landed = through[outcome === "chosen" ? "chosen" : "random"];
    const given = remembered((result: DodgeResult) => {
      const from = (base: number) => landed(damageSteps(profile, base, result).dodged);
      return weapon.kind === "melee" ? from(meleeDamage(profile.damage, total)) : expectation(rolled, from);
    });
    return dodges ? expectation(dodges, (dodged) => given(dodgeResult(total, dodged))) : given("none");
  });
}

export function attackOdds(question: OddsQuestion) {
  const { profile, pool } = question;
  return { targetNumber: profile.targetNumber, ...hitChances(profile, pool), expectedDamage: expectedDamage(question) };
}
