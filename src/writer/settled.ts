import { cardAt, isCard, isMessage } from "../data/messages.ts";
import { Refusal } from "../i18n.ts";
import { waitingRequests } from "./waiting.ts";

function resultOf(message: ChatMessage.Implementation): ChatMessage.Implementation | null {
  const current: unknown = game.messages.get(message.id ?? "");
  if (!current) throw new Refusal("cardClosed");
  if (!isMessage(current, "request") && !isCard(current)) return message;
  const request = isMessage(current, "request") ? current : null;
  if (request?.system.state === "waiting") return game.users.activeGM ? null : request;

  const card = cardAt(request ? request.system.card : (message.id ?? ""));
  if (!card) throw new Refusal("cardClosed");
  const busy = card.system.unfinished || waitingRequests().some(({ system }) => system.card === card.id);
  return busy && game.users.activeGM ? null : card;
}

/** Resolves to a message's card once the writer has done all it can for now. With no GM online, that is the request itself. */
export function settled(message: ChatMessage.Implementation): Promise<ChatMessage.Implementation> {
  return new Promise((resolve, reject) => {
    const events = ["updateChatMessage", "deleteChatMessage", "userConnected", "terminals.cardFinished"] as const;
    const look = () => {
      try {
        const result = resultOf(message);
        if (!result) return;
        resolve(result);
      } catch (error) {
        reject(error);
      }
      for (const event of events) Hooks.off(event, look);
    };
    for (const event of events) Hooks.on(event, look);
    look();
  });
}
