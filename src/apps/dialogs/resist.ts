import { resist } from "../../actions/items/powers.ts";
import type { CreatureActor } from "../../data/guards.ts";
import type { Card } from "../../data/messages.ts";
import { t } from "../../i18n.ts";
import { NO_CHOICES } from "../../rules/dice/check.ts";
import type { Asked } from "../../rules/powers/cast.ts";
import { powerName } from "../powers/words.ts";
import { previewCheck } from "./check-preview.ts";
import { RollDialog } from "./roll-dialog.ts";

export function promptResistance(
  card: Card,
  actor: CreatureActor,
  { serial, cast }: Asked,
  { fast = true } = {},
): Promise<unknown> {
  const against = cast.power.resist;
  if (fast || !against) return resist(card, actor, NO_CHOICES, serial);
  return RollDialog.show({
    actor,
    title: powerName(cast.power),
    button: t("Power.resistButton"),
    preview: (choices) => previewCheck(actor, against, choices, [against.targetNumber]),
    roll: (choices) => resist(card, actor, choices, serial),
  });
}
