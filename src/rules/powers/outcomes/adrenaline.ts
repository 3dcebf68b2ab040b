import type { OutcomeKind } from "../outcome.ts";

export const ADRENALINE_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.adrenaline.name",
  fields: { amount: 1 },
  signed: true,
  apply: ({ amount }) => [{ type: "adrenaline", amount }],
};
