import type { CreatureActor } from "../../data/guards.ts";
import { isCard, isMessage, type Card } from "../../data/messages.ts";
import { nameFor } from "../../data/naming.ts";
import { waitingCards, waitingRequests } from "../../writer/waiting.ts";
import { attackFacts, totalAgainst } from "./facts.ts";
import { canSweat } from "./responses.ts";

export interface Threat {
  card: Card;
  /** As this viewer may know it. */
  attacker: string;
  /** Null if the roll is private. */
  total: number | null;
  acid: boolean;
}

/** An answer that is posted, and only waits for the writer. */
export function isAnswered(card: Card, uuid: string): boolean {
  return waitingRequests().some(
    ({ system }) => system.card === card.id && system.actor === uuid && ["dodge", "takeHit"].includes(system.kind),
  );
}

/** The hits that wait for this actor to dodge or take them. */
export function threatsTo(actor: CreatureActor): Threat[] {
  return waitingCards("attack").flatMap((card) => {
    const facts = attackFacts(card);
    const victim = facts.victims.find(({ subject, awaits }) => subject.uuid === actor.uuid && awaits === "dodge");
    if (!victim || isAnswered(card, actor.uuid)) return [];
    const total = card.isContentVisible ? totalAgainst(facts, victim) : null;
    return [{ card, attacker: nameFor(facts.attacker), total, acid: canSweat(actor, victim) }];
  });
}

export function watchThreats(): void {
  const describe = () =>
    waitingCards("attack")
      .flatMap((card) =>
        attackFacts(card).victims.map(
          ({ subject, awaits, acid }) =>
            awaits === "dodge" && !isAnswered(card, subject.uuid) && [card.id, subject.uuid, acid],
        ),
      )
      .filter(Boolean)
      .join();
  let known: string | undefined;
  // Sheets and the tracker redraw on this hook, so it fires only when the list really differs.
  const notice = (message: unknown) => {
    if (!isCard(message) && !isMessage(message, "request")) return;
    const before = known;
    known = describe();
    if (known !== before) Hooks.callAll("terminals.threatsChanged");
  };
  Hooks.on("createChatMessage", notice);
  Hooks.on("updateChatMessage", notice);
  Hooks.on("deleteChatMessage", notice);
}
