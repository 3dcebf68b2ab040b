import { Refusal } from "../../i18n.ts";
import { LIMITS } from "../../rules/basics.ts";
import { parseDamage } from "../../rules/dice/damage.ts";
import { readWhole } from "./typed.ts";

/** An actor or an item, as far as editing one field needs. */
export interface Editable {
  _source: object;
  system: object;
  update(changes: object): Promise<unknown>;
}

/** Selects and the rich text editor are read through the same members. */
type Control = HTMLInputElement;

export const stored = (document: Editable, path: string): unknown => foundry.utils.getProperty(document._source, path);

/** What Active Effects make of a stored value, or null if they leave it alone. */
export function affected(document: Editable, path: string): { value: unknown } | null {
  const value: unknown = foundry.utils.getProperty(document, path);
  return value === stored(document, path) ? null : { value };
}

const labelOf = (control: Control): string => control.ariaLabel ?? control.labels?.[0]?.textContent?.trim() ?? "";

function limitsOf({ system }: Editable, path: string) {
  const field: unknown =
    system instanceof foundry.abstract.DataModel ? system.schema.getField(path.replace("system.", "")) : null;
  const numeric = field instanceof foundry.data.fields.NumberField ? field : null;
  return { min: numeric?.min ?? 0, max: numeric?.max ?? LIMITS.amount };
}

/** A gauge's value also takes `+2` and `-3`, and stays within its maximum unless the control says `data-overflows`. */
function numberChanges(document: Editable, path: string, control: Control): Record<string, number> {
  const typed = readWhole(control.value);
  const field = labelOf(control);
  if (!typed) throw new Refusal("notWhole", { field, typed: control.value });
  const { min, max } = limitsOf(document, path);
  const [, gauge, end] = /^(.*)\.(value|max)$/.exec(path) ?? [];
  const capped = control.dataset.overflows === undefined;
  if (end === "value") {
    const wanted = typed.number + (typed.signed ? Number(stored(document, path)) : 0);
    const ceiling = capped ? Number(foundry.utils.getProperty(document, `${gauge}.max`)) : max;
    return { [path]: Math.max(min, Math.min(wanted, ceiling)) };
  }
  if (typed.number < min || typed.number > max) throw new Refusal("outOfBounds", { field, min, max });
  const spills = end === "max" && capped && Number(stored(document, `${gauge}.value`)) > typed.number;
  return { [path]: typed.number, ...(spills && { [`${gauge}.value`]: typed.number }) };
}

function changesOf(document: Editable, path: string, control: Control): Record<string, unknown> | null {
  if (control.type === "checkbox") return { [path]: control.checked };
  if (control.localName !== "input") return { [path]: control.value };
  const text = control.value.trim();
  if (control.inputMode === "numeric") return text ? numberChanges(document, path, control) : null;
  if (!text && control.required) return null;
  if (path === "system.damage" && !parseDamage(text)) {
    throw new Refusal("notDamage", { field: labelOf(control), typed: text });
  }
  return { [path]: text };
}

/** Stores the one field that was edited. What cannot be stored is put back as it was. */
export async function saveField(document: Editable, path: string, control: Control): Promise<void> {
  const show = (value: unknown) => {
    if (control.localName === "input" && control.type === "text") control.value = String(value);
  };
  try {
    const changes = changesOf(document, path, control);
    show(changes ? changes[path] : stored(document, path));
    if (changes) await document.update(foundry.utils.expandObject(changes));
  } catch (error) {
    show(stored(document, path));
    throw error;
  }
}

export function pickImage(document: Editable): Promise<unknown> {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: String(stored(document, "img")),
    callback: (img: string) => void document.update({ img }),
  });
  return picker.render({ force: true });
}
