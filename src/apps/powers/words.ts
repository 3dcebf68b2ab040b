import { t, words } from "../../i18n.ts";
import type { Condition } from "../../rules/creature/conditions.ts";
import type { HeldPower } from "../../rules/powers/power.ts";
import { describePower } from "../../rules/powers/sentence.ts";

export const sentenceOf = (power: HeldPower): string =>
  describePower(power, { words, sense: power.item.sense, partNames: power.partNames });

/** A power's own name may be a key in a language file. Without one, it goes by its item's. */
export const powerName = ({ name, item }: HeldPower): string => (name ? game.i18n.localize(name) : item.name);

/** For a list of an item's powers, where one with a name of its own goes by it. */
export const namedSentence = (power: HeldPower): string =>
  power.name ? t("Power.named", { name: powerName(power), sentence: sentenceOf(power) }) : sentenceOf(power);

export function durationOf({ turns }: Condition): string {
  if (turns === null) return t("Condition.lasts.open");
  return t(`Condition.lasts.${turns === 0 ? "now" : turns === 1 ? "one" : "many"}`, { turns });
}
