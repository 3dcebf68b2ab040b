import { factsOf } from "../data/cards.ts";
import { isCard, type Card } from "../data/messages.ts";
import { Refusal, t } from "../i18n.ts";

const DOUBLE_CLICK = 2;

export const isRepeatedClick = (event: Event): boolean => "detail" in event && Number(event.detail) >= DOUBLE_CLICK;

/** Runs what a click asked for, and shows the reason if it is refused. The second click of a double click does nothing. */
export async function attempt<Result>(run: () => Result, event?: Event): Promise<Awaited<Result> | undefined> {
  if (event && isRepeatedClick(event)) return undefined;
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.message);
    return undefined;
  }
}

/** Foundry puts a notice on the page as HTML, and ours may hold a user's words. */
export function warn(text: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text));
}

export function refusalText(card: Card): string {
  const { key, values } = factsOf(card, "refusal");
  return t(`Refusal.${key}`, values);
}

/** A request that the writer turns down is answered in the chat, which its sender may not be watching. */
export function announceRefusals(): void {
  Hooks.on("createChatMessage", (card: unknown) => {
    if (isCard(card) && card.system.outcome === "refused" && card.isContentVisible) warn(refusalText(card));
  });
}
