import { isCard, isMessage, type Card, type Request } from "../data/messages.ts";

// An index of the messages that wait for someone, so that nothing has to search a long chat log.
let index: Set<Request | Card> | undefined;

function waits(message: unknown): message is Request | Card {
  return (isMessage(message, "request") || isCard(message)) && message.system.state === "waiting";
}

function waiting(): unknown[] {
  const all = (): unknown[] => game.messages.contents;
  index ??= new Set(all().filter(waits));
  for (const message of index) if (!waits(message) || !game.messages.has(message.id ?? "")) index.delete(message);
  return [...index];
}

/** Oldest first, by the server's clock. */
export function waitingRequests(): Request[] {
  return waiting()
    .filter((message) => isMessage(message, "request"))
    .sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));
}

/** All that waits for the writer: requests, and cards whose plan is half carried out. */
export const backlog = (): (Request | Card)[] => [
  ...waitingRequests(),
  ...waiting()
    .filter(isCard)
    .filter(({ system }) => system.unfinished),
];

/** Of one kind, or of all. Each waits for someone's answer. */
export const waitingCards = (kind?: string): Card[] =>
  waiting()
    .filter(isCard)
    .filter(({ system }) => system.outcome === "waiting" && system.kind === (kind ?? system.kind));

export function trackWaiting(): void {
  const notice = (message: unknown) => {
    if (waits(message)) index?.add(message);
  };
  Hooks.on("createChatMessage", notice);
  Hooks.on("updateChatMessage", notice);
}
