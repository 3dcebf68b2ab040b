/** The numbers that a GM can edit, each with its default and its range. */
export const NUMBERS = {
  hp: { initial: 30, min: 1, max: 999 },
  breathDie: { initial: 20, min: 2, max: 100 },
  drowning: { initial: 5, min: 1, max: 999 },
  exitPerDiver: { initial: 60, min: 1, max: 999 },
  /** At 0, the distance goes by the number of divers. */
  exit: { initial: 0, min: 0, max: 9999 },
  moveDie: { initial: 10, min: 2, max: 100 },
  weight: { initial: 1, min: 0, max: 99 },
  towing: { initial: 2, min: 0, max: 99 },
  search: { initial: 150, min: 1, max: 9999 },
  collect: { initial: 150, min: 1, max: 9999 },
  checkDie: { initial: 100, min: 2, max: 100 },
  perPoint: { initial: 5, min: 0, max: 99 },
  extraFind: { initial: 25, min: 1, max: 9999 },
  trap: { initial: 10, min: 0, max: 999 },
} as const;

export type NumberName = keyof typeof NUMBERS;
export type Numbers = Record<NumberName, number>;

// Object.keys forgets which keys it was given.
export const NUMBER_NAMES = Object.keys(NUMBERS) as NumberName[];

/** What a GM can edit on a diver. */
export const DIVER_NUMBERS = {
  hp: { min: 0, max: 999 },
  air: { min: 0, max: 999 },
  place: { min: 0, max: 9999 },
  modifier: { min: -99, max: 99 },
} as const;

export const PHASES = ["setup", "approach", "dive"] as const;
export const ACTS = ["search", "collect", "escape", "back", "wait"] as const;
