import { conditionName } from "../../data/conditions.ts";
import { damageKindName } from "../../data/naming.ts";
import { DICE_ROLLS } from "../../data/own-conditions.ts";
import { listOf, t } from "../../i18n.ts";
import { conditionRule, type ConditionRule } from "../../rules/creature/conditions.ts";

export const RESTRAINTS = ["noAction", "noDodge", "pinned"] as const;

export const rollName = (roll: (typeof DICE_ROLLS)[number]): string =>
  t(roll === "all" || roll === "attack" || roll === "dodge" ? `Affliction.roll.${roll}` : `Attribute.${roll}`);

function diceSentences({ dice = {} }: ConditionRule): string[] {
  const amounts = new Set(DICE_ROLLS.flatMap((roll) => dice[roll] || []));
  return Array.from(amounts, (amount) => {
    const rolls = DICE_ROLLS.filter((roll) => dice[roll] === amount).map(rollName);
    return t(amount < 0 ? "Affliction.penalty" : "Affliction.bonus", { dice: Math.abs(amount), rolls: listOf(rolls) });
  });
}

function tickSentence({ amount, kind = "physical", part }: NonNullable<ConditionRule["tick"]>): string {
  const named = kind === "physical" ? "" : ` ${damageKindName(kind).toLowerCase()}`;
  return t(`Affliction.tick.${part}`, { amount, kind: named });
}

/** What a condition does, read back from its data. */
export function describeCondition(rule: ConditionRule): string {
  const restraints = RESTRAINTS.filter((name) => rule[name]).map((name) => t(`Affliction.${name}`));
  return [...(rule.tick ? [tickSentence(rule.tick)] : []), ...restraints, ...diceSentences(rule)].join(" ");
}

export function escapeLabel(key: string): string {
  const { escape, escapeLabel: own } = conditionRule(key) ?? {};
  if (own) return game.i18n.localize(own);
  return t(`Affliction.escape.${escape}`, { condition: conditionName({ key, part: null }) });
}
