import { SQUARE_FEET } from "../basics.ts";
import { feetToTouch, STRUGGLE, UNOWNED_GRIP } from "../combat/grips.ts";
import { withinReach } from "../combat/weapon.ts";
import { conditionRule, type Condition } from "../creature/conditions.ts";
import { NO_CHOICES } from "../dice/check.ts";
import { POOL_DIE } from "../dice/pool.ts";
import { isInRange, powerArea } from "../powers/cast.ts";
import { trainingOf } from "../powers/outcomes/treat.ts";
import type { HeldPower } from "../powers/power.ts";
import { powerRefusal } from "../powers/ready.ts";
import { isTreatment } from "../powers/relevance.ts";
import { isThrown, throwingArea } from "../powers/use.ts";
import { areAllies, type Battle } from "./battle.ts";
import type { Contestant } from "./contestant.ts";
import { better, burdenOf, failingPart, harmOf, PRICES, type Plan } from "./worth.ts";

// What a contestant can do besides attack and walk: use a power, or get someone out of a condition.

const isBeside = (battle: Battle, self: Contestant, other: Contestant): boolean =>
  withinReach(SQUARE_FEET, feetToTouch(battle, self.fighter, other.fighter));

/** What a user's side gains if a power reaches someone. */
function gainOn(battle: Battle, self: Contestant, power: HeldPower, other: Contestant): number {
  const harm = harmOf(power, other.fighter, battle.feet(self.square, other.square));
  return harm === 0 ? 0 : (areAllies(self, other) ? -harm : harm) * other.riskFrom(power);
}

/** The gain from aiming a power at someone, or 0 if it cannot be aimed at them. */
function gainAt(battle: Battle, self: Contestant, power: HeldPower, aimed: Contestant): number {
  if (power.target !== "around") {
    const gain = gainOn(battle, self, power, aimed);
    if (gain <= 0 || aimed === self) return gain;
    const reaches =
      power.target === "other"
        ? isInRange(battle, self.fighter, aimed.fighter, power.range)
        : isBeside(battle, self, aimed) && trainingOf(self.fighter);
    return reaches ? gain : 0;
  }
  const point = isThrown(power) ? aimed.square : null;
  if (point && !throwingArea(battle, self.fighter, power)(point)) return 0;
  const area = powerArea(battle, self.fighter, power, point);
  let gain = 0;
  for (const other of battle.contestants)
    if (other !== self && !other.down && area?.(other.square)) gain += gainOn(battle, self, power, other);
  return gain;
}

function marksFor(battle: Battle, self: Contestant, power: HeldPower): readonly Contestant[] {
  if (isTreatment(power)) return battle.friendsOf(self);
  return power.target === "other" || isThrown(power) ? battle.contestants : [self];
}

/** The best use of a power, if it can be paid for and does more good than harm. */
export function powerPlan(battle: Battle, self: Contestant, power: HeldPower): Plan | null {
  const who = self.fighter;
  if (!who.powers.includes(power) || powerRefusal(who, power)) return null;
  const cost = power.cost.sanity * PRICES.sanity;
  let best: Contestant | null = null;
  let most = cost;
  for (const mark of marksFor(battle, self, power)) {
    const gain = mark.down ? 0 : gainAt(battle, self, power, mark);
    if (gain <= most) continue;
    best = mark;
    most = gain;
  }
  if (!best) return null;
  const part = power.outcomes.some(({ type }) => type === "heal") ? failingPart(best.fighter) : null;
  const target = best.fighter.token;
  return { worth: most - cost, order: { type: "use", who, power: power.id, target, point: null, part, risky: false } };
}

/** A holder is taken to make an average roll. */
function escapeChance(battle: Battle, self: Contestant, { key, grip }: Condition): number {
  const way = conditionRule(key)?.escape;
  if (way !== "struggle") return way ? 1 : 0;
  const dice = grip && battle.fighter(grip.uuid)?.attributes[STRUGGLE.attribute];
  return self.chanceOf(STRUGGLE.attribute, dice ? Math.floor((dice * (POOL_DIE + 1)) / 2) : UNOWNED_GRIP);
}

/** Putting out a fire or breaking a grip: one's own, or that of a friend in the next square. */
export function escapePlan(battle: Battle, self: Contestant): Plan | null {
  let best: Plan | null = null;
  for (const friend of battle.friendsOf(self)) {
    const { fighter, down } = friend;
    if (down || fighter.conditions.length === 0) continue;
    for (const condition of fighter.conditions) {
      const chance = escapeChance(battle, self, condition);
      const worth = chance > 0 && isBeside(battle, self, friend) ? chance * burdenOf(fighter, condition) : 0;
      const { key } = condition;
      if (worth > 0)
        best = better(best, {
          worth,
          order: { type: "escape", who: self.fighter, bearer: fighter.token, key, choices: NO_CHOICES },
        });
    }
  }
  return best;
}
