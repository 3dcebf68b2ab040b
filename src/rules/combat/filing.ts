import { copyOf } from "../basics.ts";
import type { Filing, GameEvent, Step } from "./events.ts";
import { Log } from "./log.ts";

/** What a card holds of the resolver's work. Its entries may include lines that are no events. */
export interface Filed<Entry> {
  entries: Entry[];
  history: Step[];
}

/** A card's contents once a log is filed on it. `card` is its id, or left out for the card that is being written. */
export function refiled<Entry extends Partial<Filing>>(
  filed: Filed<Entry>,
  log: Log,
  card?: string,
): Filed<Entry | GameEvent> {
  const stands = ({ serial = 0, cause = "" }: Partial<Filing>) =>
    !log.withdrawn.has(serial) && !log.withdrawn.has(cause);
  const own = <One extends Filing>(all: readonly One[]) =>
    all.filter((one) => one.card === card).map((one) => ({ ...one, card: undefined }));
  return copyOf({
    entries: [...filed.entries.filter(stands), ...own(log.events)].sort((a, b) => (a.serial ?? 0) - (b.serial ?? 0)),
    history: [...filed.history.filter(stands), ...own(log.steps)],
  });
}
