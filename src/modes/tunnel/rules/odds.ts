import { heldBy, isSwimming, type Diver, type Position } from "./dive.ts";
import { actionsLeft, escapesIn, TooLong, type Work } from "./exact.ts";

interface Prospect {
  /** The chance to reach the exit conscious. */
  now: number;
  heavier: number;
  /** Null for a diver who carries nothing. */
  lighter: number | null;
  /** The chance if they leave the others. Null for a diver with nobody beside them. */
  alone: number | null;
}

/** By diver. There are none while a breath is unrolled, or if the dive is too large to work through. */
export type Forecast = Map<string, Prospect> | "later" | "tooLarge";

function* prospectsIn(position: Position): Work<Map<string, Prospect>> {
  const { dive, numbers } = position;
  const escapes = escapesIn(position);
  const swimming = dive.divers.filter(isSwimming);
  const laden = (diver: Diver) => heldBy(dive, diver).length > 0;
  const prospects = new Map<string, Prospect>();
  for (const place of new Set(swimming.map((diver) => diver.place))) {
    const group = swimming.filter((diver) => diver.place === place);
    // An object slows the group for just as long as its carrier's fate is open, so one forecast serves for any carrier.
    const loads = [0, -numbers.weight, ...(group.some(laden) ? [numbers.weight] : [])];
    const [now, heavier, lighter] = yield* escapes(group, loads);
    for (const diver of group) {
      const by = (out: number[] = []) => out[actionsLeft(position, diver)] ?? out.at(-1) ?? 0;
      const [alone] = group.length > 1 ? yield* escapes([diver], [0]) : [];
      prospects.set(diver.id, {
        now: by(now),
        heavier: by(heavier),
        lighter: laden(diver) ? by(lighter) : null,
        alone: alone ? by(alone) : null,
      });
    }
  }
  return prospects;
}

/**
 * Each swimming diver's chance, if all make for the exit from now on, each with those now beside them, and nobody tows
 * or drops anything.
 */
export function* forecast(position: Position): Work<Forecast> {
  if (position.dive.divers.some((diver) => isSwimming(diver) && diver.air === null)) return "later";
  try {
    return yield* prospectsIn(position);
  } catch (error) {
    if (error instanceof TooLong) return "tooLarge";
    throw error;
  }
}
