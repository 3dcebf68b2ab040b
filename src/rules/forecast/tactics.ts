import { reload, reloadProblem } from "../creature/ammunition.ts";
import { fallsShort, isArea } from "../combat/weapon.ts";
import { SQUARE_FEET } from "../basics.ts";
import type { Square } from "./arena.ts";
import { areAllies, coverFrom, type Battle } from "./battle.ts";
import { attack, caughtBy } from "./exchange.ts";
import type { Arm, Fighter, Shot } from "./fighter.ts";

// The window and docs/forecast.md state these tactics in words. Change them together.

/** With less chance than this, a fighter would rather move closer. It is an even chance, less rounding. */
const FAIR_CHANCE = 0.499;
/** A reload and one attack take as long as two attacks. */
const RELOAD_TURNS = 2;
const OUT_OF_SIGHT = 1e6;

const isEmpty = ({ weapon }: Arm): boolean => weapon.kind === "firearm" && weapon.loaded.value === 0;
const isReady = (arm: Arm): boolean => !isEmpty(arm);
const needsReload = (arm: Arm): boolean =>
  isEmpty(arm) && arm.weapon.kind === "firearm" && !reloadProblem(arm.weapon.loaded, arm.spares);
const isGood = ({ chance, profile }: Shot): boolean => chance >= FAIR_CHANCE && profile.band !== "beyond";

function reloadArm({ weapon, spares }: Arm): void {
  if (weapon.kind === "firearm") reload(weapon.loaded, spares);
}

/** The nearest enemy in sight, or else the nearest by foot. A tie is drawn by lot. */
function nearestEnemy({ arena, fighters, roll }: Battle, fighter: Fighter): Fighter | null {
  let nearest: Fighter | null = null;
  let least = Infinity;
  let tied = 0;
  for (const other of fighters) {
    if (other.down || areAllies(fighter, other)) continue;
    const gap = arena.view(fighter.square, other.square)
      ? arena.feet(fighter.square, other.square)
      : OUT_OF_SIGHT + arena.steps(fighter.square, other.square);
    if (gap > least) continue;
    tied = gap === least ? tied + 1 : 1;
    least = gap;
    if (tied === 1 || roll(tied) === 1) nearest = other;
  }
  return nearest;
}

/** The attack that a weapon could make, unless it is unable to hit or would catch a friend. */
function shotAt(battle: Battle, fighter: Fighter, arm: Arm, target: Fighter): Shot | null {
  const from = fighter.square;
  const cover = coverFrom(battle, from, target);
  if (!cover) return null;
  const shot = fighter.shot(arm, battle.arena.feet(from, target.square), cover);
  if (fallsShort(shot.profile)) return null;
  if (arm.weapon.kind !== "firearm" || !isArea(shot.profile.delivery)) return shot;
  return caughtBy(battle, from, arm.weapon, target.square).some((other) => areAllies(fighter, other)) ? null : shot;
}

function bestShot(battle: Battle, fighter: Fighter, target: Fighter, suits: (shot: Shot) => boolean): Shot | null {
  let best: Shot | null = null;
  for (const arm of fighter.arms) {
    const shot = shotAt(battle, fighter, arm, target);
    if (shot && suits(shot) && (!best || fighter.worth(shot, target) > fighter.worth(best, target))) best = shot;
  }
  return best;
}

/** Attacks or reloads, and says whether it did either. */
function engage(battle: Battle, fighter: Fighter, target: Fighter, suits: (shot: Shot) => boolean): boolean {
  const ready = bestShot(battle, fighter, target, (shot) => isReady(shot.arm) && suits(shot));
  const empty = fighter.arms.some(isEmpty)
    ? bestShot(battle, fighter, target, (shot) => needsReload(shot.arm) && suits(shot))
    : null;
  if (empty && (!ready || fighter.worth(empty, target) > RELOAD_TURNS * fighter.worth(ready, target)))
    reloadArm(empty.arm);
  else if (ready) attack(battle, fighter, ready, target);
  return Boolean(empty ?? ready);
}

function hasGoodShot(battle: Battle, fighter: Fighter, target: Fighter): boolean {
  return fighter.arms.some((arm) => {
    const shot = (isReady(arm) || needsReload(arm)) && shotAt(battle, fighter, arm, target);
    return shot && isGood(shot);
  });
}

const holderOf = ({ fighters }: Battle, square: Square) => fighters.find((one) => one.square === square && !one.down);

/** Orders squares by the steps still to go, and then by the straightest line. */
const remoteness = ({ arena }: Battle, from: Square, { square }: Fighter): number =>
  arena.steps(from, square) * OUT_OF_SIGHT + (from.x - square.x) ** 2 + (from.y - square.y) ** 2;

/** The square to walk on to: past a friend if need be, but never past a foe or back. */
function nextStep(battle: Battle, fighter: Fighter, target: Fighter, here: Square, walked: Square[]): Square | null {
  let next: Square | null = null;
  let least = Infinity;
  for (const exit of battle.arena.exits(here)) {
    const gap = remoteness(battle, exit, target);
    if (gap >= least || walked.includes(exit)) continue;
    const holder = holderOf(battle, exit);
    if (holder && !areAllies(fighter, holder)) continue;
    next = exit;
    least = gap;
  }
  return next;
}

/** Walks toward a target until it has a good shot, and says whether it got any closer. */
function advance(battle: Battle, fighter: Fighter, target: Fighter): boolean {
  const start = fighter.square;
  const walked = [start];
  let here = start;
  let squares = 0;
  for (;;) {
    const next = nextStep(battle, fighter, target, here, walked);
    if (!next) break;
    squares += battle.arena.length(here, next);
    if (Math.floor(squares) * SQUARE_FEET > fighter.speed) break;
    walked.push((here = next));
    if (holderOf(battle, here) || remoteness(battle, here, target) >= remoteness(battle, fighter.square, target))
      continue;
    fighter.square = here;
    if (hasGoodShot(battle, fighter, target)) break;
  }
  return fighter.square !== start;
}

/** Firing on is free, which leaves the action for a reload. Redirecting or stopping is the whole turn. */
function keepStreaming(battle: Battle, fighter: Fighter, { arm, target }: { arm: Arm; target: Fighter }): void {
  const same = target.down ? null : shotAt(battle, fighter, arm, target);
  if (same) {
    attack(battle, fighter, same, target);
    if (needsReload(arm)) reloadArm(arm);
    return;
  }
  const next = nearestEnemy(battle, fighter);
  const shot = next && shotAt(battle, fighter, arm, next);
  if (next && shot && isGood(shot)) attack(battle, fighter, shot, next);
  else fighter.stream = null;
}

export function takeTurn(battle: Battle, fighter: Fighter): void {
  if (fighter.stream) return keepStreaming(battle, fighter, fighter.stream);
  const target = nearestEnemy(battle, fighter);
  if (!target || engage(battle, fighter, target, isGood) || advance(battle, fighter, target)) return;
  engage(battle, fighter, target, ({ chance }) => chance > 0);
}
