import { rest } from "../../../actions/creature/harm.ts";
import { otherAction } from "../../../actions/turns/other.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { houseNumbers } from "../../../settings.ts";
import { ask } from "../../dialogs/ask.ts";
import { flagField, textField } from "../../window/fields.ts";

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
