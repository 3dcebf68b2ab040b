import { restore, type Gauge } from "./basics.ts";
import { PARTS, type Body } from "./creature/body.ts";
import type { HouseNumbers } from "./house.ts";

interface Sleeper {
  body: Body;
  sanity: Gauge;
  adrenaline: Gauge;
}

/** Refills uses and returns adrenaline to its base. Only a safe night heals. */
export function rest(sleeper: Sleeper, uses: readonly Gauge[], safeNight: HouseNumbers | null): void {
  for (const gauge of [sleeper.adrenaline, ...uses]) gauge.value = gauge.max;
  if (!safeNight) return;
  for (const part of PARTS) restore(sleeper.body[part], safeNight.safeNightHitPoints);
  restore(sleeper.sanity, safeNight.safeNightSanity);
}
