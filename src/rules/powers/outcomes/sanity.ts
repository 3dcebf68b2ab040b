import { parseAmount } from "../../dice/amount.ts";
import type { OutcomeKind } from "../outcome.ts";

export const SANITY_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.sanity.name",
  fields: { amount: -1 },
  signed: true,
  pointless: ({ sanity }, _part, { amount = 0 }) =>
    parseAmount(amount)?.sign === 1 && sanity.value >= sanity.max ? "sanityFull" : null,
  apply: ({ amount }) => [{ type: "sanity", amount }],
};
