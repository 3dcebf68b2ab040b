import * as v from "valibot";
import { LIMITS } from "../basics.ts";
import { conditionRule, isPerPart } from "../creature/conditions.ts";
import type { Impact } from "../creature/impact.ts";
import { wholeBetween } from "../whole.ts";
import { POWER_LIMITS } from "./power.ts";

const [amount, part] = [wholeBetween(0, LIMITS.amount), v.string()];
const key = v.pipe(
  v.string(),
  v.check((name) => conditionRule(name) !== undefined),
);

const Given = v.variant("type", [
  v.object({
    type: v.literal("hit"),
    part,
    amount,
    kind: v.optional(v.string()),
    ignoreArmor: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("heal"), part, amount }),
  v.object({ type: v.picklist(["sanity", "adrenaline"]), amount: wholeBetween(-LIMITS.amount, LIMITS.amount) }),
  v.object({
    type: v.literal("condition"),
    key,
    turns: v.nullish(wholeBetween(1, POWER_LIMITS.turns), null),
    part: v.nullish(part, "torso"),
  }),
  v.object({ type: v.literal("cure"), key }),
]);

function impactOf(given: v.InferOutput<typeof Given>): Impact {
  if (given.type === "cure") return { ...given, reason: "cured" };
  if (given.type !== "condition") return given;
  const { key, turns, part } = given;
  return { type: "condition", condition: { key, turns, part: isPerPart(key) ? part : null, grip: null } };
}

/** What a module's outcome may do to its target. These shapes are public, and so are simpler than an `Impact`. */
export const ModuleImpacts = v.array(v.pipe(Given, v.transform(impactOf)));
