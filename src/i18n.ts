import { Refusal, type Values } from "./rules/refusal.ts";

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** Left alone, a right-to-left name pulls the numbers and marks beside it to its other side. */
const isolated = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** Names in a row. Two right-to-left ones would otherwise change places. */
export const listOf = (names: string[], joint = ", "): string => names.map(isolated).join(joint);

/** A string from any language file, by its whole key. A text that is no key is its own words. */
export function words(key: string, values?: Values): string {
  if (!values) return game.i18n.localize(key);
  const texts = Object.entries(values).map(([name, value]) => [name, isolated(String(value))]);
  return game.i18n.format(key, Object.fromEntries(texts));
}

/** A string from lang/, by its key below `TERMINALS`. */
export const t = (key: string, values?: Values): string => words(`TERMINALS.${key}`, values);

export function wordRefusals(): void {
  Refusal.words = (key, values) => t(`Refusal.${key}`, values);
}

export { Refusal, type Values };
