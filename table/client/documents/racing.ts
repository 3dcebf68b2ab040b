import { asText } from "../../common/objects.ts";
import type { Operation } from "../../common/protocol.ts";

/** What has been sent in this turn of the event loop, as by one `Promise.all`, and is not yet answered. */
const together = new Set<Operation>();

const writesItemsOf = (items: Operation, actors: Operation): boolean =>
  items.documentName === "Item" &&
  actors.documentName === "Actor" &&
  actors.entries.some(({ _id }) => !actors.parentUuid && items.parentUuid === `Actor.${asText(_id)}`);

/**
 * Of an actor's update and a write to its items that are sent together, the second seems to succeed and is never stored
 * (core issue 9934; dnd5e issue 2402). Foundry says nothing of it. The table logs an error, so that a test fails.
 */
export async function racing<Result>(operation: Operation, send: (sent: Operation) => Promise<Result>) {
  const isLost = [...together].some((other) => writesItemsOf(operation, other) || writesItemsOf(other, operation));
  if (isLost) console.error(`An actor and its items were written at once, and the ${operation.documentName} is lost.`);
  together.add(operation);
  setTimeout(() => together.delete(operation));
  return send({ ...operation, isLost }).finally(() => together.delete(operation));
}
