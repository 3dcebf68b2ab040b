import { damage, heal } from "../../../actions/creature/harm.ts";
import { usablePowers, use } from "../../../actions/items/powers.ts";
import { partNameOn } from "../../../data/anatomy.ts";
import { isCreature, type CreatureActor } from "../../../data/guards.ts";
import { nameFor } from "../../../data/naming.ts";
import { subjectOf } from "../../../data/subject.ts";
import { t } from "../../../i18n.ts";
import { gaugeOf } from "../../../rules/creature/body.ts";
import { DAMAGE_KINDS, protectionOf } from "../../../rules/creature/harm.ts";
import { traitsOf, type Part } from "../../../rules/creature/parts.ts";
import { isKit, trainingOf } from "../../../rules/powers/outcomes/treat.ts";
import { templatePath } from "../../base.ts";
import { figureOf } from "../../body/figure.ts";
import { ask } from "../../dialogs/ask.ts";
import { flagField, numberField, optionsIn, selectField } from "../../window/fields.ts";
import { powersOfPart } from "../actor/anatomy.ts";

export async function dealOrHeal(actor: CreatureActor, part: Part): Promise<unknown> {
  const armor = protectionOf(actor.system.creature, part).reduction;
  const { vital, weak } = traitsOf(actor.system, part);
  const context = { ...gaugeOf(actor.system, part), armor, vital, weak, powers: powersOfPart(actor, part) };
  const kinds = optionsIn(DAMAGE_KINDS);
  const title = t("Sheet.partOf", { part: partNameOn(actor.system, part), name: actor.name });
  const fields = [
    numberField({ name: "amount", label: t("Field.amount"), value: "1", min: 1 }),
    selectField({ name: "kind", label: t("Anatomy.kind"), options: kinds }),
    armor > 0 && flagField({ name: "ignoreArmor", label: t("Sheet.ignoreArmor") }),
  ];
  const buttons = ["Sheet.deal", "Sheet.heal"];
  const answer = await ask({ title, template: "actor/dialogs/part", context, fields, buttons });
  if (!answer) return;
  const amount = answer.number("amount") ?? 0;
  if (answer.action === "Sheet.heal") return heal(actor, { part, amount });
  return damage(actor, { part, amount, kind: answer.text("kind"), ignoreArmor: answer.ticked("ignoreArmor") });
}

function targetedPatients(medic: CreatureActor) {
  return [...game.user.targets].flatMap((token) => {
    const actor: unknown = token.actor;
    if (!isCreature(actor) || actor.uuid === medic.uuid) return [];
    return [{ actor, name: nameFor(subjectOf(actor, token.document)) }];
  });
}

/** Asks where a kit or bandage goes. A medic sees the targeted patient beside their own body. */
export async function treatWith(actor: CreatureActor, item: Item.Implementation, index: number): Promise<unknown> {
  const [medic, power] = [Boolean(trainingOf(actor.system)), usablePowers(item)[index]];
  const patients = [{ actor, name: actor.name }, ...(medic ? targetedPatients(actor).slice(0, 1) : [])];
  const context = {
    amount: power?.outcomes.find(({ type }) => type === "heal")?.amount,
    risky: medic && power && isKit(power),
    untargeted: medic && patients.length === 1,
    patients: patients.map(({ actor: patient, name }) => {
      const numbers = patient.type === "character" || patient.testUserPermission(game.user, "OBSERVER");
      return { uuid: patient.uuid, name, figure: figureOf(patient.system.creature, { numbers, action: "choose" }) };
    }),
  };
  await foundry.applications.handlebars.loadTemplates([templatePath("parts/body")]);
  const answer = await ask({
    title: item.name,
    template: "actor/dialogs/treat",
    context,
    width: 20 + 310 * patients.length,
  });
  if (!answer) return;
  const uuid = answer.button.closest<HTMLElement>("[data-patient]")?.dataset.patient;
  return use(item, {
    power: index,
    target: patients.find((patient) => patient.actor.uuid === uuid)?.actor,
    part: answer.button.dataset.part,
    risky: answer.ticked("risky"),
  });
}
