// Written by scripts/fit-terror-town.ts: one weight for each of `features` in prospects.ts.
export const WEIGHTS = [
  -1.951, -0.217, 0.625, 0.176, 0.154, 0.11, 0.779, 2.136, 0.622, 0.366, -0.06, 0.5, -0.026, 0.588, 1.118, 0.947, 0.374,
  0.935,
];
