import { SQUARE_FEET } from "../basics.ts";
import type { Fight } from "../combat/fight.ts";
import { mustBeAble, type Fighter } from "../combat/fighter.ts";
import { feetToTouch } from "../combat/grips.ts";
import { spendAction, suffer } from "../combat/suffer.ts";
import { withinReach } from "../combat/weapon.ts";
import { isFading, turnsToLive } from "../creature/fading.ts";
import type { Rolling } from "../dice/rolling.ts";
import { Refusal } from "../refusal.ts";

// The optional rule: a character who is down dies at the start of their third turn, unless healed or steadied.

export const isDying = ({ rulings }: Pick<Fight, "rulings">, fighter: Fighter): boolean =>
  rulings.dying && !fighter.npc && isFading(fighter);

/** As a character falls, the table is told how long they have. */
export function warnOfDeath(fight: Fight, fighter: Fighter): void {
  if (isDying(fight, fighter)) fight.log.tell(fighter, { type: "dying", turns: turnsToLive(fighter) });
}

/** At the start of a turn. One who was put back on their feet by hand loses their count here. */
export function* slipAway(fight: Fight, fighter: Fighter): Rolling {
  const hasCount = fighter.turnsDown > 0 || fighter.steadied;
  if (isDying(fight, fighter) || hasCount) yield* suffer(fight, fighter, { type: "fade" });
}

/** An action, with no roll, by anyone in the next square. */
export function* steady(fight: Fight, helper: Fighter, patient: Fighter): Rolling {
  mustBeAble(helper);
  if (!isDying(fight, patient)) throw new Refusal("notDying");
  if (!withinReach(SQUARE_FEET, feetToTouch(fight, helper, patient))) throw new Refusal("notBeside");
  yield* suffer(fight, patient, { type: "steady" });
  yield* spendAction(fight, helper);
}
