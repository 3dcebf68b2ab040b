import { conditionName } from "../data/conditions.ts";
import { isKnown } from "../data/naming.ts";
import type { Subject } from "../data/subject.ts";
import { t } from "../i18n.ts";
import { isAutomatic } from "../rules/dice/check.ts";
import { POOL_DIE, poolFormula, poolOf, type Modifier } from "../rules/dice/pool.ts";
import type { PoolResult } from "../rules/dice/rolling.ts";

export const withSign = (number: number): string => `${number < 0 ? "−" : "+"}${Math.abs(number)}`;

/** `score` names the attribute that the first modifier stands for. */
export function modifierRows(modifiers: readonly Modifier[], score: string) {
  return modifiers.map((modifier) => {
    const { id, name, dice, flat, off } = modifier;
    const condition = /^condition:(.*)/.exec(id)?.[1];
    const own = () => t(id === "score" ? `Attribute.${score}` : `Modifier.${id}`);
    const label = name || (condition ? conditionName({ key: condition, part: null }) : own());
    const amount =
      id === "score" ? `${dice}d${POOL_DIE}` : dice === 0 ? withSign(flat) : `${withSign(dice)}d${POOL_DIE}`;
    return { id, label, amount, off, automatic: isAutomatic(modifier) };
  });
}

function whyOf({ id, label }: { id: string; label: string }): string {
  const key = `Why.modifier.${id.replace(/:.*/s, "")}`;
  return t(game.i18n.has(`TERMINALS.${key}`) ? key : "Why.modifier.other", { label });
}

/** The context of templates/chat/roll.hbs. Of a `roller` who is not known, it gives only the total. */
export function rollView({ modifiers, faces, total }: PoolResult, score: string, roller?: Subject) {
  const pool = poolOf(modifiers);
  if (roller && !isKnown(roller)) {
    const label = t("Card.rollOf", { attribute: t(`Attribute.${score}`) });
    return { modifiers: [{ label }], faces: [], total, why: t("Why.unknownTotal") };
  }
  const terms = [...faces.map((face, index) => (index < pool.plus ? face : -face)), ...(pool.flat ? [pool.flat] : [])];
  return {
    modifiers: modifierRows(modifiers, score).map((row) => ({ ...row, why: whyOf(row) })),
    formula: poolFormula(pool),
    faces: faces.map((face, index) => ({
      face: index < pool.plus ? `${face}` : `−${face}`,
      penalty: index >= pool.plus,
      why: t(index < pool.plus ? "Why.die" : "Why.penaltyDie", { face }),
    })),
    flat: pool.flat === 0 ? "" : withSign(pool.flat),
    total,
    why: t("Why.total", { sum: terms.map(withSign).join(" ").replace(/^\+/, "") || 0, total }),
  };
}
