import { inflict } from "../../actions/creature/conditions.ts";
import { partNameOn } from "../../data/anatomy.ts";
import { conditionName } from "../../data/conditions.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { mainPart, presentParts } from "../../rules/creature/body.ts";
import { CONDITIONS } from "../../rules/creature/conditions.ts";
import { POWER_LIMITS } from "../../rules/powers/power.ts";
import { ask } from "../dialogs/ask.ts";
import { openOwnConditions } from "../gm/open.ts";
import { numberField, selectField } from "../window/fields.ts";

export async function askCondition(actor: CreatureActor): Promise<unknown> {
  const conditions = Object.keys(CONDITIONS).map((key) => ({ value: key, label: conditionName({ key, part: null }) }));
  const parts = presentParts(actor.system);
  const turns = { min: 1, max: POWER_LIMITS.turns, optional: true };
  const answer = await ask({
    title: t("Affliction.title", { name: actor.name }),
    fields: [
      selectField({ name: "condition", label: t("Affliction.condition"), options: conditions }),
      numberField({ name: "turns", label: t("Affliction.turns"), hint: t("Affliction.turnsHint"), ...turns }),
      selectField({
        name: "part",
        label: t("Affliction.part"),
        hint: t("Affliction.partHint"),
        options: parts.map((part) => ({ value: part, label: partNameOn(actor.system, part) })),
        value: mainPart(actor.system),
      }),
    ],
    buttons: ["Affliction.inflict", "Affliction.makeOwn"],
    width: 420,
  });
  if (!answer) return null;
  if (answer.action === "Affliction.makeOwn") return openOwnConditions();
  const [condition, part] = [answer.text("condition"), answer.choice("part", parts)];
  return inflict(actor, { condition, part, turns: answer.number("turns") });
}
