import { mustBeUnanswered } from "../../actions/checks/ask.ts";
import { rollCheck, type CheckInput } from "../../actions/checks/check.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { ATTRIBUTES, LIMITS, type Attribute } from "../../rules/basics.ts";
import { NO_CHOICES, TARGET_PRESETS } from "../../rules/dice/check.ts";
import type { Answers } from "../window/answers.ts";
import { flagField, numberField, optionsOf, selectField } from "../window/fields.ts";
import { previewCheck } from "./check-preview.ts";
import { PRESETS, RollDialog } from "./roll-dialog.ts";

type Options = Pick<CheckInput, "targetNumber" | "opponent" | "answers"> & { fast?: boolean; specialty?: string };

export function promptCheck(
  actor: CreatureActor,
  attribute: Attribute,
  { fast = false, specialty, ...asked }: Options = {},
): Promise<unknown> {
  if (fast) return rollCheck(actor, { attribute, ...asked, choices: { ...NO_CHOICES, specialty: specialty ?? null } });
  const read = (answers: Answers) => ({
    attribute: answers.choice("attribute", ATTRIBUTES) ?? attribute,
    targetNumber: answers.number("targetNumber"),
    calm: answers.ticked("calm"),
  });

  return RollDialog.show({
    actor,
    title: t("Check.dialog", { name: actor.name }),
    button: t("Check.roll"),
    specialty,
    setup: () => ({
      fields: [
        selectField({
          name: "attribute",
          label: t("Check.attribute"),
          options: optionsOf(ATTRIBUTES, "Attribute"),
          value: attribute,
        }),
        numberField({
          name: "targetNumber",
          label: t("Check.targetNumber"),
          value: asked.targetNumber,
          min: -LIMITS.amount,
          optional: true,
          list: PRESETS,
        }),
        flagField({ name: "calm", label: t("Check.calm") }),
      ],
    }),
    preview(choices, answers) {
      const order = read(answers);
      const numbers = order.calm ? [] : order.targetNumber === null ? TARGET_PRESETS : [order.targetNumber];
      return previewCheck(actor, order, choices, numbers);
    },
    async roll(choices, answers) {
      if (asked.answers) mustBeUnanswered(asked.answers, actor.uuid);
      return rollCheck(actor, { ...asked, ...read(answers), choices });
    },
  });
}

/** A specialty belongs to no attribute, so the dialog opens on the likeliest. */
const LIKELIEST: Partial<Record<string, Attribute>> = {
  ranged: "agility",
  dodge: "agility",
  initiative: "agility",
  melee: "manpower",
  psychosis: "willpower",
};

export const promptSpecialty = (actor: CreatureActor, { system }: Item.OfType<"specialty">): Promise<unknown> =>
  promptCheck(actor, LIKELIEST[system.purpose] ?? "intelligence", { specialty: system.key });
