import { damage } from "../../actions/harm.ts";
import { faceHorror, loseSanity } from "../../actions/sanity.ts";
import { actingCreatures } from "../../canvas/selection.ts";
import { chosenVisibility } from "../../compat.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { ATTRIBUTES, LIMITS } from "../../rules/basics.ts";
import { PARTS } from "../../rules/creature/body.ts";
import { damageFormula, parseDamage, type Damage } from "../../rules/dice/damage.ts";
import { speakerOf } from "../../writer/cards.ts";
import { Dice } from "../../writer/dice.ts";
import { promptCheck } from "../dialogs/check.ts";
import { openSetting, shownSettings } from "../house-rules/open-setting.ts";
import { readKey, wholeBetween } from "../inputs.ts";

export interface InlineCommand {
  icon: string;
  label: string;
  gmOnly?: boolean;
  run(event: MouseEvent | KeyboardEvent): Promise<unknown>;
}

async function forEachActing(act: (actor: CreatureActor, several: boolean) => Promise<unknown>): Promise<void> {
  const actors = actingCreatures();
  for (const actor of actors) await act(actor, actors.length > 1);
}

function check(words: string): InlineCommand | null {
  const [, name = "", number = ""] = /^(\p{L}+) ?(.*)$/u.exec(words) ?? [];
  const attribute = readKey(name, ATTRIBUTES);
  const targetNumber = wholeBetween(number, -LIMITS.amount, LIMITS.amount);
  if (!attribute || (number && targetNumber === null)) return null;
  const values = { attribute: t(`Attribute.${attribute}`), number: targetNumber ?? "" };
  return {
    icon: "dice",
    label: t(targetNumber === null ? "Inline.check" : "Inline.checkAgainst", values),
    run: ({ shiftKey }) =>
      forEachActing((actor, several) => promptCheck(actor, attribute, { fast: shiftKey || several, targetNumber })),
  };
}

function costing(key: string, icon: string, pay: (actor: CreatureActor, amount: number) => Promise<unknown>) {
  return (words: string): InlineCommand | null => {
    const amount = wholeBetween(words, 0, LIMITS.amount);
    if (amount === null) return null;
    return { icon, label: t(`Inline.${key}`, { amount }), run: () => forEachActing((actor) => pay(actor, amount)) };
  };
}

async function rollInChat(actor: CreatureActor, dice: Damage, flavor: string): Promise<number> {
  const visibility = chosenVisibility();
  const cup = new Dice(visibility.blind);
  const { total } = await cup.damage("damage", dice);
  const { rolls } = cup;
  if (rolls.length > 0) await ChatMessage.create({ speaker: speakerOf(actor), ...visibility, flavor, rolls });
  return total;
}

function harm(words: string): InlineCommand | null {
  const [, formula = "", where = ""] = /^(.*\d) ?(\D*)$/.exec(words) ?? [];
  const dice = parseDamage(formula);
  const named = readKey(where || "torso", [...PARTS, "cranial"]);
  if (!dice || !named) return null;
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
  sanity: costing("sanity", "brain", loseSanity),
  horror: costing("horror", "eye", faceHorror),
  damage: harm,
  setting,
};

/** What `[[/name words]]` means, or null if it is nonsense. */
export function readCommand(name: string, words: string): InlineCommand | null {
  return READERS[name.toLowerCase()]?.(words.normalize("NFKC").replace(/\s+/g, " ").trim()) ?? null;
}
