import { partName, partNameOn, partPath, planNames, storedParts } from "../../../data/anatomy.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { Refusal, t } from "../../../i18n.ts";
import { percent } from "../../../percent.ts";
import { planOf, PLANS, type PlanChoice } from "../../../rules/creature/body-plans.ts";
import { hasPart, locationDie, presentParts, rerollTable } from "../../../rules/creature/body.ts";
import { IMPAIRS, isStandardPart, PART_LIMITS, PARTS, traitsOf, type Part } from "../../../rules/creature/parts.ts";
import { ADDED_PART, addParts, followPlan, removePart, type PartChanges } from "../../../rules/creature/reshape.ts";
import { houseNumbers } from "../../../settings.ts";
import { ask, type Answer } from "../../dialogs/ask.ts";
import { confirmLoss } from "../../dialogs/confirm.ts";
import { flagField, numberField, optionsOf, selectField, textField } from "../../window/fields.ts";
import { kindsOf, powersOfPart, resistanceOptions } from "./anatomy.ts";
import { store } from "../editing.ts";
import { fieldsOf } from "../fields.ts";

// The editor of a creature's parts and resistances: the table on the Set-up tab, and its dialogs.

const COLUMNS = ["part", "hitPoints", "max", "faces", "armor", "vital", "weak"];
const SUGGESTIONS = "terminals-missing-parts";

const named = (name: string) => ({ name, label: t(`Anatomy.${name}`) });
const impairsField = (value = "none") =>
  selectField({ ...named("impairs"), options: optionsOf(IMPAIRS, "Anatomy.Impairs"), value });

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

/** The plan is stored as it now is, so that a body is not redrawn as another for having lost parts. */
function reshape(actor: CreatureActor, changes: PartChanges, chosen?: PlanChoice): Promise<unknown> {
  const plan = chosen ?? planOf(actor.system) ?? actor.system.plan;
  return store(actor, { ...storedParts(changes), "system.plan": plan });
}

export async function askPlan(actor: CreatureActor): Promise<unknown> {
  const options = [...optionsOf(PLANS, "QuickNpc.Plan"), { value: "none", label: t("Anatomy.noPlan") }];
  const changesFor = ({ choice }: Answer) => {
    const plan = choice("plan", PLANS);
    return plan ? followPlan(actor.system, plan, houseNumbers().hitPoints) : {};
  };
  const answer = await ask({
    title: t("Anatomy.changePlan"),
    hint: t("Anatomy.planHint"),
    fields: [
      selectField({ name: "plan", label: t("Anatomy.changePlan"), options, value: planOf(actor.system) ?? "none" }),
    ],
    buttons: ["Anatomy.apply"],
    check: changesFor,
  });
  if (!answer) return;
  const [changes, plan] = [changesFor(answer), answer.choice("plan", PLANS)];
  for (const [part, { name }] of Object.entries(plan ? planNames(actor.system, plan) : {}))
    changes[part] = { ...changes[part], name };
  return reshape(actor, changes, plan ?? "none");
}

export async function askForParts(actor: CreatureActor): Promise<unknown> {
  const nameOf = (part: Part) => partNameOn(actor.system, part);
  const changesFor = ({ text, number, ticked, choice }: Answer) => {
    if (!text("name")) throw new Refusal("needsEntry", { field: t("Field.name") });
    const traits = { vital: ticked("vital"), weak: ticked("weak"), impairs: choice("impairs", IMPAIRS) ?? "none" };
    const numbers = { count: number("howMany") ?? 1, hitPoints: number("hitPoints") ?? 1, armor: number("armor") ?? 0 };
    return addParts(actor.system, { name: text("name"), ...numbers, ...traits }, nameOf);
  };
  const naming = { placeholder: t("Anatomy.example"), maxLength: PART_LIMITS.name, list: SUGGESTIONS };
  const answer = await ask({
    title: t("Anatomy.addParts"),
    template: "actor/dialogs/suggestions",
    context: { id: SUGGESTIONS, names: PARTS.filter((part) => !hasPart(actor.system, part)).map(nameOf) },
    fields: [
      textField({ name: "name", label: t("Field.name"), ...naming }),
      numberField({ ...named("howMany"), value: 1, min: 1, max: PART_LIMITS.parts }),
      numberField({ ...named("hitPoints"), value: ADDED_PART.hitPoints, min: 1 }),
      numberField({ name: "armor", label: t("Anatomy.armorLong"), value: 0 }),
      impairsField(),
      flagField({ ...named("vital"), hint: t("Anatomy.vitalHint") }),
      flagField({ ...named("weak"), hint: t("Anatomy.weakHint") }),
    ],
    buttons: ["Anatomy.add"],
    check: changesFor,
  });
  return answer && reshape(actor, changesFor(answer));
}

/** What the table of parts has no room for. */
export async function editPart(actor: CreatureActor, part: Part): Promise<unknown> {
  const { system } = actor;
  const { inward, impairs } = traitsOf(system, part);
  // A hit passes through a missing part, so that one is still offered.
  const others = [...new Set([...presentParts(system), inward])].filter((other) => other && other !== part);
  const options = others.map((other) => ({ value: other, label: partNameOn(system, other) }));
  const answer = await ask({
    title: t("Sheet.partOf", { part: partNameOn(system, part), name: actor.name }),
    hint: powersOfPart(actor, part),
    template: "actor/dialogs/part-key",
    context: { part },
    fields: [
      selectField({
        ...named("inward"),
        options: [{ value: "", label: t("Anatomy.nowhere") }, ...options],
        value: inward,
      }),
      impairsField(impairs),
    ],
    buttons: ["Anatomy.apply"],
  });
  if (!answer) return;
  const changed = { inward: answer.text("inward"), impairs: answer.choice("impairs", IMPAIRS) ?? impairs };
  return store(actor, storedParts({ [part]: changed }));
}

export async function askToRemove(actor: CreatureActor, part: Part): Promise<unknown> {
  const changes = removePart(actor.system, part);
  const question = t("Anatomy.removeHint", { part: partNameOn(actor.system, part), name: actor.name });
  const confirmed = await confirmLoss("Anatomy.remove", `${question} ${powersOfPart(actor, part)}`);
  return confirmed && reshape(actor, changes);
}
