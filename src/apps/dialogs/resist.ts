import { resist } from "../../actions/items/powers.ts";
import type { CreatureActor } from "../../data/guards.ts";
import type { Card } from "../../data/messages.ts";
import { t } from "../../i18n.ts";
import { percent } from "../../percent.ts";
import { NO_CHOICES, rollModifiers } from "../../rules/dice/check.ts";
import { successChance } from "../../rules/dice/odds.ts";
import { poolOf } from "../../rules/dice/pool.ts";
import type { Asked } from "../../rules/powers/cast.ts";
import { powerName } from "../powers/words.ts";
import { RollDialog } from "./roll-dialog.ts";

export function promptResistance(
  card: Card,
  actor: CreatureActor,
  { serial, cast }: Asked,
  { fast = true } = {},
): Promise<unknown> {
  const against = cast.power.resist;
  if (fast || !against) return resist(card, actor, NO_CHOICES, serial);
  const { attribute, targetNumber } = against;
  return RollDialog.show({
    actor,
    title: powerName(cast.power),
    button: t("Power.resistButton"),
    preview(choices) {
      const modifiers = rollModifiers(actor.system.roller, against, choices);
      const value = percent(successChance(poolOf(modifiers), targetNumber));
      return { attribute, modifiers, odds: [{ label: t("Check.against", { targetNumber }), value }] };
    },
    roll: (choices) => resist(card, actor, choices, serial),
  });
}
