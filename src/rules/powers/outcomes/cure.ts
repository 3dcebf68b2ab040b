import { hasCondition } from "../../creature/conditions.ts";
import type { OutcomeKind } from "../outcome.ts";

export const CURE_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.cure.name",
  fields: { key: "poisoned" },
  pointless: (target, _part, { key = "" }) => (hasCondition(target, key) ? null : "nothingToCure"),
  apply: ({ outcome: { key = "" } }) => [{ type: "cure", key, reason: "cured" }],
};
