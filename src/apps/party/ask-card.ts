import { answersTo, askFacts } from "../../actions/ask.ts";
import { checkFacts } from "../../actions/check.ts";
import { creatureAt } from "../../data/lookup.ts";
import type { Card, Check } from "../../data/messages.ts";
import { nameFor } from "../../data/naming.ts";
import { Refusal, t } from "../../i18n.ts";
import { succeeds } from "../../rules/dice/check.ts";
import type { View } from "../chat/views.ts";
import { promptCheck } from "../dialogs/check.ts";

/** An answer is held against the number that was asked for, whatever its roller typed. */
function outcomeOf(answer: Check | undefined, targetNumber: number | null): { key: string; total?: number } {
  if (!answer) return { key: "waiting" };
  if (!answer.isContentVisible) return { key: "hidden" };
  const { calm, roll } = checkFacts(answer);
  if (calm) return { key: "calm" };
  const { total } = roll;
  return { key: targetNumber === null ? "rolled" : succeeds(total, targetNumber) ? "passed" : "failed", total };
}

async function roll(card: Card, uuid: string, fast: boolean): Promise<unknown> {
  const actor = creatureAt(uuid);
  if (!actor) throw new Refusal("actorGone");
  if (answersTo(card).has(uuid)) throw new Refusal("alreadyAnswered");
  const { attribute, targetNumber } = askFacts(card);
  return promptCheck(actor, attribute, { fast, targetNumber, answers: card.id ?? "" });
}

export const ASK_VIEW: View = {
  template: "chat/ask",
  context(card) {
    const { attribute, targetNumber, subjects } = askFacts(card);
    const answers = answersTo(card);
    const rows = subjects.map((subject) => {
      const actor = creatureAt(subject.uuid);
      const { key, total = 0 } = actor ? outcomeOf(answers.get(subject.uuid), targetNumber) : { key: "gone" };
      const mayRoll = key === "waiting" && actor?.isOwner;
      return { uuid: subject.uuid, name: nameFor(subject), key, outcome: t(`Ask.${key}`, { total }), mayRoll };
    });
    const having = (wanted: string) => rows.filter(({ key }) => key === wanted).length;
    const [passed, count] = [having("passed"), rows.length];
    const values = { attribute: t(`Attribute.${attribute}`), number: targetNumber ?? "" };
    return {
      rows,
      asked: t(targetNumber === null ? "Inline.check" : "Inline.checkAgainst", values),
      tally: count > 1 && passed + having("failed") === count && t("Ask.tally", { passed, count }),
      mayRollRest: game.user.isGM && having("waiting") > 1,
    };
  },
  commands: {
    roll: (card, { dataset }, { shiftKey }) => roll(card, dataset.actor ?? "", shiftKey),
    async rollRest(card) {
      for (const { uuid } of askFacts(card).subjects)
        if (creatureAt(uuid) && !answersTo(card).has(uuid)) await roll(card, uuid, true);
    },
  },
};
