import { conditionRule } from "../creature/conditions.ts";
import type { OutcomeKind } from "./outcome.ts";
import { ADRENALINE_OUTCOME } from "./outcomes/adrenaline.ts";
import { CONDITION_OUTCOME } from "./outcomes/condition.ts";
import { CURE_OUTCOME } from "./outcomes/cure.ts";
import { DAMAGE_OUTCOME } from "./outcomes/damage.ts";
import { HEAL_OUTCOME } from "./outcomes/heal.ts";
import { HINDER_OUTCOME } from "./outcomes/hinder.ts";
import { DICE_OUTCOME, LIGHT_OUTCOME, ROOM_OUTCOME } from "./outcomes/passive.ts";
import { PUSH_OUTCOME } from "./outcomes/push.ts";
import { SANITY_OUTCOME } from "./outcomes/sanity.ts";
import { SWITCH_ON_OUTCOME } from "./outcomes/switch-on.ts";
import { TREAT_OUTCOME } from "./outcomes/treat.ts";
import type { Power, PowerOutcome } from "./power.ts";

/** Every kind of outcome, by its `type`. A module adds its own. */
export const OUTCOME_KINDS: Record<string, OutcomeKind> = {
  damage: DAMAGE_OUTCOME,
  heal: HEAL_OUTCOME,
  sanity: SANITY_OUTCOME,
  adrenaline: ADRENALINE_OUTCOME,
  condition: CONDITION_OUTCOME,
  cure: CURE_OUTCOME,
  push: PUSH_OUTCOME,
  hinder: HINDER_OUTCOME,
  switchOn: SWITCH_ON_OUTCOME,
  treat: TREAT_OUTCOME,
  light: LIGHT_OUTCOME,
  dice: DICE_OUTCOME,
  room: ROOM_OUTCOME,
};

export const kindOf = ({ type }: PowerOutcome): OutcomeKind | undefined =>
  Object.hasOwn(OUTCOME_KINDS, type) ? OUTCOME_KINDS[type] : undefined;

const namesUnknownCondition = ({ type, key = "" }: PowerOutcome): boolean =>
  (type === "condition" || type === "cure") && !conditionRule(key);

/** The first type of outcome, or condition, that a power names and nothing has defined. */
export function missingFrom({ outcomes }: Power): string | undefined {
  const unknown = outcomes.find((outcome) => !kindOf(outcome) || namesUnknownCondition(outcome));
  return unknown && (kindOf(unknown) ? (unknown.key ?? "") : unknown.type);
}

/** A power that needs a module which is off is kept, and does nothing. */
export const isActive = (power: Power): boolean => missingFrom(power) === undefined;
