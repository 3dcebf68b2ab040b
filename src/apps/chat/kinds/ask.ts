import * as v from "valibot";
import { answersTo, mustBeUnanswered } from "../../../actions/checks/ask.ts";
import { checkFacts } from "../../../actions/checks/check.ts";
import { pushOf } from "../../../actions/checks/push.ts";
import {} from "../../../actions/schemas.ts";
import { factsOf } from "../../../data/cards.ts";
import { creatureAt } from "../../../data/lookup.ts";
import type { Card, Check } from "../../../data/messages.ts";
import { nameFor } from "../../../data/naming.ts";
import { Subject } from "../../../data/subject.ts";
import { Refusal, t } from "../../../i18n.ts";
import { ATTRIBUTES, LIMITS } from "../../../rules/basics.ts";
import { succeeds } from "../../../rules/dice/check.ts";
import { wholeBetween } from "../../../rules/whole.ts";
import { promptCheck } from "../../dialogs/check.ts";
import { offered } from "../buttons.ts";
import { defineCard } from "../kinds.ts";

const Asking = v.object({
  attribute: v.picklist(ATTRIBUTES),
  targetNumber: v.nullable(wholeBetween(-LIMITS.amount, LIMITS.amount)),
  subjects: v.array(Subject),
});

declare global {
  interface TerminalsCards {
    ask: v.InferOutput<typeof Asking>;
  }
}

/** An answer is held against the number that was asked for, whatever its roller typed. */
function resultOf(
  answer: Check | undefined,
  targetNumber: number | null,
): { key: string; total?: number; pushed?: boolean } {
  if (!answer) return { key: "waiting" };
  if (!answer.isContentVisible) return { key: "hidden" };
  const { calm, roll } = checkFacts(answer);
  if (calm) return { key: "calm" };
  const push = pushOf(answer);
  const again = push?.system.outcome === "applied" && factsOf(push, "push");
  const pushed = Boolean(again && again.allowed);
  if (pushed && !push?.isContentVisible) return { key: "hidden" };
  const { total } = again && pushed ? again.roll : roll;
  return { key: targetNumber === null ? "rolled" : succeeds(total, targetNumber) ? "passed" : "failed", total, pushed };
}

async function roll(card: Card, uuid: string, fast: boolean): Promise<unknown> {
  const actor = creatureAt(uuid);
  if (!actor) throw new Refusal("actorGone");
  mustBeUnanswered(card.id ?? "", uuid);
  const { attribute, targetNumber } = factsOf(card, "ask");
  return promptCheck(actor, attribute, { fast, targetNumber, answers: card.id ?? "" });
}

const canAnswer = (uuid: string): boolean => creatureAt(uuid)?.system.isDead === false;

async function rollRest(card: Card): Promise<void> {
  for (const { uuid } of factsOf(card, "ask").subjects)
    if (canAnswer(uuid) && !answersTo(card).has(uuid)) await roll(card, uuid, true);
}

defineCard("ask", {
  facts: Asking,
  template: "chat/ask",
  view({ attribute, targetNumber, subjects }, card, button) {
    const answers = answersTo(card);
    const rows = subjects.map((subject) => {
      const [actor, name] = [creatureAt(subject.uuid), nameFor(subject)];
      const answer = answers.get(subject.uuid);
      const result = answer || canAnswer(subject.uuid) ? resultOf(answer, targetNumber) : { key: "gone" };
      const { key, total = 0, pushed = false } = result;
      const look = { style: "primary", spoken: t("Ask.rollFor", { name }) } as const;
      const mayRoll = key === "waiting" && actor?.isOwner;
      const buttons = offered(
        mayRoll && button("roll", t("Ask.roll"), ({ shiftKey }) => roll(card, subject.uuid, shiftKey), look),
      );
      const outcome = t(`Ask.${key}`, { total });
      const why = ["rolled", "passed", "failed"].includes(key) && t(pushed ? "Why.pushedAnswer" : "Why.answer");
      return { name, key, outcome: pushed ? t("Ask.pushed", { outcome }) : outcome, why, buttons };
    });
    const having = (wanted: string) => rows.filter(({ key }) => key === wanted).length;
    const [passed, count] = [having("passed"), rows.length];
    const values = { attribute: t(`Attribute.${attribute}`), number: targetNumber ?? "" };
    return {
      rows,
      asked: t(targetNumber === null ? "Inline.check" : "Inline.checkAgainst", values),
      why: targetNumber !== null && t("Why.asked"),
      tally: count > 1 && passed + having("failed") === count && t("Ask.tally", { passed, count }),
      buttons: offered(
        game.user.isGM && having("waiting") > 1 && button("rollRest", t("Ask.rollRest"), () => rollRest(card)),
      ),
    };
  },
});
