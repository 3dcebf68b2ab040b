import * as v from "valibot";
import { ATTRIBUTES, LIMITS } from "../rules/basics.ts";
import type { ConditionRule } from "../rules/creature/conditions.ts";
import { parseAmount } from "../rules/dice/amount.ts";
import { wholeBetween } from "../rules/whole.ts";

// The conditions that a GM has made, kept in a world setting by their keys.

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "terminals.conditions": Record<string, object>;
  }
}

export const DICE_ROLLS = ["all", "attack", "dodge", ...ATTRIBUTES] as const;

const Dice = wholeBetween(-LIMITS.score, LIMITS.score);
const Amount = v.pipe(
  v.union([v.number(), v.string()]),
  v.check((amount) => parseAmount(amount)?.sign === 1),
);

const StoredRule = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  img: v.string(),
  dice: v.optional(v.record(v.picklist(DICE_ROLLS), Dice)),
  noAction: v.optional(v.boolean()),
  noDodge: v.optional(v.boolean()),
  pinned: v.optional(v.boolean()),
  tick: v.optional(v.object({ amount: Amount, kind: v.optional(v.string()), part: v.picklist(["wounded", "random"]) })),
  escape: v.optional(v.picklist(["action", "struggle"])),
});

const stored = () => game.settings.get("terminals", "conditions");

/** One that cannot be read is left out, and stays stored. */
export function ownConditions(): Map<string, ConditionRule> {
  const rules = new Map<string, ConditionRule>();
  for (const [key, given] of Object.entries(stored())) {
    const { success, output } = v.safeParse(StoredRule, given);
    if (success) rules.set(key, output);
  }
  return rules;
}

/** With no rule, it is deleted. */
export function storeCondition(key: string, rule: ConditionRule | null): Promise<unknown> {
  const { [key]: _old, ...others } = stored();
  return game.settings.set("terminals", "conditions", rule ? { ...stored(), [key]: rule } : others);
}

/** A key for macros to use, made from a name: `Deep sleep` gives `deep-sleep`. It is no other status's. */
export function newConditionKey(name: string): string {
  const stem =
    name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "condition";
  // On v14 each id is also a property of the list, so it cannot be an index, or a word such as `shift` or `length`.
  const isOfLists = (key: string) => key in [] || /^\d+$/.test(key);
  const isTaken = (key: string) =>
    isOfLists(key) || key in stored() || CONFIG.statusEffects.some(({ id }) => id === key);
  let key = stem;
  for (let count = 2; isTaken(key); count++) key = `${stem}-${count}`;
  return key;
}
