import { rest } from "../../../actions/rest.ts";
import { otherAction } from "../../../actions/turn.ts";
import { adding } from "../../../compat.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { ATTRIBUTES, LIMITS } from "../../../rules/basics.ts";
import { houseNumbers } from "../../../settings.ts";
import { ask } from "../../dialogs/ask.ts";
import { amountIn } from "./questions.ts";

export async function askRest(actor: CreatureActor): Promise<unknown> {
  const context = { isGM: game.user.isGM, ...houseNumbers() };
  const answer = await ask({
    title: t("Sheet.rest"),
    template: "actor/dialogs/rest",
    context,
    buttons: ["Sheet.rest"],
  });
  return answer && rest(actor, { safeNight: answer.ticked("safeNight") });
}

export async function askOtherAction(actor: CreatureActor): Promise<unknown> {
  const answer = await ask({ title: t("Sheet.otherAction"), template: "actor/dialogs/other", buttons: ["Sheet.act"] });
  return answer && otherAction(actor, answer.text("text") || t("Sheet.otherAction"));
}

/** Makes the usual effects without anyone having to know a data path. */
export async function addEffect(actor: CreatureActor): Promise<unknown> {
  const targets = [
    ...ATTRIBUTES.map((key) => ({ path: `system.attributes.${key}`, label: t(`Attribute.${key}`) })),
    ...ATTRIBUTES.map((key) => ({
      path: `system.bonusDice.${key}`,
      label: t("Sheet.bonusDiceOn", { attribute: t(`Attribute.${key}`) }),
    })),
    { path: "system.speed", label: t("Sheet.speed") },
    { path: "system.naturalArmor", label: t("Field.naturalArmor") },
  ];
  const answer = await ask({
    title: t("Sheet.newEffect"),
    template: "actor/dialogs/effect",
    context: { targets },
    buttons: ["Sheet.add"],
  });
  const target = answer && targets.find(({ path }) => path === answer.text("target"));
  if (!answer || !target) return;
  const amount = amountIn(answer, -LIMITS.amount);
  const name = answer.text("name") || `${target.label} ${amount < 0 ? "" : "+"}${amount}`;
  const img = "systems/terminals/assets/icons/aura.svg";
  return actor.createEmbeddedDocuments("ActiveEffect", [{ name, img, ...adding(target.path, amount) }]);
}
