import { sum } from "../../basics.ts";
import { rollAmount } from "../../dice/amount.ts";
import type { Rolling } from "../../dice/rolling.ts";
import type { OutcomeKind } from "../outcome.ts";
import type { Power } from "../power.ts";

/** For a power that answers an attack: its amount comes off the attack's total. The other outcomes need it still to hit. */
export const HINDER_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.hinder.name",
  fields: { amount: "2d4" },
  triggers: ["attacked"],
};

export function* hindranceOf({ outcomes }: Power): Rolling<number[]> {
  const hindrance = [];
  for (const { amount } of outcomes.filter(({ type }) => type === "hinder")) {
    const { faces, total } = yield* rollAmount(amount, "hindrance");
    hindrance.push(...faces, ...(total === sum(faces) ? [] : [total - sum(faces)]));
  }
  return hindrance;
}
