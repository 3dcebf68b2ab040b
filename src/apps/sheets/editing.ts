import { Refusal } from "../../i18n.ts";
import { LIMITS } from "../../rules/basics.ts";
import { parseAmount, type Amount } from "../../rules/dice/amount.ts";
import { mostDamage, parseDamage } from "../../rules/dice/damage.ts";
import { readNumber } from "../../rules/numbers.ts";
import { boundsOf, labelOf, numberFrom, type Entry } from "../window/answers.ts";

/** An actor or an item, as far as editing one field needs. */
export interface Editable {
  _source: object;
  system: object;
  update(changes: object): Promise<unknown>;
}

type Changes = Record<string, unknown>;

export const stored = (document: Editable, path: string): unknown => foundry.utils.getProperty(document._source, path);

/** Stores values by path. Foundry cannot change one entry of a list, so a path through one stores the whole list. */
export function store(document: Editable, changes: Changes): Promise<unknown> {
  const update = {};
  for (const [path, value] of Object.entries(changes)) {
    const steps = path.split(".").map((_key, index, keys) => keys.slice(0, index + 1).join("."));
    const list = steps.slice(0, -1).find((step) => Array.isArray(stored(document, step)));
    if (list && !foundry.utils.getProperty(update, list))
      foundry.utils.setProperty(update, list, structuredClone(stored(document, list)));
    if (list && stored(document, steps.at(-2) ?? list) === undefined) throw new Refusal("noLongerThere");
    foundry.utils.setProperty(update, path, value);
  }
  return document.update(update);
}

/** Adds to, removes from or reorders a list, at any depth. */
export function changeList(document: Editable, path: string, change: (list: unknown[]) => unknown[]): Promise<unknown> {
  const list = stored(document, path);
  if (!Array.isArray(list)) throw new Refusal("noLongerThere");
  return store(document, { [path]: change(structuredClone(list)) });
}

/** A value or a minimum that was refused for being above its maximum. It is often typed just before a new maximum. */
const tooHigh = new WeakMap<Editable, { path: string; number: number }>();

function numberAt(document: Editable, path: string): number | null {
  const value = stored(document, path);
  return typeof value === "number" ? value : null;
}

/** A gauge's value also takes `+2` and `-3`, which stop at its ends. */
function lowerEnd(document: Editable, path: string, { control, value }: Entry, ceiling: number): Changes {
  const [field, bounds] = [labelOf(control), boundsOf(control)];
  const relative = path.endsWith(".value") && readNumber(value)?.signed;
  const { number } = numberFrom(value, field, relative ? { min: -bounds.max, max: bounds.max } : bounds);
  const max = Math.min(bounds.max, "overflows" in control.dataset ? Infinity : ceiling);
  if (relative) return { [path]: Math.max(bounds.min, Math.min(max, number + (numberAt(document, path) ?? 0))) };
  if (number <= max) return { [path]: number };
  tooHigh.set(document, { path, number });
  throw new Refusal("aboveMaximum", { field, number, max });
}

/** A full gauge stays full, and none is left above its maximum unless the control says `data-overflows`. */
function upperEnd(document: Editable, pair: string, { control, value }: Entry): Changes {
  const field = labelOf(control);
  const { number } = numberFrom(value, field, boundsOf(control));
  const [min, held, was] = ["min", "value", "max"].map((end) => numberAt(document, `${pair}.${end}`));
  const changes = { [`${pair}.max`]: number };
  const waiting = tooHigh.get(document);
  if (waiting?.path.startsWith(`${pair}.`) && waiting.number <= number)
    return { ...changes, [waiting.path]: waiting.number };
  if (typeof min === "number" && number < min) throw new Refusal("belowMinimum", { field, number, min });
  if (typeof held !== "number") return changes;
  const follows = held === was || (held > number && !("overflows" in control.dataset));
  return follows ? { ...changes, [`${pair}.value`]: number } : changes;
}

function numberChanges(document: Editable, path: string, entry: Entry): Changes {
  const [, pair, end] = /^(.*)\.(value|min|max)$/.exec(path) ?? [];
  if (pair && end === "max") return upperEnd(document, pair, entry);
  // Active Effects may have raised the maximum.
  const ceiling: unknown = pair && foundry.utils.getProperty(document, `${pair}.max`);
  if (typeof ceiling === "number") return lowerEnd(document, path, entry, ceiling);
  return { [path]: numberFrom(entry.value, labelOf(entry.control), boundsOf(entry.control)).number };
}

/** Damage as people type it, or a refusal that tells a formula that is too large from one that makes no sense. */
export function damageFrom(typed: string, field: string) {
  const damage = parseDamage(typed);
  if (damage) return damage;
  const wellFormed = parseDamage(typed.replace(/\d+/g, "1")) !== null;
  throw new Refusal(wellFormed ? "damageLimits" : "notDamage", { field, typed, ...LIMITS });
}

/** A whole number, or dice as they were typed. Only one that is `signed` may be negative. */
export function amountFrom(typed: string, field: string, signed: boolean, most: number = LIMITS.amount): Amount {
  const text = typed.trim();
  if (!/d ?\d|\d ?d\b|\d ?(\p{Pd}|to) ?\d/iu.test(text))
    return numberFrom(text, field, { min: signed ? -most : 0, max: most }).number;
  const read = parseAmount(text);
  // Read as damage, it is refused with the reason.
  const dice = read && (signed || read.sign > 0) ? read.dice : damageFrom(text, field);
  if (mostDamage(dice) > most) throw new Refusal("outOfBounds", { field, typed: text, min: 0, max: most });
  return text;
}

const SOUND_FILE = /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i;

export function mustBeSound(typed: string, field: string): void {
  if (!SOUND_FILE.test(typed)) throw new Refusal("notSound", { field, typed });
}

function changesOf(document: Editable, path: string, entry: Entry): Changes {
  const { control, checked, value } = entry;
  if (control.type === "checkbox") return { [path]: checked };
  if (control.localName !== "input") return { [path]: value };
  const text = value.trim();
  if (!text && control.required) throw new Refusal("needsEntry", { field: labelOf(control) });
  if (control.inputMode === "numeric") return text ? numberChanges(document, path, entry) : { [path]: null };
  if (text && "damage" in control.dataset) damageFrom(text, labelOf(control));
  if (text && "sound" in control.dataset) mustBeSound(text, labelOf(control));
  return { [path]: text };
}

/** Stores the one field that was edited, or refuses it by name. */
export function saveField(document: Editable, path: string, entry: Entry): Promise<unknown> {
  const changes = changesOf(document, path, entry);
  tooHigh.delete(document);
  return store(document, changes);
}

export function pickImage(document: Editable): Promise<unknown> {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: String(stored(document, "img")),
    callback: (img: string) => void document.update({ img }),
  });
  return picker.render({ force: true });
}
