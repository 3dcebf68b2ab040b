import { partCalled } from "../../../data/anatomy.ts";
import { isCreature, isItem, type OurItem } from "../../../data/guards.ts";
import { Refusal, t, words } from "../../../i18n.ts";
import { full } from "../../../rules/basics.ts";
import { PART_LIMITS } from "../../../rules/creature/parts.ts";
import { OUTCOME_KINDS } from "../../../rules/powers/outcomes.ts";
import { POWER_LIMITS, readPower } from "../../../rules/powers/power.ts";
import { PRESETS } from "../../../rules/powers/presets.ts";
import { describePower } from "../../../rules/powers/sentence.ts";
import { attempt } from "../../attempt.ts";
import { ask } from "../../dialogs/ask.ts";
import { amountFrom, changeList, mustBeSound, store, stored } from "../../sheets/editing.ts";
import { boundsOf, labelOf, numberFrom, type Entry } from "../../window/answers.ts";
import { textField } from "../../window/fields.ts";
import { ANOTHER_PART } from "./controls.ts";

const POWERS = "system.powers";
const POWER_FIELD = /^system\.powers\.(\d+)\.(.+)$/;

export const isPowerField = (name: string): boolean => POWER_FIELD.test(name);

function storedPowers(item: OurItem): Record<string, unknown>[] {
  const powers = stored(item, POWERS);
  return Array.isArray(powers) ? structuredClone(powers) : [];
}

/** `also` are other changes to the item, which go in the same write. */
function changePower(item: OurItem, index: number, change: (power: Record<string, unknown>) => unknown, also = {}) {
  const powers = storedPowers(item);
  const power = powers[index];
  if (!power) throw new Refusal("noLongerThere");
  change(power);
  return store(item, { [POWERS]: powers, ...also });
}

const outcomesIn = ({ outcomes }: Record<string, unknown>): unknown[] => (Array.isArray(outcomes) ? outcomes : []);

function mustHaveRoom({ name, system }: OurItem): void {
  if (system.powers.length >= POWER_LIMITS.powers)
    throw new Refusal("tooManyPowers", { item: name, limit: POWER_LIMITS.powers });
}

/** A preset's key, `""` for a power made from nothing, or undefined if the user cancels. */
export async function choosePreset(item: OurItem): Promise<string | undefined> {
  mustHaveRoom(item);
  const presets = Object.entries(PRESETS).map(([value, preset]) => {
    const power = readPower(preset.power);
    return { value, name: t(`Preset.${value}`), sentence: power && describePower(power, { words }) };
  });
  const choices = [...presets, { value: "", name: t("Editor.blank"), sentence: t("Editor.blankHint") }];
  const [title, hint] = [t("Editor.add"), t("Editor.presetHint")];
  const answer = await ask({ title, hint, template: "dialogs/powers", context: { choices }, width: 460 });
  return answer?.button.dataset.value;
}

export function addPower(item: OurItem, key: string): Promise<unknown> {
  mustHaveRoom(item);
  const [preset, powers] = [PRESETS[key], storedPowers(item)];
  const typed: unknown = item;
  const power = preset?.power ?? { trigger: isItem(typed, "firearm", "melee") ? "hit" : "use", outcomes: [] };
  const limited = item.system.uses.max > 0;
  const added = {
    ...(preset && !preset.once && { name: t(`Preset.${key}`) }),
    ...power,
    ...(limited && power.trigger === "use" && { cost: { uses: 1 } }),
  };
  const usedUp = preset?.once && item.type === "gear" && powers.length === 0 && !limited;
  return store(item, { [POWERS]: [...powers, added], ...(usedUp && { "system.consumed": true }) });
}

export const removePower = (item: OurItem, index: number): Promise<unknown> =>
  changeList(item, POWERS, (powers) => powers.toSpliced(index, 1));

export const addOutcome = (item: OurItem, index: number, type: string): Promise<unknown> =>
  changePower(item, index, (power) => {
    if (outcomesIn(power).length >= POWER_LIMITS.outcomes)
      throw new Refusal("tooManyOutcomes", { limit: POWER_LIMITS.outcomes });
    power.outcomes = [...outcomesIn(power), { type, ...OUTCOME_KINDS[type]?.fields }];
  });

export const removeOutcome = (item: OurItem, index: number, at: number): Promise<unknown> =>
  changePower(item, index, (power) => (power.outcomes = outcomesIn(power).toSpliced(at, 1)));

function setField(item: OurItem, index: number, field: string, value: unknown): Promise<unknown> {
  // A cost in uses means nothing on an item that has no limit.
  const needsUses = field === "cost.uses" && Number(value) > item.system.uses.max;
  const change = (power: Record<string, unknown>) => {
    const [group = "", at] = field.split(".");
    if (group === "outcomes" && !outcomesIn(power)[Number(at)]) throw new Refusal("noLongerThere");
    if (at) power[group] ??= {};
    if (field === "resist.attribute" && !value) power.resist = null;
    else foundry.utils.setProperty(power, field, value);
  };
  return changePower(item, index, change, needsUses ? { "system.uses": full(Number(value)) } : {});
}

function valueOf({ control, checked, value }: Entry): unknown {
  const [field, text] = [labelOf(control), value.trim()];
  if (control.type === "checkbox") return checked;
  if (control.inputMode === "numeric")
    return text || control.required ? numberFrom(text, field, boundsOf(control)).number : null;
  const { amount, sound } = control.dataset;
  if (text && sound !== undefined) mustBeSound(text, field);
  return amount === undefined ? text : amountFrom(text, field, amount === "signed");
}

const partKey = ({ parent }: OurItem, name: string) => partCalled(isCreature(parent) ? parent.system : {}, name);

async function askForPart(item: OurItem, index: number, field: string): Promise<unknown> {
  const label = t("Editor.outcome.part");
  const answer = await ask({
    title: t("Editor.anotherPart"),
    hint: t("Editor.anotherPartHint"),
    fields: [textField({ name: "part", label, maxLength: PART_LIMITS.name })],
    buttons: ["Sheet.add"],
    check({ text }) {
      if (!text("part")) throw new Refusal("needsEntry", { field: label });
      if (!partKey(item, text("part"))) throw new Refusal("noPartKey", { words: text("part") });
    },
  });
  return answer && setField(item, index, field, partKey(item, answer.text("part")));
}

/** Stores one field of a power, or refuses it by name. */
export function savePowerField(item: OurItem, entry: Entry): unknown {
  const [, index, field = ""] = POWER_FIELD.exec(entry.control.name) ?? [];
  // Not awaited, since the sheet stores nothing else until this returns.
  if (field.endsWith("part") && entry.value === ANOTHER_PART)
    return void attempt(() => askForPart(item, Number(index), field));
  return setField(item, Number(index), field, valueOf(entry));
}
