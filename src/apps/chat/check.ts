import { checkFacts } from "../../actions/check.ts";
import { askToPush, canPush, pushFacts, rulePush } from "../../actions/push.ts";
import { actingCreatures } from "../../canvas/selection.ts";
import { creatureAt } from "../../data/lookup.ts";
import type { Check } from "../../data/messages.ts";
import { nameFor } from "../../data/naming.ts";
import { Refusal, t } from "../../i18n.ts";
import { succeeds } from "../../rules/dice/check.ts";
import { ask } from "../dialogs/ask.ts";
import { promptCheck } from "../dialogs/check.ts";
import { rollView } from "../dice.ts";
import type { View } from "./views.ts";

function verdict(total: number, targetNumber: number | null, failure = "failure") {
  if (targetNumber === null) return null;
  const success = succeeds(total, targetNumber);
  return { success, text: t(`Check.${success ? "success" : failure}`, { targetNumber }) };
}

export const CHECK_VIEW: View<Check> = {
  template: "chat/check",
  context(check) {
    const { attribute, calm, roll, targetNumber, opponent, subject } = checkFacts(check);
    return {
      title: t(calm ? "Check.calmTitle" : "Check.title", { attribute: t(`Attribute.${attribute}`) }),
      name: nameFor(subject),
      calm,
      score: roll.modifiers[0]?.dice ?? 0,
      roll: rollView(roll, attribute),
      opposing: opponent && t("Check.opposing", { name: nameFor(opponent) }),
      verdict: !calm && verdict(roll.total, targetNumber),
      canPush: creatureAt(check.system.actor)?.isOwner && canPush(check),
      canOppose: !calm && targetNumber === null,
    };
  },
  commands: {
    async push(check) {
      const actor = creatureAt(check.system.actor);
      const answer = actor && (await ask({ title: t("Title.push"), template: "dialogs/push", buttons: ["Check.ask"] }));
      if (answer) await askToPush(actor, check, answer.text("reason"));
    },
    oppose(check) {
      const { attribute, roll, subject } = checkFacts(check);
      const actor = actingCreatures().find(({ uuid }) => uuid !== subject.uuid);
      if (!actor) throw new Refusal("opposeSelf");
      return promptCheck(actor, attribute, { targetNumber: roll.total, opponent: subject });
    },
  },
};

export const PUSH_VIEW: View = {
  template: "chat/push",
  context(card) {
    const { subject, attribute, reason, roll, targetNumber, allowed } = pushFacts(card);
    return {
      intent: t("Check.pushing", { name: nameFor(subject), attribute: t(`Attribute.${attribute}`) }),
      reason,
      roll: allowed && rollView(roll, attribute),
      verdict: allowed && verdict(roll.total, targetNumber, "failedPush"),
      denied: allowed === false,
      canRule: game.user.isGM && card.system.state === "waiting",
    };
  },
  commands: { allow: (card) => rulePush(card, true), deny: (card) => rulePush(card, false) },
};
