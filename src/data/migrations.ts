import { upgradeMessage } from "./format-2/cards.ts";
import { setFlamesAlight } from "./format-2/powers.ts";
import { shortenSightInDark } from "./format-2/sight.ts";

/**
 * Changes a copy of a document's `system` in place. For an unlinked token it is given only what that token has
 * changed, so it must guard each path and never fill in a default.
 */
type Change = (system: Record<string, unknown>, type: string) => void;

/** Changes a copy of a token or a prototype token in place. `type` is its actor's, and `unit` its scene's, in feet. */
type TokenChange = (token: Record<string, unknown>, type: string, unit: number) => void;

export type SystemKind = "Actor" | "Item" | "ChatMessage";

/** The way from one format of stored data to the next. docs/stored-data.md says how to write one. */
export type Migration = Partial<Record<SystemKind, Change>> & { Token?: TokenChange };

/** Oldest first: the first leads from format 1 to format 2. One that has been released never changes. */
export const MIGRATIONS: readonly Migration[] = [
  {
    Token: shortenSightInDark,
    Item: setFlamesAlight,
    ChatMessage: upgradeMessage,
  },
];
