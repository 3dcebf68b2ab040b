// A tab that was frozen, or whose messages are held up, believes things that are no longer so. This file knows how
// old its news may be. It uses no timer, since a browser slows those of a tab in the background.

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    User: { terminals: { pulse?: string } };
  }
}

/** How old a tab's news may be when it writes. A new writer waits longer than this before it begins. */
export const LEASE_MS = 2000;

/** By this tab's clock: it has heard all that the server stored before then. */
let heardUpTo = -Infinity;
/** The server's clock is at most this far ahead of ours. */
let skew = Infinity;
let trip: Promise<void> | undefined;

export const isUpToDate = (): boolean => Date.now() - heardUpTo < LEASE_MS;

async function roundTrip(): Promise<void> {
  const sent = Date.now();
  await game.user.setFlag("terminals", "pulse", foundry.utils.randomID());
  heardUpTo = sent;
  skew = (game.user._stats.modifiedTime ?? Infinity) - sent;
}

/** Makes a small write, whose answer comes after everything that the server had already sent. */
export const catchUp = (): Promise<void> => (trip ??= roundTrip().finally(() => (trip = undefined)));

/** The server dates each message, so a request and its card renew the lease with no round trip. */
export function trackLease(): void {
  const hear = ({ _stats: { modifiedTime } }: ChatMessage.Implementation) => {
    if (!modifiedTime) return;
    skew = Math.max(skew, modifiedTime - Date.now());
    heardUpTo = Math.max(heardUpTo, modifiedTime - skew);
  };
  Hooks.on("createChatMessage", hear);
  Hooks.on("updateChatMessage", hear);
}
