import { sum } from "../../../rules/basics.ts";
import { seeded } from "../../../rules/dice/random.ts";
import { exitOf, isSwimming, type Position } from "./dive.ts";
import { actionsLeft, type Method } from "./party.ts";
import { burstDieOf, burstFor, landing, multiplierOf, strokeOf } from "./swim.ts";

const TRIALS = { most: 2000, least: 100 };
/** The strokes that all trials together may take, before there are fewer of them. */
const STROKES = 2e7;
/** Always the same, so that every seat shows one figure, and looking again does not change it. */
const SEED = 1;

export function trialsFor(position: Position): number {
  const strokes = sum(position.dive.divers.filter(isSwimming).map((diver) => actionsLeft(position, diver)));
  return Math.max(TRIALS.least, Math.min(TRIALS.most, 100 * Math.floor(STROKES / strokes / 100)));
}

/** Plays trial escapes. Every load swims with the same dice, so a heavier one never comes out better. */
export function byTrial(position: Position, trials: number): Method {
  const { numbers } = position;
  const [exit, burstDie] = [exitOf(position), burstDieOf(position)];

  return function* ({ place, members }, extras) {
    const roll = seeded(SEED);
    const rounds = members[0]?.actions ?? 0;
    const loads = extras.map((extra) => ({ extra, place, out: Array.from({ length: rounds + 1 }, () => 0) }));
    for (let trial = 0; trial < trials; trial++) {
      let swimming = loads;
      for (const load of loads) load.place = place;
      for (let round = 1; round <= rounds && swimming.length > 0; round++) {
        // The die favours nobody, so it does not matter which faces are taken to be this party's.
        const lucky = burstDie > 0 ? members[burstFor(numbers, roll(burstDie))] : undefined;
        let distance = 0;
        for (const member of members) {
          if (member.actions < round) break;
          const boost = (round === 1 ? member.burst : member === lucky) ? numbers.burst : 1;
          const multiplier = multiplierOf(numbers, roll(numbers.current.length));
          distance += strokeOf(roll(numbers.moveDie), multiplier, boost, member.modifier);
        }
        for (const load of swimming) {
          load.place = landing(load.place + distance + load.extra, exit);
          if (load.place < exit) continue;
          load.out[round] = (load.out[round] ?? 0) + 1;
          swimming = swimming.filter((other) => other !== load);
        }
      }
      yield;
    }
    return loads.map(({ out }) => {
      let total = 0;
      return out.map((count) => (total += count) / trials);
    });
  };
}
