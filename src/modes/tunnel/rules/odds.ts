import { exitOf, heldBy, isSwimming, type Diver, type Position } from "./dive.ts";
import { CURRENT, modifierOf, strokeOf } from "./swim.ts";

/** The chance of each distance. */
type Spread = Map<number, number>;

export interface Prospect {
  /** The chance to reach the exit conscious. */
  now: number;
  heavier: number;
  /** Null for a diver who carries nothing. */
  lighter: number | null;
}

/** Multiplications for one answer. Numbers that need more get none, rather than a frozen browser. */
const BUDGET = 6e7;
const NEGLIGIBLE = 1e-12;

class TooLong extends Error {}

function mix(...parts: [Spread, number][]): Spread {
  const mixed: Spread = new Map();
  for (const [spread, weight] of parts)
    for (const [distance, chance] of spread) mixed.set(distance, (mixed.get(distance) ?? 0) + chance * weight);
  return mixed;
}

/** How many more actions a diver gets. Drowning comes after the action, so the last one counts. */
const actionsLeft = ({ numbers }: Position, { air, hp }: Diver): number =>
  (air ?? 0) + Math.ceil(hp / numbers.drowning);

class Forecast {
  #work = 0;
  readonly #rounds = new Map<string, Spread>();

  constructor(private readonly position: Position) {}

  #spend(work: number): void {
    this.#work += work;
    if (this.#work > BUDGET) throw new TooLong();
  }

  /** The spread of a sum, with one more diver's stroke in it. */
  #plus(spread: Spread, diver: Diver, boost: number): Spread {
    const { moveDie } = this.position.numbers;
    const modifier = modifierOf(this.position, diver);
    const strokes: Spread = new Map();
    for (let first = 1; first <= moveDie; first++) {
      for (let second = 1; second <= CURRENT.length; second++) {
        const distance = strokeOf(first, second, boost, modifier);
        strokes.set(distance, (strokes.get(distance) ?? 0) + 1 / (moveDie * CURRENT.length));
      }
    }
    // A map is about ten times as slow as the arrays in `escapes`.
    this.#spend(10 * spread.size * strokes.size);
    const sums: Spread = new Map();
    for (const [stroke, weight] of strokes)
      for (const [sum, chance] of spread) sums.set(sum + stroke, (sums.get(sum + stroke) ?? 0) + chance * weight);
    return sums;
  }

  /** The bursts of the first round are known. In any later one, the GM's die has given at most one. */
  #round(awake: Diver[], first: boolean): Spread {
    const still: Spread = new Map([[0, 1]]);
    if (first) return awake.reduce((spread, diver) => this.#plus(spread, diver, diver.burst ? 2 : 1), still);
    let [plain, bursts] = [still, mix()];
    for (const diver of awake) {
      bursts = mix([this.#plus(bursts, diver, 1), 1], [this.#plus(plain, diver, 2), 1]);
      plain = this.#plus(plain, diver, 1);
    }
    const each = 1 / (2 * this.position.dive.divers.length);
    return mix([plain, 1 - each * awake.length], [bursts, each]);
  }

  /** The chance that a group is out by the end of each round, with `extra` added to each of its moves. */
  escapes(group: Diver[], place: number, extra: number): number[] {
    const exit = exitOf(this.position);
    let places = new Float64Array(exit + 1);
    places[Math.min(place, exit)] = 1;
    const out = [0];
    for (let round = 1, total = 0; total < 1 - NEGLIGIBLE; round++) {
      const awake = group.filter((diver) => actionsLeft(this.position, diver) >= round);
      if (awake.length === 0) break;
      const key = `${place} ${round === 1 ? "first" : awake.length}`;
      const spread = this.#rounds.get(key) ?? this.#round(awake, round === 1);
      this.#rounds.set(key, spread);

      this.#spend(exit * spread.size);
      const next = new Float64Array(exit + 1);
      for (const [distance, chance] of spread) {
        for (let from = 0; from <= exit; from++) {
          const to = Math.max(0, Math.min(exit, from + distance + extra));
          next[to] = (next[to] ?? 0) + (places[from] ?? 0) * chance;
        }
      }
      total += next[exit] ?? 0;
      out.push(total);
      places = next.fill(0, exit);
    }
    return out;
  }
}

/**
 * Each swimming diver's exact chance, if all make for the exit from now on, each with those now beside them, and nobody
 * tows or drops anything. Null while a breath is unrolled, or if the numbers are too large to work through.
 */
export function prospects(position: Position): Map<string, Prospect> | null {
  const swimming = position.dive.divers.filter(isSwimming);
  if (swimming.some(({ air }) => air === null)) return null;
  const { weight } = position.numbers;
  const forecast = new Forecast(position);
  const found = new Map<string, Prospect>();
  try {
    for (const place of new Set(swimming.map((diver) => diver.place))) {
      const group = swimming.filter((diver) => diver.place === place);
      const laden = (diver: Diver) => heldBy(position.dive, diver).length > 0;
      // An object slows the group for just as long as its carrier's fate is open, so one forecast serves for any carrier.
      const [now, heavier] = [forecast.escapes(group, place, 0), forecast.escapes(group, place, -weight)];
      const lighter = group.some(laden) ? forecast.escapes(group, place, weight) : [];
      for (const diver of group) {
        const by = (out: number[]) => out[actionsLeft(position, diver)] ?? out.at(-1) ?? 0;
        found.set(diver.id, { now: by(now), heavier: by(heavier), lighter: laden(diver) ? by(lighter) : null });
      }
    }
  } catch (error) {
    if (error instanceof TooLong) return null;
    throw error;
  }
  return found;
}
