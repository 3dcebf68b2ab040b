import { asData } from "../../../table/common/objects.ts";
import { readLanguage } from "../languages.ts";

const STRINGS = readLanguage("en");

/** A string of the system, by its key below `TERMINALS`. */
export function english(key: string): string {
  const text = key.split(".").reduce<unknown>((strings, step) => asData(strings)[step], STRINGS.TERMINALS);
  if (typeof text !== "string") throw new Error(`lang/en has no TERMINALS.${key}.`);
  return text;
}
