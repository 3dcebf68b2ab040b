import { conditionName } from "../data/conditions.ts";
import { t } from "../i18n.ts";
import { isAutomatic } from "../rules/dice/check.ts";
import { POOL_DIE, poolFormula, poolOf, type Modifier } from "../rules/dice/pool.ts";
import type { PoolResult } from "../rules/dice/rolling.ts";

const withSign = (number: number): string => `${number < 0 ? "−" : "+"}${Math.abs(number)}`;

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

/** The context of templates/chat/roll.hbs. */
export function rollView({ modifiers, faces, total }: PoolResult, score: string) {
  const pool = poolOf(modifiers);
  return {
    modifiers: modifierRows(modifiers, score),
    formula: poolFormula(pool),
    faces: faces.map((face, index) => ({
      face: index < pool.plus ? `${face}` : `−${face}`,
      penalty: index >= pool.plus,
    })),
    flat: pool.flat === 0 ? "" : withSign(pool.flat),
    total,
  };
}
