import { adding } from "../../../compat.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { ATTRIBUTES, LIMITS } from "../../../rules/basics.ts";
import { ask } from "../../dialogs/ask.ts";
import { numberField, selectField, textField } from "../../window/fields.ts";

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
      numberField({ name: "amount", label: t("Field.amount"), value: "+1", min: -LIMITS.amount }),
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
