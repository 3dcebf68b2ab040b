export const ATTRIBUTES = ["manpower", "agility", "intelligence", "willpower", "charisma", "perception"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** Highest first. */
export const ACCESS_LEVELS = ["alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta"] as const;
export type AccessLevel = (typeof ACCESS_LEVELS)[number];

export const SQUARE_FEET = 5;

/** Ours: the draft does not say how long a round is. */
export const ROUND_SECONDS = 6;

/** Far above real play. Past these, input is refused rather than left to freeze a browser. */
export const LIMITS = { score: 30, poolDice: 100, damageDice: 50, faces: 100, amount: 9999, victims: 200 } as const;

export interface Gauge {
  value: number;
  max: number;
}

export const full = (max: number): Gauge => ({ value: max, max });
export const copyGauge = ({ value, max }: Gauge): Gauge => ({ value, max });

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Builds a record with an entry for each key. */
export function recordOf<Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value) {
  // The loop fills in every key. It is several times quicker than Object.fromEntries, and bodies are copied often.
  const record = {} as Record<Key, Value>;
  for (const key of keys) record[key] = valueOf(key);
  return record;
}

/** Raises a gauge no higher than its maximum, and returns the gain. */
export function restore(gauge: Gauge, amount: number): number {
  const gain = Math.max(0, Math.min(amount, gauge.max - gauge.value));
  gauge.value += gain;
  return gain;
}

/** Lowers a gauge no further than 0, and returns the loss. */
export function drain(gauge: Gauge, amount: number): number {
  const loss = Math.min(amount, gauge.value);
  gauge.value -= loss;
  return loss;
}

const sortKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** JSON in which equal values give equal text. */
export const canonical = (value: unknown): string => JSON.stringify(value, sortKeys);

export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === "object" && typeof b === "object" && canonical(a) === canonical(b));

/** A deep copy of plain data. */
export const copyOf = <Data>(data: Data): Data => JSON.parse(JSON.stringify(data));
