import type { Fighter } from "../../combat/fighter.ts";
import { needsHealing } from "../../combat/upkeep.ts";
import { gaugeOf, isRuined, mainPart, presentParts } from "../../creature/body.ts";
import { layoutOf, type Part } from "../../creature/parts.ts";
import type { OutcomeKind } from "../outcome.ts";

/** A vital part at 0 comes first, since that is what keeps someone down. */
export function worstPart(target: Fighter): Part {
  const fatal = layoutOf(target).vitals.find((part) => isRuined(gaugeOf(target, part)));
  if (fatal) return fatal;
  const lost = (part: Part) => gaugeOf(target, part).max - gaugeOf(target, part).value;
  const worst = presentParts(target).reduce(
    (found, part) => (lost(part) > lost(found) ? part : found),
    mainPart(target),
  );
  return lost(worst) > 0 ? worst : (target.conditions.find(({ part }) => part)?.part ?? worst);
}

/** `kit` marks a medical kit, to which someone with the training may add a risky die. */
export const HEAL_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.heal.name",
  fields: { amount: 4, part: "", kit: false },
  part: worstPart,
  usualPart: "worst",
  pointless(target, part) {
    if (target.dead) return "dead";
    return needsHealing(target, part ?? worstPart(target)) ? null : "nothingToHeal";
  },
  apply: ({ target, amount, part }) => (amount > 0 && !target.dead ? [{ type: "heal", part, amount }] : []),
};
