import { isCreature } from "../../data/guards.ts";
import { cardAt, isCard, isMessage, type Card } from "../../data/messages.ts";
import { viewerIsInsane } from "../../data/naming.ts";
import { TerminalsChatMessage } from "../../documents/chat-message.ts";
import { waitingRequests } from "../../writer/waiting.ts";
import { announceRefusals } from "../attempt.ts";
import { ATTACK_VIEW } from "./attack.ts";
import { PUSH_VIEW } from "./check.ts";
import { HAZARD_VIEW, STREAM_VIEW } from "./offers.ts";
import { paint } from "./paint.ts";
import { ALLY_NEAR_VIEW, PARTING_VIEW } from "./proximity.ts";
import { speakResults } from "./speak.ts";
import { CARD_VIEWS, repaint } from "./views.ts";

/** About what the chat log keeps on the page. */
const RECENT = 50;

function repaintRecent(matches: (message: unknown) => boolean): void {
  game.messages.contents.slice(-RECENT).filter(matches).forEach(repaint);
}

/** The lines of cards that offer something for one round only. An initial attack's offer is to start the fight. */
const FLEETING = new Set(["partingOffered", "streamRunning", "stepped"]);

function repaintOffers(): void {
  const offers = ({ system }: Card) =>
    system.facts.initial === true || system.entries.some(({ key }) => FLEETING.has(key));
  repaintRecent((card) => isCard(card) && offers(card));
}

/** Some messages show things that are stored elsewhere. */
function keepFresh(): void {
  Hooks.on("userConnected", () => waitingRequests().forEach(repaint));
  Hooks.on("combatTurnChange", (_combat, prior, current) => prior.round !== current.round && repaintOffers());
  Hooks.on("deleteCombat", repaintOffers);
  Hooks.on("createChatMessage", (message: unknown) => {
    const answered = isMessage(message, "request") && !game.users.activeGM && cardAt(message.system.card);
    const pushed =
      isCard(message) && message.system.kind === "push" && game.messages.get(String(message.system.facts.check));
    for (const stale of [answered, pushed]) if (stale) repaint(stale);
  });

  let insane = false;
  Hooks.once("ready", () => (insane = viewerIsInsane()));
  Hooks.on("updateActor", (actor: unknown, changed: object) => {
    if (!isCreature(actor) || !actor.isOwner) return;
    const wasInsane = insane;
    insane = viewerIsInsane();
    if (insane !== wasInsane) repaintRecent(() => true);
    else if (foundry.utils.hasProperty(changed, "system.stream")) {
      repaintRecent((card) => isCard(card) && card.system.kind === "streamOffer" && card.system.actor === actor.uuid);
    }
  });
}

export function registerChat(): void {
  TerminalsChatMessage.paint = paint;
  CARD_VIEWS.set("attack", ATTACK_VIEW)
    .set("push", PUSH_VIEW)
    .set("streamOffer", STREAM_VIEW)
    .set("allyNear", ALLY_NEAR_VIEW)
    .set("parting", PARTING_VIEW)
    .set("ability", HAZARD_VIEW);
  keepFresh();
  speakResults();
  announceRefusals();
}
