import { partName } from "../../data/anatomy.ts";
import { factsOf } from "../../data/cards.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { isCard, isMessage, type Card } from "../../data/messages.ts";
import { nameFor } from "../../data/naming.ts";
import { totalAgainst, type Victim } from "../../rules/combat/attack-record.ts";
import { reactionsTo } from "../../rules/combat/defence.ts";
import type { HeldPower } from "../../rules/powers/power.ts";
import { waitingCards, waitingRequests } from "../../writer/waiting.ts";
import { rehearse } from "../stage.ts";

export interface Threat {
  card: Card;
  /** As this viewer may know it. */
  attacker: string;
  weapon: string;
  partName: string;
  /** Null if the roll is private. */
  total: number | null;
  reactions: HeldPower[];
}

/** An answer that is posted, and only waits for the writer. */
export function isAnswered(card: Card, uuid: string, kinds = ["dodge", "takeHit"]): boolean {
  return waitingRequests().some(
    ({ system }) => system.card === card.id && system.actor === uuid && kinds.includes(system.kind),
  );
}

export const reactionsOf = (actor: CreatureActor, victim: Victim): HeldPower[] =>
  reactionsTo(rehearse(actor, null).fighter, victim);

function waitingHits() {
  return waitingCards("attack").flatMap((card) => {
    const attack = factsOf(card, "attack");
    const waiting = attack.victims.filter(
      ({ awaits, subject }) => awaits === "dodge" && !isAnswered(card, subject.uuid),
    );
    return waiting.map((victim) => ({ card, attack, victim }));
  });
}

/** The hits that wait for this actor to dodge or take them. */
export function threatsTo(actor: CreatureActor): Threat[] {
  return waitingHits()
    .filter(({ victim }) => victim.subject.uuid === actor.uuid)
    .map(({ card, attack, victim }) => ({
      card,
      attacker: nameFor(attack.attacker),
      weapon: attack.weapon.name,
      partName: partName(victim.part, victim.partName),
      total: card.isContentVisible ? totalAgainst({ attack, victim }) : null,
      reactions: reactionsOf(actor, victim),
    }));
}

export function watchThreats(): void {
  let known: string | undefined;
  // Sheets and the tracker redraw on this hook, so it fires only when the list really differs.
  const notice = (message: unknown) => {
    if (!isCard(message) && !isMessage(message, "request")) return;
    const before = known;
    known = String(waitingHits().map(({ card, victim }) => [card.id, victim.subject.uuid, victim.reactions]));
    if (known !== before) Hooks.callAll("terminals.threatsChanged");
  };
  Hooks.on("createChatMessage", notice);
  Hooks.on("updateChatMessage", notice);
  Hooks.on("deleteChatMessage", notice);
}
