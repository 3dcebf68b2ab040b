import { factsOf } from "../../data/cards.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { tokenAt } from "../../data/lookup.ts";
import { cardAt, type Card } from "../../data/messages.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import type { Acting } from "../play.ts";
import { roundKey } from "../turns/turn.ts";
import { AttackOrder } from "./order.ts";

/** An offer is good once, in the round in which it was made. */
export function isOpen(card: Card, actor: CreatureActor): boolean {
  const { round, token } = factsOf(card, "parting");
  return (
    card.system.state === "waiting" && card.system.actor === actor.uuid && round === roundKey(actor, tokenAt(token))
  );
}

/** An attack is free only on the word of a GM's card, which it closes. Undoing the attack opens it again. */
export function redeemOffer({ ledger, actor, token }: Acting, order: AttackOrder): void {
  const card = cardAt(order.offer ?? "");
  if (card?.system.kind !== "parting" || !isOpen(card, actor)) throw new Refusal("offerClosed");
  const { target, distance, weapons } = factsOf(card, "parting");
  if (!weapons.includes(order.weapon) || order.target !== target || order.distance !== distance)
    throw new Refusal("notOffered");
  ledger.set(card, { "system.state": "applied" });
  ledger.note("partingTaken", { subject: subjectOf(actor, token) });
}
