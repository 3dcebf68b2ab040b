import type { OutcomeKind } from "../outcome.ts";

/** Switches the bearer's item on for so many more minutes of world time. What that allows is in its description. */
export const SWITCH_ON_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.switchOn.name",
  fields: { amount: 60 },
  apply({ fight: { now }, bearer, target, amount, cast }) {
    const { id, name } = cast.power.item;
    return bearer === target ? [{ type: "switchOn", item: id, name, now, minutes: amount }] : [];
  },
};
