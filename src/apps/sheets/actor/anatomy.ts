import { partName, partNameOn, partPath } from "../../../data/anatomy.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { percent } from "../../../percent.ts";
import { locationDie, presentParts, rerollTable } from "../../../rules/creature/body.ts";
import { DAMAGE_KINDS, RESISTANCES } from "../../../rules/creature/harm.ts";
import { isStandardPart, PART_LIMITS } from "../../../rules/creature/parts.ts";
import { hasLost } from "../../../rules/powers/power.ts";
import { powerName } from "../../powers/words.ts";
import { fieldsOf } from "../fields.ts";

const RESISTANCE_WORDS = { 0: "none", 0.5: "half", 1: "full", 2: "double" };
const COLUMNS = ["part", "hitPoints", "max", "faces", "armor", "vital", "weak"];

const resistanceOptions = () =>
  RESISTANCES.map((factor) => ({ value: `${factor}`, label: t(`Anatomy.Resistance.${RESISTANCE_WORDS[factor]}`) }));

const kindsOf = ({ system }: CreatureActor) =>
  Object.entries(system.creature.resistances).map(([kind, factor]) => ({
    kind,
    factor,
    name: game.i18n.localize(DAMAGE_KINDS[kind]?.name ?? kind),
  }));

function partRows(actor: CreatureActor) {
  const { number, flag, text } = fieldsOf(actor);
  const faces = rerollTable(actor.system);
  return presentParts(actor.system).map((part) => {
    const name = partNameOn(actor.system, part);
    const labelled = (key: string) => ({ of: name, label: t(key) });
    // Left blank, a standard part takes its usual name again.
    const blank = isStandardPart(part) ? { placeholder: partName(part) } : { required: true };
    const naming = { ...blank, value: name, maxLength: PART_LIMITS.name };
    const cells = [
      { field: text(partPath(part, "name"), { ...labelled("Field.name"), ...naming }) },
      { field: number(partPath(part, "value"), labelled("Field.hitPoints")) },
      { field: number(partPath(part, "max"), labelled("Field.maximum")) },
      {
        field: number(partPath(part, "faces"), labelled("Anatomy.facesLong")),
        note: percent(faces.filter((face) => face === part).length / faces.length),
      },
      { field: number(partPath(part, "armor"), labelled("Anatomy.armorLong")) },
      { field: flag(partPath(part, "vital"), labelled("Anatomy.vital")) },
      { field: flag(partPath(part, "weak"), labelled("Anatomy.weak")) },
    ];
    return { part, name, cells };
  });
}

/** The Set-up tab's editor of parts and resistances. */
export function anatomyEditor(actor: CreatureActor) {
  const { select } = fieldsOf(actor);
  return {
    columns: COLUMNS.map((column) => t(column === "hitPoints" ? "Field.hitPoints" : `Anatomy.${column}`)),
    parts: partRows(actor),
    limit: PART_LIMITS.parts,
    die: locationDie(actor.system),
    resistances: kindsOf(actor).map(({ kind, name }) => ({
      name,
      field: select(`resistances.${kind}`, resistanceOptions(), { of: name, label: t("Anatomy.resistances") }),
    })),
  };
}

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
