import * as v from "valibot";
import { factsOf } from "../../data/cards.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { creatureAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import { HORROR } from "../../rules/creature/sanity.ts";
import { defineAction } from "../../writer/actions.ts";
import { rollWillpower } from "../creature/sanity.ts";
import { act } from "../play.ts";
import { Nothing, Whole } from "../schemas.ts";

function living(uuid: string): CreatureActor[] {
  const actor = creatureAt(uuid);
  return actor && !actor.system.isDead ? [actor] : [];
}

const requestCard = defineAction({
  kind: "askHorror",
  gmOnly: true,
  // The players must see it to answer, whatever the GM's roll mode.
  gathers: true,
  payload: v.object({ cost: Whole, actors: v.array(v.string()) }),
  plan({ ledger, payload: { cost, actors } }) {
    ledger.keep("askHorror", { cost, waiting: actors.flatMap(living).map((one) => subjectOf(one)) });
  },
});

/** Posts a card on which each of these rolls their own Willpower against a horror. */
export const askToFaceHorror = (actors: CreatureActor[], cost: number) =>
  requestCard({ cost, actors: actors.map(({ uuid }) => uuid) }, {});

const requestAnswer = defineAction({
  kind: "answerHorror",
  amends: true,
  payload: Nothing,
  plan(job) {
    const { cost, waiting } = factsOf(job.card, "askHorror");
    const others = waiting.filter(({ uuid }) => uuid !== job.actor.uuid);
    if (others.length === waiting.length) throw new Refusal("alreadyRolled");
    job.ledger.keep("askHorror", { cost, waiting: others.filter(({ uuid }) => living(uuid).length > 0) });
    return act(job, { type: "horror", cost });
  },
});

export const answerHorror = (card: Card, actor: CreatureActor) =>
  requestAnswer({}, { actor, card, roll: rollWillpower(actor, HORROR) });
