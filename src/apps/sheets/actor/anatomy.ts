import { partNameOn } from "../../../data/anatomy.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { damageKindName } from "../../../data/naming.ts";
import { listOf, t } from "../../../i18n.ts";
import { RESISTANCES } from "../../../rules/creature/harm.ts";
import type { Part } from "../../../rules/creature/parts.ts";
import { hasLost } from "../../../rules/powers/power.ts";
import { powerName } from "../../powers/words.ts";

const RESISTANCE_WORDS = { 0: "none", 0.5: "half", 1: "full", 2: "double" };

export const resistanceOptions = () =>
  RESISTANCES.map((factor) => ({ value: `${factor}`, label: t(`Anatomy.Resistance.${RESISTANCE_WORDS[factor]}`) }));

export const kindsOf = ({ system }: CreatureActor) =>
  Object.entries(system.creature.resistances).map(([kind, factor]) => ({
    kind,
    factor,
    name: damageKindName(kind),
  }));

/** The kinds of damage that a creature does not take in full, in a few words each. */
export function defencesOf(actor: CreatureActor): string[] {
  const options = resistanceOptions();
  return kindsOf(actor).flatMap(({ name, factor }) => {
    const amount = factor !== 1 && options.find(({ value }) => value === `${factor}`)?.label;
    return amount ? t("Anatomy.takes", { kind: name, amount }) : [];
  });
}

export const lostPowers = ({ system }: CreatureActor) =>
  system.powers
    .filter(({ part }) => hasLost(system, part))
    .map((power) => ({
      id: `lost-${power.id}`,
      name: t("Anatomy.lost", { power: powerName(power) }),
      text: t("Anatomy.lostHint", { part: partNameOn(system, power.part) }),
    }));

/** A sentence that names the powers that belong to a part, or `""`. */
export function powersOfPart({ system }: CreatureActor, part: Part): string {
  const names = new Set(system.powers.filter((power) => power.part === part).map(powerName));
  return names.size > 0 ? t("Anatomy.powers", { powers: listOf([...names]) }) : "";
}
