import { ACCESS_LEVELS } from "../basics.ts";

/** 0 is the highest level, and -1 is no level at all. */
const rankOf = (level: string | null): number => ACCESS_LEVELS.findIndex((known) => known === level);

export const isAccessLevel = (level: string): boolean => rankOf(level) >= 0;

/** A misspelt level clears no one, and someone without a level is cleared for nothing. */
export function isCleared(access: string | null, needed: string): boolean {
  return rankOf(access) >= 0 && rankOf(access) <= rankOf(needed);
}

/** The one rule for secrets: a text is open to a reader if any one of their levels clears all that it is marked with. */
export const mayRead = (accesses: readonly (string | null)[], levels: readonly string[]): boolean =>
  accesses.some((access) => levels.every((level) => isCleared(access, level)));
