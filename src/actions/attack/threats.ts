import { partName } from "../../data/anatomy.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { isCard, isMessage, type Card } from "../../data/messages.ts";
import { nameFor } from "../../data/naming.ts";
import { blowKey, blowsIn, totalAgainst, type Victim } from "../../rules/combat/attack-record.ts";
import { reactionsTo } from "../../rules/combat/defence.ts";
import type { HeldPower } from "../../rules/powers/power.ts";
import { waitingCards, waitingRequests } from "../../writer/waiting.ts";
import { rehearse } from "../stage.ts";
import { attacksOn } from "./blows.ts";

/** What one card has waiting for a defender. Of a volley's hits, it describes the first. */
export interface Threat {
  card: Card;
  hits: number;
  /** As this viewer may know it. */
  attacker: string;
  weapon: string;
  partName: string;
  /** Null if the roll is private. */
  total: number | null;
  reactions: HeldPower[];
}

/** An answer that is posted, and only waits for the writer. One that names no blow is for them all. */
export function isAnswered(card: Card, uuid: string, kinds = ["dodge", "takeHit"], blow?: string): boolean {
  return waitingRequests().some(
    ({ system }) =>
      system.card === card.id &&
      system.actor === uuid &&
      kinds.includes(system.kind) &&
      (system.payload.blow ?? blow) === blow,
  );
}

export const awaitsDodge = (card: Card, victim: Victim): boolean =>
  victim.awaits === "dodge" && !isAnswered(card, victim.subject.uuid, undefined, blowKey(victim));

export const reactionsOf = (actor: CreatureActor, victim: Victim): HeldPower[] =>
  reactionsTo(rehearse(actor, null).fighter, victim);

function waitingHits() {
  return waitingCards().map((card) => ({
    card,
    blows: blowsIn(attacksOn(card)).filter(({ victim }) => awaitsDodge(card, victim)),
  }));
}

/** The hits that wait for this actor to dodge or take them. With `key`, only that one counts. */
export function threatsTo(actor: CreatureActor, key?: string): Threat[] {
  return waitingHits().flatMap(({ card, blows }) => {
    const own = blows.filter(({ victim }) => victim.subject.uuid === actor.uuid && (!key || blowKey(victim) === key));
    const [first] = own;
    if (!first) return [];
    const { fighter } = rehearse(actor, null);
    return {
      card,
      hits: own.length,
      attacker: nameFor(first.attack.attacker),
      weapon: first.attack.weapon.name,
      partName: partName(first.victim.part, first.victim.partName),
      total: card.isContentVisible ? totalAgainst(first) : null,
      reactions: [...new Set(own.flatMap(({ victim }) => reactionsTo(fighter, victim)))],
    };
  });
}

function waitingResistances() {
  return waitingCards().flatMap((card) =>
    card.system.entries.flatMap((asked) => {
      const waits =
        asked.type === "asked" && asked.asks === "resist" && !isAnswered(card, asked.subject.uuid, ["resist"]);
      return waits ? { card, asked } : [];
    }),
  );
}

/** The powers that wait for this actor to resist them or give in. */
export const resistancesOf = (actor: CreatureActor) =>
  waitingResistances().filter(({ asked }) => asked.subject.uuid === actor.uuid);

export function watchThreats(): void {
  let known: string | undefined;
  // Sheets and the tracker redraw on this hook, so it fires only when the list really differs.
  const notice = (message: unknown) => {
    if (!isCard(message) && !isMessage(message, "request")) return;
    const before = known;
    known = String(
      waitingHits().flatMap(({ card, blows }) =>
        blows.map(({ victim }) => [card.id, blowKey(victim), victim.reactions]),
      ),
    );
    known += String(waitingResistances().map(({ asked }) => asked.serial));
    if (known !== before) Hooks.callAll("terminals.threatsChanged");
  };
  Hooks.on("createChatMessage", notice);
  Hooks.on("updateChatMessage", notice);
  Hooks.on("deleteChatMessage", notice);
}
