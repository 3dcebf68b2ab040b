export type Values = Record<string, string | number>;

/** A string from lang/, by its key below `TERMINALS`. */
export function t(key: string, values?: Values): string {
  if (!values) return game.i18n.localize(`TERMINALS.${key}`);
  const texts = Object.entries(values).map(([name, value]) => [name, String(value)]);
  return game.i18n.format(`TERMINALS.${key}`, Object.fromEntries(texts));
}

/** A refusal that a user can act on. Anything else that is thrown is a fault of ours. */
export class Refusal extends Error {
  constructor(
    readonly key: string,
    readonly values: Values = {},
  ) {
    super(t(`Refusal.${key}`, values));
  }
}
