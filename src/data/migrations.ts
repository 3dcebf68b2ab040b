/**
 * Changes a copy of a document's `system` in place. For an unlinked token it is given only what that token has
 * changed, so it must guard each path and never fill in a default.
 */
type Change = (system: Record<string, unknown>, type: string) => void;

/** The way from one format of stored data to the next. docs/stored-data.md says how to write one. */
export type Migration = Partial<Record<"Actor" | "Item" | "ChatMessage", Change>>;

/** Oldest first: the first leads from format 1 to format 2. One that has been released never changes. */
export const MIGRATIONS: readonly Migration[] = [];
