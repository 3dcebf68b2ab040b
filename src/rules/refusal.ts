export type Values = Record<string, string | number>;

/** A refusal that a user can act on. Anything else that is thrown is a fault of ours. */
export class Refusal extends Error {
  /** The rules know no language, so the system sets this as it loads. */
  static words = (key: string, _values: Values): string => key;

  constructor(
    readonly key: string,
    readonly values: Values = {},
  ) {
    super(Refusal.words(key, values));
  }
}
