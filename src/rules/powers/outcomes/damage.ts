import type { OutcomeKind } from "../outcome.ts";

export const DAMAGE_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.damage.name",
  fields: { amount: "1d4", part: "", kind: "physical", ignoreArmor: false },
  part: () => "random",
  usualPart: "random",
  apply: ({ outcome: { kind, ignoreArmor }, amount, part }) =>
    amount > 0 ? [{ type: "hit", part, amount, kind, ignoreArmor }] : [],
};
