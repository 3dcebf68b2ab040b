/** What could not be set up, and why, for the self-test to report. */
export const unavailable = new Map<string, unknown>();

/** Sets up something that play can go on without. If Foundry lacks what it needs, the rest of the system still starts. */
export function optional(what: string, register: () => void): void {
  try {
    register();
  } catch (error) {
    unavailable.set(what, error);
    console.error(`Terminals cannot set up its ${what}, and will do without.`, error);
  }
}

/** Wraps what only decorates. If it throws, that is logged once and it is not run again. */
export function decoration<Args extends unknown[], Result>(what: string, run: (...args: Args) => Result) {
  return (...args: Args): Result | undefined => {
    try {
      return unavailable.has(what) ? undefined : run(...args);
    } catch (error) {
      unavailable.set(what, error);
      console.error(`Terminals cannot run its ${what}, and will do without.`, error);
      return undefined;
    }
  };
}
