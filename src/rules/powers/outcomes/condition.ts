import { SQUARE_FEET } from "../../basics.ts";
import { feetToTouch } from "../../combat/grips.ts";
import { nearestPart } from "../../creature/body.ts";
import { conditionRule, isPerPart, type Grip } from "../../creature/conditions.ts";
import type { OutcomeKind, Reaching } from "../outcome.ts";

/** A grip holds for as far as it reached when it closed. No one holds a thrown net, or what the fallen leave behind. */
function gripOf({ fight, bearer, target, cast }: Reaching): Grip | null {
  if (bearer === target || cast.point || cast.power.trigger === "down") return null;
  const feet = feetToTouch(fight, bearer, target);
  const reach = Math.max(SQUARE_FEET, Number.isFinite(feet) ? feet : 0);
  return { uuid: bearer.subject.uuid, token: bearer.token, part: cast.power.part, reach };
}

export const CONDITION_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.condition.name",
  fields: { key: "poisoned", turns: 3, part: "" },
  part: (_target, { key = "" }) => (isPerPart(key) ? "random" : "torso"),
  usualPart: "random",
  ignores: ({ key = "" }, field) => field === "part" && !isPerPart(key),
  apply(reaching) {
    const { outcome, target, part } = reaching;
    const { key = "", turns = null } = outcome;
    const grip = conditionRule(key)?.escape === "struggle" ? gripOf(reaching) : null;
    return [
      { type: "condition", condition: { key, turns, part: isPerPart(key) ? nearestPart(target, part) : null, grip } },
    ];
  },
};
