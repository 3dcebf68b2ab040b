import type { OutcomeKind } from "../outcome.ts";
import { powersInForce, type Bearer, type HeldPower, type PowerOutcome } from "../power.ts";

/** Lights so many feet ahead. */
export const LIGHT_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.light.name",
  fields: { amount: 20 },
  passive: true,
};

/** Bonus dice on one attribute's rolls. */
export const DICE_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.dice.name",
  fields: { amount: 1, attribute: "agility" },
  signed: true,
  passive: true,
};

/** More slots to carry things in. */
export const ROOM_OUTCOME: OutcomeKind = { name: "TERMINALS.Outcome.room.name", fields: { amount: 2 }, passive: true };

/** The outcomes of one type of what is carried, worn or switched on, each with its power. */
export function passiveOutcomes(powers: readonly HeldPower[], type: string) {
  return powers
    .filter(({ trigger, item }) => trigger === "always" || (trigger === "equipped" && item.equipped))
    .flatMap((power) =>
      power.outcomes.filter((outcome) => outcome.type === type).map((outcome) => ({ power, outcome })),
    );
}

/** A passive amount is never rolled. */
export const steadyAmount = ({ amount }: PowerOutcome): number => Number(amount) || 0;

/** The amounts of one type that hold for a bearer just now. */
export const passiveAmounts = (bearer: Bearer, type: string): number[] =>
  passiveOutcomes(powersInForce(bearer), type).map(({ outcome }) => steadyAmount(outcome));
