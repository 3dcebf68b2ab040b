import { SQUARE_FEET } from "../basics.ts";
import { areaOf, shotOf, type Aim } from "../combat/aim.ts";
import { FISTS, isDry, sparesOf, type Arm } from "../combat/fighter.ts";
import { isEntangled } from "../combat/grips.ts";
import { feetFor, gap, isWalledOff } from "../combat/ground.ts";
import { fallsShort, isArea } from "../combat/weapon.ts";
import { reloadProblem, triggersOf } from "../creature/ammunition.ts";
import { conditionRule, isKeptFrom } from "../creature/conditions.ts";
import type { Stream } from "../creature/state.ts";
import { NO_CHOICES } from "../dice/check.ts";
import type { Square } from "./arena.ts";
import { areAllies, Battle, coverFrom } from "./battle.ts";
import { Contestant, type Prospect } from "./contestant.ts";

// The window and docs/forecast.md state these tactics in words. Change them together.

/** With less chance than this, a contestant would rather move closer. It is an even chance, less rounding. */
const FAIR_CHANCE = 0.499;
/** A reload and one attack take as long as two attacks. */
const RELOAD_TURNS = 2;
const OUT_OF_SIGHT = 1e6;

const armIn = ({ arms }: Contestant, slot: number): Arm => arms[slot] ?? FISTS;
const isGood = ({ chance, profile }: Prospect): boolean => chance >= FAIR_CHANCE && profile.band !== "beyond";

function needsReload({ fighter }: Contestant, arm: Arm): boolean {
  return arm.kind === "firearm" && isDry(arm) && !reloadProblem(arm.loaded, sparesOf(fighter, arm));
}

/** The nearest enemy in sight, or else the nearest by foot. A tie is drawn by lot. */
function nearestEnemy(battle: Battle, self: Contestant): Contestant | null {
  let nearest: Contestant | null = null;
  let least = Infinity;
  let tied = 0;
  for (const other of self.foes) {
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

function aimOf(self: Contestant, { slot, feet, cover }: Prospect, target: Contestant, continues = false): Aim {
  const weapon = armIn(self, slot);
  return {
    weapon: weapon.id,
    target: target.fighter.token,
    point: null,
    distance: feet,
    typed: false,
    part: self.aim,
    trigger: triggersOf(weapon)[0] ?? "single",
    cover,
    dark: self.entrant.dark,
    choices: NO_CHOICES,
    initial: false,
    continues,
  };
}

function attack(battle: Battle, self: Contestant, prospect: Prospect, target: Contestant, continues = false): void {
  battle.play({ type: "attack", who: self.fighter, aim: aimOf(self, prospect, target, continues) });
}

/** The attack that a weapon could make, unless it is unable to hit or would catch a friend. */
function prospectOf(battle: Battle, self: Contestant, slot: number, target: Contestant): Prospect | null {
  const from = self.square;
  const weapon = armIn(self, slot);
  const cover = coverFrom(battle, from, target);
  if (!cover) return null;
  const prospect = self.prospect(slot, feetFor(battle, weapon, from, target.square), cover);
  if (fallsShort(prospect.profile)) return null;
  if (weapon.kind === "melee") return isWalledOff(battle, from.alone, target.square.alone, "move") ? null : prospect;
  if (!isArea(prospect.profile.delivery)) return prospect;
  const placed = areaOf(battle, shotOf(battle, self.fighter, aimOf(self, prospect, target)));
  const isCaught = (one: Contestant) =>
    (one !== self || prospect.profile.delivery === "blast") && placed?.area(one.square);
  return self.friends.some((friend) => !friend.down && isCaught(friend)) ? null : prospect;
}

type Suits = (prospect: Prospect) => boolean;

function bestProspect(
  battle: Battle,
  self: Contestant,
  target: Contestant,
  usable: (arm: Arm) => boolean,
  suits: Suits,
) {
  let best: Prospect | null = null;
  for (let slot = 0; slot < self.arms.length; slot++) {
    const prospect = usable(armIn(self, slot)) && prospectOf(battle, self, slot, target);
    if (prospect && suits(prospect) && (!best || self.worth(prospect, target) > self.worth(best, target)))
      best = prospect;
  }
  return best;
}

/** Attacks or reloads, and says whether it did either. */
function engage(battle: Battle, self: Contestant, target: Contestant, suits: Suits): boolean {
  const ready = bestProspect(battle, self, target, (arm) => !isDry(arm), suits);
  const empty = bestProspect(battle, self, target, (arm) => needsReload(self, arm), suits);
  if (empty && (!ready || self.worth(empty, target) > RELOAD_TURNS * self.worth(ready, target)))
    battle.play({ type: "reload", who: self.fighter, weapon: armIn(self, empty.slot).id });
  else if (ready) attack(battle, self, ready, target);
  return Boolean(empty ?? ready);
}

function hasGoodShot(battle: Battle, self: Contestant, target: Contestant): boolean {
  return self.arms.some((arm, slot) => {
    const prospect = (!isDry(arm) || needsReload(self, arm)) && prospectOf(battle, self, slot, target);
    return prospect && isGood(prospect);
  });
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
function advance(battle: Battle, self: Contestant, target: Contestant): boolean {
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

/** Firing on is free, which leaves the action for a reload. Redirecting or stopping is the whole turn. */
function keepStreaming(battle: Battle, self: Contestant, stream: Stream): void {
  const slot = self.arms.findIndex(({ id }) => id === stream.weapon);
  const target = battle.contestantAt(stream.target);
  const same = target && !target.down && prospectOf(battle, self, slot, target);
  if (same) {
    attack(battle, self, same, target, true);
    const able = !self.down && !isKeptFrom(self.fighter, "noAction");
    if (able && needsReload(self, armIn(self, slot)))
      battle.play({ type: "reload", who: self.fighter, weapon: stream.weapon });
    return;
  }
  const next = nearestEnemy(battle, self);
  const prospect = next && prospectOf(battle, self, slot, next);
  if (next && prospect && isGood(prospect)) attack(battle, self, prospect, next);
  else battle.play({ type: "stopStream", who: self.fighter });
}

/** Puts out a fire or fights a grip, and says whether there was one. */
function getFree(battle: Battle, { fighter }: Contestant): boolean {
  const key = fighter.conditions.find((condition) => conditionRule(condition.key)?.escape)?.key;
  if (key) battle.play({ type: "escape", who: fighter, bearer: fighter.token, key, choices: NO_CHOICES });
  return key !== undefined;
}

export function takeTurn(battle: Battle, self: Contestant): void {
  if (self.fighter.stream) return keepStreaming(battle, self, self.fighter.stream);
  const target = nearestEnemy(battle, self);
  if (!target || engage(battle, self, target, isGood) || getFree(battle, self) || advance(battle, self, target)) return;
  engage(battle, self, target, ({ chance }) => chance > 0);
}
