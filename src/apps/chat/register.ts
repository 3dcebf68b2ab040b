import { changesTo } from "../../change-hooks.ts";
import { factsOf } from "../../data/cards.ts";
import { isCreature } from "../../data/guards.ts";
import { cardAt, isCard, isMessage, type Entry } from "../../data/messages.ts";
import { TerminalsChatMessage } from "../../documents/chat-message.ts";
import { waitingRequests } from "../../writer/waiting.ts";
import { announceRefusals } from "../attempt.ts";
import { watchDying } from "../campaign/dying.ts";
import { isAboutCondition } from "./entries.ts";
import { drawableOf } from "./kinds.ts";
import { paint } from "./paint.ts";
import { repaint } from "./repaint.ts";
import { speakResults } from "./speak.ts";

// Loading a kind of card defines it.
import "./kinds/ask.ts";
import "./kinds/attack.ts";
import "./kinds/award.ts";
import "./kinds/check.ts";
import "./kinds/horror.ts";
import "./kinds/notices.ts";
import "./kinds/proximity.ts";
import "./kinds/stream-offer.ts";
import "./kinds/volley.ts";

/** About what the chat log keeps on the page. */
const RECENT = 50;

function repaintRecent(matches: (message: unknown) => boolean): void {
  game.messages.contents.slice(-RECENT).filter(matches).forEach(repaint);
}

const repaintOffers = (): void => repaintRecent((card) => isCard(card) && Boolean(drawableOf(card)?.fleeting(card)));

/** Some messages show things that are stored elsewhere. */
function keepFresh(): void {
  Hooks.on("userConnected", () => waitingRequests().forEach(repaint));
  Hooks.on("combatTurnChange", (_combat, prior, current) => prior.round !== current.round && repaintOffers());
  Hooks.on("deleteCombat", repaintOffers);
  Hooks.on("createChatMessage", (message: unknown) => {
    const answered = isMessage(message, "request") && !game.users.activeGM && cardAt(message.system.card);
    const pushed =
      isCard(message) && message.system.kind === "push" && game.messages.get(factsOf(message, "push").check);
    for (const stale of [answered, pushed]) if (stale) repaint(stale);
  });
  Hooks.on("updateChatMessage", (message: unknown) => {
    const check: unknown =
      isCard(message) && message.system.kind === "push" && game.messages.get(factsOf(message, "push").check);
    const asking = isMessage(check, "check") && cardAt(String(check.system.facts.answers));
    if (asking) repaint(asking);
  });

  for (const hook of changesTo("ChatMessage")) {
    Hooks.on(hook, (message: unknown) => {
      const asked = isMessage(message, "check") && cardAt(String(message.system.facts.answers));
      if (asked) repaint(asked);
    });
  }
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, ({ parent, statuses }: ActiveEffect.Implementation) => {
      const tellsOfIt = (entry: Entry) =>
        isAboutCondition(entry) && entry.subject.uuid === parent?.uuid && statuses.has(entry.condition.key);
      repaintRecent((card) => isCard(card) && card.system.entries.some(tellsOfIt));
    });
  watchDying(({ uuid }) => {
    const tellsOfIt = (entry: Entry) => entry.type === "dying" && entry.subject.uuid === uuid;
    repaintRecent((card) => isCard(card) && card.system.entries.some(tellsOfIt));
  });
  Hooks.on("updateActor", (actor: unknown, changed: object) => {
    if (isCreature(actor) && actor.isOwner && foundry.utils.hasProperty(changed, "system.awards"))
      repaintRecent((card) => isCard(card) && card.system.kind === "award" && card.system.actor === actor.uuid);
    if (isCreature(actor) && actor.isOwner && foundry.utils.hasProperty(changed, "system.stream"))
      repaintRecent((card) => isCard(card) && card.system.kind === "streamOffer" && card.system.actor === actor.uuid);
  });
}

export function registerChat(): void {
  TerminalsChatMessage.paint = paint;
  keepFresh();
  speakResults();
  announceRefusals();
}
