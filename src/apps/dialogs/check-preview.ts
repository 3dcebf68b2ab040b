import type { CreatureActor } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { percent } from "../../percent.ts";
import { rollModifiers, type RollChoices, type RollKind } from "../../rules/dice/check.ts";
import { successChance } from "../../rules/dice/odds.ts";
import { poolOf } from "../../rules/dice/pool.ts";
import type { Preview } from "./roll-dialog.ts";

/** An attribute roll, with its chance against each of some target numbers. */
export function previewCheck(
  actor: CreatureActor,
  kind: RollKind,
  choices: RollChoices,
  targetNumbers: readonly number[],
): Preview {
  const modifiers = rollModifiers(actor.system.roller, kind, choices);
  const odds = targetNumbers.map((targetNumber) => ({
    label: t("Check.against", { targetNumber }),
    value: percent(successChance(poolOf(modifiers), targetNumber)),
  }));
  return { attribute: kind.attribute, modifiers, odds };
}
