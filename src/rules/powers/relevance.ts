import type { OutcomeKind } from "./outcome.ts";
import { PASSIVE_TRIGGERS, type Power, type PowerOutcome, type PowerTrigger } from "./power.ts";

// Which parts of a power make a difference, given the rest. The editor shows only those, and the sentence tells only those.
// The others stay stored, so that trying another trigger loses nothing.

export const isPassive = (trigger: PowerTrigger): boolean => PASSIVE_TRIGGERS.some((one) => one === trigger);

export function relevantTo({ trigger, target }: Power) {
  const happens = !isPassive(trigger);
  return {
    /** It has a target, and may have costs and a resistance roll. */
    happens,
    radius: happens && target === "around",
    range: happens && (target === "other" || (target === "around" && trigger === "use")),
    free: trigger === "use",
    meleeOnly: trigger === "hit" || trigger === "attacked" || trigger === "struck",
    bySense: happens && target !== "self",
  };
}

export const suitsTrigger = ({ passive = false, triggers }: OutcomeKind, trigger: PowerTrigger): boolean =>
  triggers ? triggers.includes(trigger) : passive === isPassive(trigger);

export const usesField = (kind: OutcomeKind, outcome: PowerOutcome, field: string): boolean =>
  Object.hasOwn(kind.fields, field) && !kind.ignores?.(outcome, field);

/** Where an outcome that names no part lands: a key below `TERMINALS.Power.part`. */
export function unnamedPart({ trigger, target, outcomes }: Power, { usualPart }: OutcomeKind): string {
  if ((trigger === "hit" && target === "other") || (trigger === "struck" && target === "self")) return "hit";
  return trigger === "use" && isTreatment({ target, outcomes }) ? "chosen" : (usualPart ?? "torso");
}

/** Healing that is for its user, which someone with the training can give to another. */
export const isTreatment = ({ target, outcomes }: Pick<Power, "target" | "outcomes">): boolean =>
  target === "self" && outcomes.some(({ type }) => type === "heal");
