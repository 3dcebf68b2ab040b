import { LIMITS, sum } from "../basics.ts";
import { Refusal } from "../refusal.ts";
import type { Damage } from "./damage.ts";
import { POOL_DIE, poolOf, poolTotal, type Modifier, type Pool } from "./pool.ts";
import type { Die } from "./random.ts";

/** Some dice that a rule wants rolled. A request may bring its own faces for dice that have a name. */
export interface Throw extends Pool {
  name: string;
  faces: number;
}

/**
 * A rule that needs dice. It yields each throw and is resumed with the faces, so the same code runs on Foundry's
 * rolls, which have to be awaited, and on a seeded generator, which does not.
 */
export type Rolling<Result = void> = Generator<Throw, Result, number[]>;

export interface PoolResult {
  modifiers: Modifier[];
  faces: number[];
  total: number;
}

export function* rollDie(faces: number, name = ""): Rolling<number> {
  return sum(yield { name, faces, plus: 1, minus: 0, flat: 0 });
}

export function* rollDamage({ count, faces, flat }: Damage, name = ""): Rolling<{ faces: number[]; total: number }> {
  const thrown = count > 0 ? yield { name, faces, plus: count, minus: 0, flat } : [];
  return { faces: thrown, total: Math.max(0, sum(thrown) + flat) };
}

export function* rollPool(modifiers: Modifier[], name = ""): Rolling<PoolResult> {
  const pool = poolOf(modifiers);
  const { plus, minus, flat } = pool;
  if (plus + minus > LIMITS.poolDice) throw new Refusal("tooManyDice", { count: plus + minus, limit: LIMITS.poolDice });
  const faces = yield { name, faces: POOL_DIE, plus, minus, flat };
  return { modifiers, faces, total: poolTotal(pool, faces) };
}

/** Runs a rule to its end on dice that are at hand. */
export function rolledWith<Result>(die: Die, rolling: Rolling<Result>): Result {
  let step = rolling.next();
  while (!step.done) {
    const { plus, minus, faces } = step.value;
    const thrown = [];
    while (thrown.length < plus + minus) thrown.push(die(faces));
    step = rolling.next(thrown);
  }
  return step.value;
}
