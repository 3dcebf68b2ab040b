/** Sums of chances drift by about this much. */
const DRIFT = 1e-13;

/** Never rounds a chance to a certainty that it is not. */
export function percent(chance: number): string {
  if (chance > DRIFT && chance < 0.001) return "<0.1%";
  if (chance > 0.999 && chance < 1 - DRIFT) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}
