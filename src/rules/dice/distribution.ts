import { POOL_DIE, type Pool } from "./pool.ts";

/** `chances[i]` is the chance of the value `least + i`. */
export interface Distribution {
  least: number;
  chances: readonly number[];
}

export function diceDistribution(count: number, faces: number, flat: number): Distribution {
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next = Array.from({ length: chances.length + faces - 1 }, () => 0);
    chances.forEach((chance, index) => {
      for (let face = index; face < index + faces; face++) next[face] = (next[face] ?? 0) + chance / faces;
    });
    chances = next;
  }
  return { least: count + flat, chances };
}

/** A subtracted d4 is distributed like an added one, less 5. */
export function poolDistribution({ plus, minus, flat }: Pool): Distribution {
  return diceDistribution(plus + minus, POOL_DIE, flat - minus * (POOL_DIE + 1));
}

export function expectation({ least, chances }: Distribution, valueOf: (value: number) => number): number {
  return chances.reduce((total, chance, index) => total + chance * valueOf(least + index), 0);
}

export function chanceOf(distribution: Distribution, holds: (value: number) => boolean): number {
  return Math.min(
    1,
    expectation(distribution, (value) => Number(holds(value))),
  );
}
