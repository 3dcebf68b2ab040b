import type { ChatMessage } from "../documents/chat-message.ts";
import { iconButton, region } from "../dom.ts";

const [FADE_IN_MS, LIFETIME_MS] = [250, 5000];

const shown = new Map<ChatMessage, { element: HTMLElement; since: number }>();

async function draw(message: ChatMessage): Promise<HTMLElement> {
  const element = await message.renderHTML();
  const dismiss = iconButton("Dismiss", "xmark", () => dismissPopUp(message));
  element.querySelector(".message-metadata")?.replaceChildren(dismiss);
  return element;
}

/** While another tab is open, a new message is drawn a second time, over the map. */
export async function popUp(message: ChatMessage): Promise<void> {
  const element = await draw(message);
  shown.set(message, { element, since: performance.now() });
  region("chat-notifications").append(element);
  setTimeout(() => element.isConnected && dismissPopUp(message), LIFETIME_MS);
}

/** One that is redrawn as it fades in stays invisible (core issue 13257). One redrawn later never leaves (12290). */
export async function redrawPopUp(message: ChatMessage, askedAt: number): Promise<void> {
  const popup = shown.get(message);
  if (!popup) return;
  if (askedAt - popup.since < FADE_IN_MS) return dismissPopUp(message);
  const element = await draw(message);
  popup.element.replaceWith(element);
  popup.element = element;
}

export function dismissPopUp(message: ChatMessage): void {
  shown.get(message)?.element.remove();
  shown.delete(message);
}

export function dismissPopUps(): void {
  for (const message of shown.keys()) dismissPopUp(message);
}
