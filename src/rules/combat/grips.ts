import { SQUARE_FEET } from "../basics.ts";
import { conditionRule, type Grip } from "../creature/conditions.ts";
import { isOut } from "../creature/state.ts";
import { succeeds, type RollChoices, type RollKind } from "../dice/check.ts";
import type { Rolling } from "../dice/rolling.ts";
import { hasLost } from "../powers/power.ts";
import { Refusal } from "../refusal.ts";
import type { Fight } from "./fight.ts";
import { mustBeAble, type Fighter } from "./fighter.ts";
import type { Point } from "./geometry.ts";
import { touchFeet } from "./ground.ts";
import { check, payAdrenaline, spendAction, suffer } from "./suffer.ts";
import { withinReach } from "./weapon.ts";

/** The number for breaking a grip that belongs to no one, as when the GM has only marked the token. */
export const UNOWNED_GRIP = 5;
export const STRUGGLE: RollKind = { attribute: "manpower" };

/** Someone who is on no map could be anywhere, and so is taken to be near. */
export function feetToTouch({ space }: Fight, one: Fighter, other: Fighter): number {
  const [from, to] = [space.spotsOf(one), space.spotsOf(other)];
  if (from.length > 0 && to.length > 0) return touchFeet(space, from, to);
  return one.token && other.token && from.length !== to.length ? Infinity : 0;
}

/** How far a grip that closed now would reach. */
export function gripReach(fight: Fight, holder: Fighter, held: Fighter): number {
  const feet = feetToTouch(fight, holder, held);
  return Math.max(SQUARE_FEET, Number.isFinite(feet) ? feet : 0);
}

function stillHolds(fight: Fight, held: Fighter, { uuid, token, part, reach }: Grip): boolean {
  const holder = fight.fighter(uuid, token);
  return (
    holder !== null && !isOut(holder) && !hasLost(holder, part) && withinReach(reach, feetToTouch(fight, holder, held))
  );
}

/** Those of some steps that would keep all whom a fighter holds within its reach. If none would, all of them. */
export function stepsThatHoldOn(fight: Fight, holder: Fighter, steps: readonly Point[]): readonly Point[] {
  const { space } = fight;
  let kept = steps;
  for (const held of fight.heldBy(holder)) {
    const to = space.spotsOf(held);
    const feetAfter = ({ x, y }: Point) =>
      touchFeet(
        space,
        space.spotsOf(holder).map((spot) => ({ x: spot.x + x, y: spot.y + y, elevation: spot.elevation })),
        to,
      );
    for (const { grip } of to.length > 0 ? held.conditions : [])
      if (grip?.uuid === holder.subject.uuid) kept = kept.filter((step) => withinReach(grip.reach, feetAfter(step)));
  }
  return kept.length > 0 ? kept : steps;
}

/** Whether a fighter holds someone, or is held. */
export const isEntangled = (fight: Fight, fighter: Fighter): boolean =>
  fighter.conditions.some(({ grip }) => grip) || fight.heldBy(fighter).length > 0;

/** Ends each grip by or on a fighter whose holder is down, has lost the part that held, or is parted from the one held. */
export function* loosenGrips(fight: Fight, fighter: Fighter): Rolling {
  for (const held of [fighter, ...fight.heldBy(fighter)])
    for (const { key, grip } of held.conditions)
      if (grip && !stillHolds(fight, held, grip)) yield* suffer(fight, held, { type: "cure", key, reason: "released" });
}

/** Spends an action on ending a condition: one's own, or that of someone in the next square. */
export function* struggleFree(
  fight: Fight,
  helper: Fighter,
  bearer: Fighter,
  key: string,
  choices: RollChoices,
): Rolling {
  const [condition, way] = [bearer.conditions.find((one) => one.key === key), conditionRule(key)?.escape];
  mustBeAble(helper);
  if (!condition || !way) throw new Refusal("noWayOut");
  if (!withinReach(SQUARE_FEET, feetToTouch(fight, helper, bearer))) throw new Refusal("notBeside");
  yield* spendAction(fight, helper);
  if (way === "struggle") {
    const holder = condition.grip && fight.fighter(condition.grip.uuid, condition.grip.token);
    const hold = holder ? yield* check(fight, holder, STRUGGLE, null) : UNOWNED_GRIP;
    yield* payAdrenaline(fight, helper, choices.adrenaline);
    if (!succeeds(yield* check(fight, helper, STRUGGLE, hold, { name: "struggle", choices }), hold)) return;
  }
  yield* suffer(fight, bearer, { type: "cure", key, reason: "escaped" });
}
