import { feetToTouch, gripReach } from "../../combat/grips.ts";
import { withinReach } from "../../combat/weapon.ts";
import { nearestPart } from "../../creature/body.ts";
import { conditionRule, isPerPart, type Grip } from "../../creature/conditions.ts";
import type { OutcomeKind, Reaching } from "../outcome.ts";

/** A grip holds for as far as it reached when it closed. No one holds a thrown net, or what the fallen leave behind. */
function gripOf({ fight, bearer, target, cast }: Reaching): Grip | null {
  if (bearer === target || cast.point || cast.power.trigger === "down") return null;
  const reach = cast.feet ?? gripReach(fight, bearer, target);
  return { uuid: bearer.subject.uuid, token: bearer.token, part: cast.power.part, reach };
}

export const CONDITION_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.condition.name",
  fields: { key: "poisoned", turns: 3, part: "" },
  part: (_target, { key = "" }) => (isPerPart(key) ? "random" : "torso"),
  usualPart: "random",
  ignores: ({ key = "" }, field) => field === "part" && !isPerPart(key),
  apply(reaching) {
    const { fight, bearer, cast, outcome, target, part } = reaching;
    const { key = "", turns = null } = outcome;
    const grip = conditionRule(key)?.escape === "struggle" ? gripOf(reaching) : null;
    if (grip && cast.feet && !withinReach(cast.feet, feetToTouch(fight, bearer, target))) return [];
    return [
      { type: "condition", condition: { key, turns, part: isPerPart(key) ? nearestPart(target, part) : null, grip } },
    ];
  },
};
