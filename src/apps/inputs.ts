import { Refusal } from "../i18n.ts";
import { readWhole } from "./sheets/typed.ts";

type Field = HTMLInputElement | HTMLSelectElement;

export function fieldOf(root: HTMLElement, name: string): Field {
  const field = root.querySelector<Field>(`[name="${name}"]`);
  if (!field) throw new Error(`The window has no field named "${name}".`);
  return field;
}

export function wholeBetween(typed: string, min: number, max: number): number | null {
  const read = readWhole(typed);
  return read && read.number >= min && read.number <= max ? read.number : null;
}

/** Anything but a whole number within the limits is refused, by the name of its field. */
export function wholeFrom(typed: string, field: string, min: number, max: number): number {
  const number = wholeBetween(typed, min, max);
  if (number === null) throw new Refusal(readWhole(typed) ? "outOfBounds" : "notWhole", { field, typed, min, max });
  return number;
}

export const wholeIn = ({ value, labels, name }: Field, min: number, max: number): number =>
  wholeFrom(value, labels?.[0]?.textContent.trim() ?? name, min, max);

const bare = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");

/** The key that some words name: `left arm`, `Left-Arm` and `leftArm` are the same. */
export function readKey<Key extends string>(typed: string, keys: readonly Key[]): Key | null {
  return keys.find((key) => bare(key) === bare(typed)) ?? null;
}
