import type { CreatureActor } from "../../data/guards.ts";
import { creatureAt } from "../../data/lookup.ts";
import type { Card, Entry } from "../../data/messages.ts";
import { Refusal } from "../../i18n.ts";

/** Runs on a click of an element in the message with `data-command`. */
type Command<Message> = (message: Message, button: HTMLElement, event: MouseEvent) => unknown;

/** How one kind of message is drawn, for this viewer, above its entries. */
export interface View<Message = Card> {
  /** A name below templates/. */
  template: string;
  context(message: Message): object;
  commands?: Record<string, Command<Message>>;
  /** Picks out the entries that the template shows by itself. */
  shows?(entry: Entry): boolean;
  /** Whether the time for answering a waiting card has run out. */
  expired?(message: Message): boolean;
}

/** Fetches the view of a rare card when the first one is drawn. */
type LateView = () => Promise<View>;

/** By card kind. A kind with no view shows its title (`TERMINALS.Title.<kind>`), its entries and Undo. */
export const CARD_VIEWS = new Map<string, View | LateView>();

export async function viewOf(kind: string): Promise<View | undefined> {
  const view = CARD_VIEWS.get(kind);
  return typeof view === "function" ? view() : view;
}

/** Whom a card is about, for a command that needs them to be there still. */
export function actorOn({ system }: Card): CreatureActor {
  const actor = creatureAt(system.actor);
  if (!actor) throw new Refusal("actorGone");
  return actor;
}

/** Draws a message again, when what it shows has changed but the message itself has not. */
export function repaint(message: ChatMessage.Implementation): void {
  // Foundry would add it to the log even if it is a whisper between others.
  if (!message.visible) return;
  // The typings' chat log lacks this public method.
  const log = ui.chat as { updateMessage?(message: ChatMessage.Implementation): Promise<unknown> } | undefined;
  void log?.updateMessage?.(message);
}
