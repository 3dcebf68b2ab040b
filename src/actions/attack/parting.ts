import * as v from "valibot";
import type { CreatureActor } from "../../data/guards.ts";
import { cardAt, type Card } from "../../data/messages.ts";
import { Subject } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import { parse } from "../../writer/actions.ts";
import type { Ledger } from "../../writer/ledger.ts";
import { about } from "../needs.ts";
import { roundKey } from "../turn.ts";
import type { AttackOrder } from "./order.ts";

const PartingFacts = v.object({
  leaver: Subject,
  /** The token that may strike, and the one that left. */
  token: v.string(),
  target: v.string(),
  /** Between them, before the move. */
  distance: v.number(),
  /** The UUIDs of the weapons whose reach was left, with `""` for bare hands. */
  weapons: v.array(v.string()),
  round: v.string(),
});
export type PartingFacts = v.InferOutput<typeof PartingFacts>;

export const partingFacts = (card: Card): PartingFacts => parse(PartingFacts, card.system.facts);

/** An offer is good once, in the round in which it was made. */
export const isOpen = (card: Card, actor: CreatureActor): boolean =>
  card.system.state === "waiting" && card.system.actor === actor.uuid && partingFacts(card).round === roundKey(actor);

/** An attack is free only on the word of a GM's card, which it closes. Undoing the attack opens it again. */
export function redeemOffer(ledger: Ledger, actor: CreatureActor, order: AttackOrder): void {
  const card = cardAt(order.offer ?? "");
  if (card?.system.kind !== "parting" || !isOpen(card, actor)) throw new Refusal("offerClosed");
  const { target, distance, weapons } = partingFacts(card);
  if (!weapons.includes(order.weapon) || order.target !== target || order.distance !== distance)
    throw new Refusal("notOffered");
  ledger.set(card, { "system.state": "applied" });
  ledger.note("partingTaken", { subject: about(actor) });
}
