import { rest } from "../../../actions/creature/harm.ts";
import { otherAction } from "../../../actions/turns/other.ts";
import { adding } from "../../../compat.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { ATTRIBUTES, LIMITS } from "../../../rules/basics.ts";
import { houseNumbers } from "../../../settings.ts";
import { ask } from "../../dialogs/ask.ts";
import { flagField, selectField, textField } from "../../window/fields.ts";
import { amountField } from "./questions.ts";

export async function askRest(actor: CreatureActor): Promise<unknown> {
  const { safeNightHitPoints: hitPoints, safeNightSanity: sanity } = houseNumbers();
  const answer = await ask({
    title: t("Sheet.rest"),
    hint: t("Sheet.restHint"),
    fields: [game.user.isGM && flagField({ name: "safeNight", label: t("Sheet.safeNight", { hitPoints, sanity }) })],
    buttons: ["Sheet.rest"],
  });
  return answer && rest(actor, { safeNight: answer.ticked("safeNight") });
}

export async function askOtherAction(actor: CreatureActor): Promise<unknown> {
  const fields = [textField({ name: "text", label: t("Sheet.otherHint"), maxLength: 200 })];
  const answer = await ask({ title: t("Sheet.otherAction"), fields, buttons: ["Sheet.act"] });
  return answer && otherAction(actor, answer.text("text") || t("Sheet.otherAction"));
}

/** Makes the usual effects without anyone having to know a data path. */
export async function addEffect(actor: CreatureActor): Promise<unknown> {
  const targets = [
    ...ATTRIBUTES.map((key) => ({ value: `system.attributes.${key}`, label: t(`Attribute.${key}`) })),
    ...ATTRIBUTES.map((key) => ({
      value: `system.bonusDice.${key}`,
      label: t("Sheet.bonusDiceOn", { attribute: t(`Attribute.${key}`) }),
    })),
    { value: "system.speed", label: t("Sheet.speed") },
    { value: "system.naturalArmor", label: t("Field.naturalArmor") },
  ];
  const answer = await ask({
    title: t("Sheet.newEffect"),
    fields: [
      textField({ name: "name", label: t("Field.name") }),
      selectField({ name: "target", label: t("Sheet.changes"), options: targets }),
      amountField("+1", -LIMITS.amount),
    ],
    buttons: ["Sheet.add"],
  });
  const target = answer && targets.find(({ value }) => value === answer.text("target"));
  if (!answer || !target) return;
  const amount = answer.number("amount") ?? 0;
  const name = answer.text("name") || `${target.label} ${amount < 0 ? "" : "+"}${amount}`;
  const img = "systems/terminals/assets/icons/aura.svg";
  return actor.createEmbeddedDocuments("ActiveEffect", [{ name, img, ...adding(target.value, amount) }]);
}
