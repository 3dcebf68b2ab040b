import { dodge } from "../../actions/attack/responses.ts";
import { threatsTo } from "../../actions/attack/threats.ts";
import type { CreatureActor } from "../../data/guards.ts";
import type { Card } from "../../data/messages.ts";
import { t } from "../../i18n.ts";
import { percent } from "../../percent.ts";
import { DODGE } from "../../rules/combat/weapon.ts";
import { NO_CHOICES, rollModifiers } from "../../rules/dice/check.ts";
import { dodgeChances } from "../../rules/dice/odds.ts";
import { poolOf } from "../../rules/dice/pool.ts";
import { RollDialog } from "./roll-dialog.ts";

export function promptDodge(
  card: Card,
  actor: CreatureActor,
  { fast = true, blow }: { fast?: boolean; blow?: string } = {},
): Promise<unknown> {
  if (fast) return dodge(card, actor, NO_CHOICES, blow);
  return RollDialog.show({
    actor,
    title: t("Attack.dodgeDialog", { name: actor.name }),
    button: t("Attack.dodgeButton"),
    purpose: DODGE.purpose,
    preview(choices) {
      const modifiers = rollModifiers(actor.system.roller, DODGE, choices);
      const threat = threatsTo(actor, blow).find((one) => one.card.id === card.id);
      if (threat && threat.hits > 1)
        return {
          attribute: DODGE.attribute,
          modifiers,
          lines: [t("Volley.eachDodge", { count: threat.hits })],
          odds: [],
        };
      const total = threat?.total ?? null;
      const chances = total === null ? [] : Object.entries(dodgeChances(poolOf(modifiers), total));
      return {
        attribute: DODGE.attribute,
        modifiers,
        lines: total === null ? [] : [t("Attack.toBeat", { total })],
        odds: chances.map(([result, chance]) => ({ label: t(`Attack.dodgeOdds.${result}`), value: percent(chance) })),
      };
    },
    roll: (choices) => dodge(card, actor, choices, blow),
  });
}
