import { SQUARE_FEET } from "../basics.ts";
import { isEntangled } from "../combat/grips.ts";
import { gap } from "../combat/ground.ts";
import type { Square } from "./arena.ts";
import { hasGoodShot } from "./attacks.ts";
import { areAllies, type Battle } from "./battle.ts";
import type { Contestant } from "./contestant.ts";

// Whom a contestant goes for, and by what way.

const OUT_OF_SIGHT = 1e6;

/** The nearest enemy in sight, or else the nearest by foot. A tie is drawn by lot. */
export function nearestEnemy(battle: Battle, self: Contestant): Contestant | null {
  let nearest: Contestant | null = null;
  let least = Infinity;
  let tied = 0;
  for (const other of battle.foesOf(self)) {
    if (other.down) continue;
    const away = battle.view(self.square, other.square)
      ? battle.feet(self.square, other.square)
      : OUT_OF_SIGHT + battle.steps(self.square, other.square);
    if (away > least) continue;
    tied = away === least ? tied + 1 : 1;
    least = away;
    if (tied === 1 || battle.roll(tied) === 1) nearest = other;
  }
  return nearest;
}

const holderOf = ({ contestants }: Battle, square: Square) =>
  square.crowd > 0 ? contestants.find((one) => one.square === square && !one.down) : undefined;

/** Orders squares by the steps still to go, and then by the straightest line. */
const remoteness = (battle: Battle, from: Square, { square }: Contestant): number =>
  battle.steps(from, square) * OUT_OF_SIGHT + gap(from, square);

/** The square to walk on to: past a friend if need be, but never past a foe or back. */
function nextStep(battle: Battle, self: Contestant, target: Contestant, here: Square, walked: Square[]): Square | null {
  let next: Square | null = null;
  let least = Infinity;
  for (const { to: exit } of battle.exits(here)) {
    const left = remoteness(battle, exit, target);
    if (left >= least || walked.includes(exit)) continue;
    const holder = holderOf(battle, exit);
    if (holder && !areAllies(self, holder)) continue;
    next = exit;
    least = left;
  }
  return next;
}

/** Walks toward a target until it has a good shot, and says whether it got any closer. */
export function advance(battle: Battle, self: Contestant, target: Contestant): boolean {
  const { square: start, speed } = self;
  const walked = [start];
  let here = start;
  let squares = 0;
  for (;;) {
    const next = nextStep(battle, self, target, here, walked);
    if (!next) break;
    squares += battle.length(here, next);
    if (Math.floor(squares) * SQUARE_FEET > speed) break;
    walked.push((here = next));
    if (holderOf(battle, here) || remoteness(battle, here, target) >= remoteness(battle, self.square, target)) continue;
    self.square = here;
    if (hasGoodShot(battle, self, target)) break;
  }
  if (self.square !== start && isEntangled(battle, self.fighter)) battle.play({ type: "moved", who: self.fighter });
  return self.square !== start;
}
