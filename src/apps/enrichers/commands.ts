import { damage } from "../../actions/creature/harm.ts";
import { faceHorror, loseSanity, regainSanity } from "../../actions/creature/sanity.ts";
import { actingCreatures } from "../../canvas/selection.ts";
import { chosenVisibility } from "../../compat.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { ATTRIBUTES, LIMITS } from "../../rules/basics.ts";
import { PARTS } from "../../rules/creature/parts.ts";
import { damageFormula, type Damage } from "../../rules/dice/damage.ts";
import { rollDamage } from "../../rules/dice/rolling.ts";
import { speakerOf } from "../../writer/cards.ts";
import { Dice } from "../../writer/dice.ts";
import { promptCheck } from "../dialogs/check.ts";
import { openSetting, shownSettings } from "../house-rules/open-setting.ts";
import { damageFrom } from "../sheets/editing.ts";
import { numberFrom } from "../window/answers.ts";

export interface InlineCommand {
  icon: string;
  label: string;
  gmOnly?: boolean;
  run(event: MouseEvent | KeyboardEvent): Promise<unknown>;
}

const bare = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");

/** The key that some words name: `left arm`, `Left-Arm` and `leftArm` are the same. */
function readKey<Key extends string>(typed: string, keys: readonly Key[]): Key | null {
  return keys.find((key) => bare(key) === bare(typed)) ?? null;
}

const EITHER_WAY = { min: -LIMITS.amount, max: LIMITS.amount };

async function forEachActing(act: (actor: CreatureActor, several: boolean) => Promise<unknown>): Promise<void> {
  const actors = actingCreatures();
  for (const actor of actors) await act(actor, actors.length > 1);
}

function check(words: string): InlineCommand | null {
  const [, name = "", number = ""] = /^(\p{L}+) ?(.*)$/u.exec(words) ?? [];
  const attribute = readKey(name, ATTRIBUTES);
  if (!attribute) return null;
  const targetNumber = number ? numberFrom(number, t("Check.targetNumber"), EITHER_WAY).number : null;
  const values = { attribute: t(`Attribute.${attribute}`), number: targetNumber ?? "" };
  return {
    icon: "dice",
    label: t(targetNumber === null ? "Inline.check" : "Inline.checkAgainst", values),
    run: ({ shiftKey }) =>
      forEachActing((actor, several) => promptCheck(actor, attribute, { fast: shiftKey || several, targetNumber })),
  };
}

/** `2` and `-2` are a loss, and `+2` is a gain. */
function sanity(words: string): InlineCommand {
  const { number, signed } = numberFrom(words, t("Field.sanity.value"), EITHER_WAY);
  const [gains, amount] = [signed && number > 0, Math.abs(number)];
  return {
    icon: "brain",
    label: t(gains ? "Inline.regain" : "Inline.sanity", { amount }),
    run: () => forEachActing((actor) => (gains ? regainSanity : loseSanity)(actor, amount)),
  };
}

function horror(words: string): InlineCommand {
  const amount = numberFrom(words, t("Field.sanityCost"), { min: 0, max: LIMITS.amount }).number;
  return {
    icon: "eye",
    label: t("Inline.horror", { amount }),
    run: () => forEachActing((actor) => faceHorror(actor, amount)),
  };
}

async function rollInChat(actor: CreatureActor, dice: Damage, flavor: string): Promise<number> {
  const visibility = chosenVisibility();
  const roller = new Dice(visibility.blind);
  const { total } = await roller.run(rollDamage(dice));
  const { rolls } = roller;
  if (rolls.length > 0) await ChatMessage.create({ speaker: speakerOf(actor), ...visibility, flavor, rolls });
  return total;
}

function harm(words: string): InlineCommand | null {
  const [, formula = "", where = ""] = /^(.*\d) ?(\D*)$/.exec(words) ?? [];
  const named = readKey(where || "torso", [...PARTS, "cranial"]);
  if (!formula || !named) return null;
  const dice = damageFrom(formula, t("Field.damage"));
  const order = named === "cranial" ? { part: "head" as const, ignoreArmor: true } : { part: named };
  const values = { formula: damageFormula(dice), part: t(`Part.${order.part}`) };
  const label = t(named === "cranial" ? "Inline.cranial" : "Inline.damage", values);
  return {
    icon: "droplet",
    label,
    run: () =>
      forEachActing(async (actor) => damage(actor, { ...order, amount: await rollInChat(actor, dice, label) })),
  };
}

function setting(words: string): InlineCommand | null {
  const key = readKey(words, shownSettings());
  if (!key) return null;
  return { icon: "gear", label: t(`Settings.${key}.name`), gmOnly: true, run: () => openSetting(key) };
}

const READERS: Record<string, (words: string) => InlineCommand | null> = {
  check,
  sanity,
  horror,
  damage: harm,
  setting,
};

/** What `[[/name words]]` means, or null if it is nonsense. A number that cannot be used is refused. */
export function readCommand(name: string, words: string): InlineCommand | null {
  return READERS[name.toLowerCase()]?.(words.normalize("NFKC").replace(/\s+/g, " ").trim()) ?? null;
}
