import { DICE_ROLLS, newConditionKey, ownConditions, storeCondition } from "../../data/own-conditions.ts";
import { Refusal, t } from "../../i18n.ts";
import { LIMITS, recordOf } from "../../rules/basics.ts";
import type { ConditionRule } from "../../rules/creature/conditions.ts";
import { DAMAGE_KINDS } from "../../rules/creature/harm.ts";
import { ask } from "../dialogs/ask.ts";
import { damageFrom } from "../sheets/editing.ts";
import type { Answers } from "../window/answers.ts";
import { flagField, numberField, optionsIn, optionsOf, selectField, textField } from "../window/fields.ts";
import { RESTRAINTS, rollName } from "../conditions/words.ts";

const PICTURES = {
  hazard: "systems/terminals/assets/glyphs/biohazard.svg",
  acid: "systems/terminals/assets/glyphs/acid-blob.svg",
  cold: "systems/terminals/assets/glyphs/snowflake-2.svg",
  eyes: "systems/terminals/assets/glyphs/evil-eyes.svg",
  shock: "systems/terminals/assets/glyphs/lightning-arc.svg",
  sleep: "systems/terminals/assets/glyphs/night-sleep.svg",
  web: "systems/terminals/assets/glyphs/spider-web.svg",
  worm: "systems/terminals/assets/glyphs/leeching-worm.svg",
};
const TICK_PARTS = ["random", "wounded"] as const;
const ESCAPES = ["action", "struggle"] as const;
const LONGEST_NAME = 40;

const say = (key: string): string => t(`OwnCondition.${key}`);

function groupsOf({ name, img, dice, tick, escape, ...restraints }: ConditionRule) {
  const pictures = Object.entries(PICTURES).map(([key, value]) => ({ value, label: say(`pictures.${key}`) }));
  const kinds = optionsIn(DAMAGE_KINDS);
  const bounds = { min: -LIMITS.score, max: LIMITS.score, optional: true, placeholder: 0 };
  const escapes = optionsOf(["none", ...ESCAPES], "OwnCondition.escapes");
  return {
    look: [
      textField({ name: "name", label: t("Field.name"), value: name, maxLength: LONGEST_NAME }),
      selectField({ name: "img", label: say("picture"), options: pictures, value: img }),
      selectField({ name: "escape", label: say("escape"), options: escapes, value: escape ?? "none" }),
    ],
    restraints: RESTRAINTS.map((key) => flagField({ name: key, label: say(key), value: restraints[key] })),
    tick: [
      textField({ name: "amount", label: say("amount"), value: tick?.amount, placeholder: say("noDamage") }),
      selectField({ name: "kind", label: say("kind"), options: kinds, value: tick?.kind }),
      selectField({
        name: "part",
        label: say("part"),
        options: optionsOf(TICK_PARTS, "OwnCondition.parts"),
        value: tick?.part,
      }),
    ],
    dice: DICE_ROLLS.map((roll) =>
      numberField({ name: roll, label: rollName(roll), value: dice?.[roll] || null, ...bounds }),
    ),
  };
}

function ruleFrom(answers: Answers): ConditionRule {
  const [name, amount] = [answers.text("name"), answers.text("amount")];
  if (!name) throw new Refusal("needsEntry", { field: t("Field.name") });
  if (amount) damageFrom(amount, say("amount"));
  return {
    name,
    img: answers.text("img"),
    dice: recordOf(DICE_ROLLS, (roll) => answers.number(roll) ?? 0),
    ...recordOf(RESTRAINTS, answers.ticked),
    ...(amount && {
      tick: { amount, kind: answers.text("kind"), part: answers.choice("part", TICK_PARTS) ?? "random" },
    }),
    escape: answers.choice("escape", ESCAPES),
  };
}

/** With no key, it is a new one. */
export async function editCondition(key?: string): Promise<unknown> {
  const rule = ownConditions().get(key ?? "") ?? { name: "", img: PICTURES.hazard };
  const answer = await ask({
    title: rule.name || say("new"),
    template: "gm/condition",
    context: groupsOf(rule),
    buttons: ["OwnCondition.save"],
    check: ruleFrom,
    width: 560,
  });
  if (!answer) return null;
  const edited = ruleFrom(answer);
  return storeCondition(key ?? newConditionKey(edited.name), edited);
}
