import * as v from "valibot";
import { checkFacts, type CheckFacts } from "../../../actions/checks/check.ts";
import { askToPush, canPush, rulePush } from "../../../actions/checks/push.ts";
import { Rolled } from "../../../actions/schemas.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { creatureAt, creaturesMeant } from "../../../data/lookup.ts";
import type { Check } from "../../../data/messages.ts";
import { nameFor } from "../../../data/naming.ts";
import { Subject } from "../../../data/subject.ts";
import { Refusal, t } from "../../../i18n.ts";
import { ATTRIBUTES } from "../../../rules/basics.ts";
import { succeeds } from "../../../rules/dice/check.ts";
import { ask } from "../../dialogs/ask.ts";
import { promptCheck } from "../../dialogs/check.ts";
import { rollView } from "../../dice.ts";
import { offered, type AddButton } from "../buttons.ts";
import { defineCard } from "../kinds.ts";

function verdict(total: number, targetNumber: number | null, failure = "failure") {
  if (targetNumber === null) return null;
  const success = succeeds(total, targetNumber);
  return { success, text: t(`Check.${success ? "success" : failure}`, { targetNumber }) };
}

async function promptPush(actor: CreatureActor, check: Check): Promise<void> {
  const answer = await ask({ title: t("Title.push"), template: "dialogs/push", buttons: ["Check.ask"] });
  if (answer) await askToPush(actor, check, answer.text("reason"));
}

function oppose({ attribute, roll, subject }: CheckFacts): Promise<unknown> {
  const actor = creaturesMeant().find(({ uuid }) => uuid !== subject.uuid);
  if (!actor) throw new Refusal("opposeSelf");
  return promptCheck(actor, attribute, { targetNumber: roll.total, opponent: subject });
}

/** A plain check is its roller's own message, and no card. */
export function checkView(check: Check, button: AddButton) {
  const facts = checkFacts(check);
  const { attribute, calm, roll, targetNumber, opponent, subject } = facts;
  const actor = creatureAt(check.system.actor);
  return {
    title: t(calm ? "Check.calmTitle" : "Check.title", { attribute: t(`Attribute.${attribute}`) }),
    name: nameFor(subject),
    calm,
    score: roll.modifiers[0]?.dice ?? 0,
    roll: rollView(roll, attribute, subject),
    opposing: opponent && t("Check.opposing", { name: nameFor(opponent) }),
    verdict: !calm && verdict(roll.total, targetNumber),
    buttons: offered(
      actor?.isOwner && canPush(check) && button("push", t("Check.push"), () => promptPush(actor, check)),
      !calm && targetNumber === null && button("oppose", t("Check.oppose"), () => oppose(facts)),
    ),
  };
}

const Push = v.object({
  check: v.string(),
  subject: Subject,
  attribute: v.picklist(ATTRIBUTES),
  targetNumber: v.nullable(v.number()),
  reason: v.string(),
  /** Until the GM allows it, only the dice to be rolled. */
  roll: Rolled,
  allowed: v.nullable(v.boolean()),
});

declare global {
  interface TerminalsCards {
    push: v.InferOutput<typeof Push>;
  }
}

defineCard("push", {
  facts: Push,
  waits: ({ allowed }) => allowed === null,
  template: "chat/push",
  view({ subject, attribute, reason, roll, targetNumber, allowed }, card, button) {
    const deciding = game.user.isGM && card.system.outcome === "waiting";
    return {
      intent: t("Check.pushing", { name: nameFor(subject), attribute: t(`Attribute.${attribute}`) }),
      reason,
      roll: allowed && rollView(roll, attribute, subject),
      verdict: allowed && verdict(roll.total, targetNumber, "failedPush"),
      denied: allowed === false,
      buttons: offered(
        deciding && button("allow", t("Check.allow"), () => rulePush(card, true), { style: "primary" }),
        deciding && button("deny", t("Check.deny"), () => rulePush(card, false)),
      ),
    };
  },
});
