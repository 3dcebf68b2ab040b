import { asData } from "../../../table/common/objects.ts";
import { readLanguage } from "../languages.ts";

const STRINGS = readLanguage("en");

/** A string of the system, by its key below `TERMINALS`. */
export function english(key: string): string {
  const text = key.split(".").reduce<unknown>((strings, step) => asData(strings)[step], STRINGS.TERMINALS);
  if (typeof text !== "string") throw new Error(`lang/en has no TERMINALS.${key}.`);
  return text;
}

/** As the system words things, from a whole key and its values. */
export function inEnglish(key: string, values: Record<string, string | number> = {}): string {
  const text = key.startsWith("TERMINALS.") ? english(key.replace("TERMINALS.", "")) : key;
  return text.replace(/{(\w+)}/g, (_, name: string) => String(values[name]));
}
