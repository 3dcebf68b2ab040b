// Written by scripts/fit-terror-town.ts: one weight for each of `features` in prospects.ts.
export const WEIGHTS = [
  -2.672, -0.452, 0.754, 0.211, 0.129, 0.184, 1.303, 2.538, 0.929, 0.019, 0.175, -0.178, 0.145, 0.255, -0.114, 0.281,
  1.741, 0.071, -0.27, -0.008,
];
