import * as v from "valibot";
import type { CreatureActor } from "../data/guards.ts";
import { cardAt, isMessage, type Card, type Check } from "../data/messages.ts";
import { Subject } from "../data/subject.ts";
import { Refusal } from "../i18n.ts";
import { ATTRIBUTES } from "../rules/basics.ts";
import { pushedModifiers, succeeds } from "../rules/dice/check.ts";
import { defineAction, parse } from "../writer/actions.ts";
import { cardIdFor } from "../writer/cards.ts";
import { OWN } from "../writer/dice.ts";
import { checkFacts, type CheckFacts } from "./check.ts";
import { Rolled, Words } from "./schemas.ts";

const PushFacts = v.object({
  check: v.string(),
  subject: Subject,
  attribute: v.picklist(ATTRIBUTES),
  targetNumber: v.nullable(v.number()),
  reason: v.string(),
  /** Until the GM allows it, only the dice to be rolled. */
  roll: Rolled,
  allowed: v.nullable(v.boolean()),
});

export const pushFacts = (card: Card) => parse(PushFacts, card.system.facts);

const pushKey = ({ check }: { check: string }): string => `push ${check}`;

/** With no target number only the GM knows whether it failed, so it may be asked. */
const mayHaveFailed = ({ calm, targetNumber, roll }: CheckFacts) =>
  !calm && (targetNumber === null || !succeeds(roll.total, targetNumber));

export function canPush(check: Check): boolean {
  return mayHaveFailed(checkFacts(check)) && !cardAt(cardIdFor(pushKey({ check: check.id ?? "" })));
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
    ledger.facts = {
      ...payload,
      subject,
      attribute,
      targetNumber,
      roll: { modifiers: pushedModifiers(roll.modifiers), faces: [], total: 0 },
      allowed: null,
    };
    ledger.state = "waiting";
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
  async plan({ card, payload: { allowed }, ledger, cup }) {
    const facts = pushFacts(card);
    if (facts.allowed !== null) throw new Refusal("alreadyAnswered");
    ledger.facts = { ...facts, allowed, roll: allowed ? await cup.pool(OWN, facts.roll.modifiers) : facts.roll };
  },
});

export const rulePush = (card: Card, allowed: boolean) => requestRuling({ allowed }, { card });
