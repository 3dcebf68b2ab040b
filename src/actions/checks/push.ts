import * as v from "valibot";
import { factsOf } from "../../data/cards.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { cardAt, isMessage, type Card, type Check } from "../../data/messages.ts";
import { Refusal } from "../../i18n.ts";
import { pushedModifiers, succeeds } from "../../rules/dice/check.ts";
import { rollPool } from "../../rules/dice/rolling.ts";
import { defineAction } from "../../writer/actions.ts";
import { cardIdFor } from "../../writer/cards.ts";
import { checkFacts, type CheckFacts } from "./check.ts";
import { Words } from "../schemas.ts";

const pushKey = ({ check }: { check: string }): string => `push ${check}`;

/** With no target number only the GM knows whether it failed, so it may be asked. */
const mayHaveFailed = ({ calm, targetNumber, roll }: CheckFacts) =>
  !calm && (targetNumber === null || !succeeds(roll.total, targetNumber));

/** The card on which a check was pushed, if it was. */
export const pushOf = (check: Check): Card | null => cardAt(cardIdFor(pushKey({ check: check.id ?? "" })));

export function canPush(check: Check): boolean {
  return mayHaveFailed(checkFacts(check)) && !pushOf(check);
}

const requestPush = defineAction({
  kind: "push",
  payload: v.object({ check: v.string(), reason: Words }),
  key: (payload) => pushKey(payload),
  plan({ actor, payload, ledger }) {
    const check: unknown = game.messages.get(payload.check);
    if (!isMessage(check, "check") || check.system.actor !== actor.uuid || !canPush(check))
      throw new Refusal("cannotPush");
    const { subject, attribute, targetNumber, roll } = checkFacts(check);
    ledger.keep("push", {
      ...payload,
      subject,
      attribute,
      targetNumber,
      roll: { modifiers: pushedModifiers(roll.modifiers), faces: [], total: 0 },
      allowed: null,
    });
  },
});

export async function askToPush(actor: CreatureActor, check: Check, reason: string) {
  if (!reason.trim()) throw new Refusal("pushNeedsReason");
  return requestPush({ check: check.id ?? "", reason }, { actor });
}

const requestRuling = defineAction({
  kind: "rulePush",
  gmOnly: true,
  amends: true,
  payload: v.object({ allowed: v.boolean() }),
  async plan({ card, payload: { allowed }, ledger, dice }) {
    const facts = factsOf(card, "push");
    if (facts.allowed !== null) throw new Refusal("alreadyAnswered");
    ledger.keep("push", {
      ...facts,
      allowed,
      roll: allowed ? await dice.run(rollPool(facts.roll.modifiers)) : facts.roll,
    });
  },
});

export const rulePush = (card: Card, allowed: boolean) => requestRuling({ allowed }, { card });
