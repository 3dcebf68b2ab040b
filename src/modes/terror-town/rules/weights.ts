// Written by scripts/fit-terror-town.ts: one weight for each of `features` in prospects.ts.
export const WEIGHTS = [-2.39, -0.46, 0.729, 0.203, 0.185, 0.17, 1.022, 2.368, 0.805, 0.015, 0.167, -0.036, 0.229, 0.188, -0.015, 0.263, 1.222, 0.085, -0.449, 0.414];
