import type { CreatureActor } from "../../data/guards.ts";
import { documentAt, tokenAt } from "../../data/lookup.ts";
import { isCard } from "../../data/messages.ts";
import { connects, type Attack } from "../../rules/combat/attack-record.ts";
import { settled } from "../../writer/settled.ts";
import type { Token } from "../space/measure.ts";
import { attacksOn } from "./blows.ts";
import type { AttackOrder } from "./order.ts";

// An attack in the terms that modules want: documents, and no rules.

/** The third argument of `terminals.attack`. */
export interface AttackNotice {
  /** Null for bare hands. */
  item: Item.Implementation | null;
  token: Token | null;
  /** The hook fires before the result is known. With no GM online to work it out, this gives null. */
  readonly hitTargets: Promise<Token[] | null>;
}

export function weaponAt(uuid: string): Item.Implementation | null {
  const item = documentAt(uuid);
  return item instanceof Item ? item : null;
}

/** One who has still to dodge counts as hit. */
export const tokensHit = ({ victims }: Attack): Token[] =>
  victims.filter(connects).flatMap(({ token }) => tokenAt(token) ?? []);

export function announceAttack(
  actor: CreatureActor,
  message: ChatMessage.Implementation,
  order: Pick<AttackOrder, "weapon" | "token">,
): void {
  const own = ({ attacker }: Attack) => attacker.uuid === actor.uuid;
  Hooks.callAll("terminals.attack", actor, message, {
    item: weaponAt(order.weapon),
    token: tokenAt(order.token),
    get hitTargets() {
      return settled(message).then((card: unknown) =>
        isCard(card) ? attacksOn(card).filter(own).flatMap(tokensHit) : null,
      );
    },
  });
}
