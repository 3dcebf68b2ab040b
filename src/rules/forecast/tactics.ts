import { isKeptFrom } from "../creature/conditions.ts";
import type { Stream } from "../creature/state.ts";
import { armIn, attackOrder, isGood, needsReload, prospectOf, weaponPlan } from "./attacks.ts";
import type { Battle } from "./battle.ts";
import type { Contestant, Prospect } from "./contestant.ts";
import { escapePlan, powerPlan } from "./ploys.ts";
import { advance, nearestEnemy } from "./walking.ts";
import { better, type Plan } from "./worth.ts";

// The window states these tactics in words, and docs/forecast.md their prices. Change them together.

/** A power that is worth less than this is not worth standing still for. */
const WORTH_OF_CLOSING_IN = 1;

const canAct = ({ down, fighter }: Contestant): boolean => !down && !isKeptFrom(fighter, "noAction");
const isPossible = ({ chance }: Prospect): boolean => chance > 0;

/** Firing on is free, which leaves the action for a reload or a fire. Redirecting or stopping is the whole turn. */
function keepStreaming(battle: Battle, self: Contestant, stream: Stream): void {
  const who = self.fighter;
  const slot = self.arms.findIndex(({ id }) => id === stream.weapon);
  const target = battle.contestantAt(stream.target);
  const same = target && !target.down && prospectOf(battle, self, slot, target);
  if (same) {
    battle.play(attackOrder(self, same, target, true));
    if (!canAct(self)) return;
    if (needsReload(self, armIn(self, slot))) return battle.play({ type: "reload", who, weapon: stream.weapon });
    return carryOut(battle, escapePlan(battle, self));
  }
  const next = nearestEnemy(battle, self);
  const prospect = next && prospectOf(battle, self, slot, next);
  battle.play(next && prospect && isGood(prospect) ? attackOrder(self, prospect, next) : { type: "stopStream", who });
}

function carryOut(battle: Battle, plan: Plan | null): void {
  if (plan) battle.play(plan.order);
}

function act(battle: Battle, self: Contestant, target: Contestant): void {
  let ploy = escapePlan(battle, self);
  for (const power of self.ploys) if (!power.free) ploy = better(ploy, powerPlan(battle, self, power));
  const attack = weaponPlan(battle, self, target, isGood);
  if (attack || (ploy && ploy.worth >= WORTH_OF_CLOSING_IN)) carryOut(battle, better(attack, ploy));
  else if (!advance(battle, self, target)) carryOut(battle, better(weaponPlan(battle, self, target, isPossible), ploy));
}

/** Each free power that does any good is used once, and then the action goes on whatever is worth most. */
export function takeTurn(battle: Battle, self: Contestant): void {
  for (const power of self.ploys) if (power.free && canAct(self)) carryOut(battle, powerPlan(battle, self, power));
  if (!canAct(self)) return;
  if (self.fighter.stream) return keepStreaming(battle, self, self.fighter.stream);
  const target = nearestEnemy(battle, self);
  if (target) act(battle, self, target);
}
