import type { Fight } from "../../combat/fight.ts";
import type { Fighter } from "../../combat/fighter.ts";
import { parseAmount, rollAmount } from "../../dice/amount.ts";
import { mostDamage } from "../../dice/damage.ts";
import { rollDamage, type Rolling } from "../../dice/rolling.ts";
import { Refusal } from "../../refusal.ts";
import type { OutcomeKind } from "../outcome.ts";
import { powersInForce, type Bearer, type HeldPower, type Power, type PowerOutcome } from "../power.ts";
import { passiveOutcomes } from "./passive.ts";

/** The bearer can use healing gear on others, and may add `amount` to a kit: on its highest roll each hand takes `backfire`. */
export const TREAT_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.treat.name",
  fields: { amount: "1d4", backfire: 2 },
  passive: true,
};

export const trainingOf = (bearer: Bearer): PowerOutcome | undefined =>
  passiveOutcomes(powersInForce(bearer), "treat")[0]?.outcome;

export const isKit = ({ outcomes }: Power): boolean => outcomes.some(({ type, kit }) => type === "heal" && kit);

/** Rolls the risky die. Returns the kit as it then heals, and the damage to each of the medic's hands. */
export function* improvise(
  fight: Fight,
  medic: Fighter,
  kit: HeldPower,
): Rolling<{ power: HeldPower; backfire: number }> {
  const training = trainingOf(medic);
  const dice = parseAmount(training?.amount ?? "")?.dice;
  if (!training || !dice || !isKit(kit)) throw new Refusal("notRisky");
  const { total } = yield* rollDamage(dice, "risky");
  fight.log.tell(medic, { type: "improvised", amount: total });
  const outcomes = [];
  for (const outcome of kit.outcomes)
    outcomes.push(outcome.kit ? { ...outcome, amount: (yield* rollAmount(outcome.amount)).total + total } : outcome);
  return { power: { ...kit, outcomes }, backfire: total === mostDamage(dice) ? Number(training.backfire) || 0 : 0 };
}
