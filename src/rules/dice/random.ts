export type Die = (faces: number) => number;

/** A repeatable die for simulations and tests: one seed always gives the same faces. The generator is Mulberry32. */
export function seeded(seed: number): Die {
  let state = seed | 0;
  return (faces) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * faces) + 1;
  };
}
