import * as v from "valibot";
import { factsOf } from "../../data/cards.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { tokenAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { Refusal } from "../../i18n.ts";
import { scopeOf, victimIn, type Victim } from "../../rules/combat/attack-record.ts";
import { rollDodge } from "../../rules/combat/defence.ts";
import type { Point } from "../../rules/combat/geometry.ts";
import type { Answer, Result } from "../../rules/combat/resolve.ts";
import { NO_CHOICES, type RollChoices } from "../../rules/dice/check.ts";
import type { Rolling } from "../../rules/dice/rolling.ts";
import { hindranceOf } from "../../rules/powers/outcomes/hinder.ts";
import { defineAction, type Job } from "../../writer/actions.ts";
import { revert } from "../../writer/revert.ts";
import { play, type Planning } from "../play.ts";
import { Choices, Nothing, Place } from "../schemas.ts";
import type { Token } from "../space/measure.ts";
import { freeSteps } from "../space/steps.ts";
import { wallsAround } from "../space/walls.ts";

/** Resumes the attack on a card with the answer for one of its victims, by UUID. */
export function answerAttack(job: Planning & { card: Card }, victim: string, answer: Answer): Promise<Result> {
  const attack = factsOf(job.card, "attack");
  return play(job, (stage) => {
    stage.fighter(victim, victimIn(attack, victim).token);
    return { ...answer, attack, victim };
  });
}

/** The victim's own answer to a hit. */
function defineResponse<Payload extends Record<string, unknown>>(
  kind: string,
  payload: v.GenericSchema<unknown, Payload>,
  answerOf: (job: Job<Payload>) => Answer,
) {
  const request = defineAction({
    kind,
    payload,
    amends: true,
    plan: (job) => answerAttack(job, job.actor.uuid, answerOf(job)),
  });
  return async (card: Card, actor: CreatureActor, given: Payload, roll?: Rolling<unknown>) => {
    const { awaits, token } = victimIn(factsOf(card, "attack"), actor.uuid);
    if (awaits !== "dodge" || card.system.state !== "waiting") throw new Refusal("alreadyAnswered");
    return request(given, { actor, token: tokenAt(token), card, roll });
  };
}

const requestDodge = defineResponse("dodge", Choices, ({ payload, audience }) => ({
  type: "dodge",
  choices: payload,
  audience,
}));
const requestHit = defineResponse("takeHit", Nothing, () => ({ type: "takeHit" }));
const requestReaction = defineResponse("react", v.object({ power: v.string() }), ({ payload }) => ({
  type: "react",
  ...payload,
}));

export const dodge = (card: Card, actor: CreatureActor, choices: RollChoices = NO_CHOICES) =>
  requestDodge(card, actor, choices, rollDodge(actor.system.roller, choices));
export const takeHit = (card: Card, actor: CreatureActor) => requestHit(card, actor, {});
/** Uses a power, by its id, against the attack. */
export function react(card: Card, actor: CreatureActor, power: string) {
  const held = actor.system.powers.find(({ id }) => id === power);
  return requestReaction(card, actor, { power }, held && hindranceOf(held));
}

/** Where a dodge began, while the dodger still stands where it ended. */
function stepOrigin(card: Card, victim: Victim): { token: Token; from: Point } | null {
  const token = tokenAt(victim.token);
  const step = card.system.changes.find(({ scope }) => scope === scopeOf(victim, "step"));
  if (!token || step?.op !== "set" || step.after !== JSON.stringify([token._source.x, token._source.y])) return null;
  const [x, y] = JSON.parse(step.before);
  return { token, from: { x, y } };
}

/** The other places that a dodger could have stepped to. */
export function otherSteps(card: Card, victim: Victim): Point[] {
  const origin = stepOrigin(card, victim);
  if (!origin) return [];
  const { token, from } = origin;
  return freeSteps(token, from, wallsAround(token)).filter(
    ({ x, y }) => x !== token._source.x || y !== token._source.y,
  );
}

const requestStep = defineAction({
  kind: "step",
  amends: true,
  payload: Place,
  async plan(job) {
    const victim = victimIn(factsOf(job.card, "attack"), job.actor.uuid);
    const from = stepOrigin(job.card, victim)?.from;
    if (!from) throw new Refusal("cannotStep");
    revert(job.ledger, scopeOf(victim, "step"));
    await answerAttack(job, job.actor.uuid, {
      type: "step",
      way: { x: job.payload.x - from.x, y: job.payload.y - from.y },
    });
  },
});

export const redirectStep = (card: Card, actor: CreatureActor, { x, y }: Point) =>
  requestStep({ x, y }, { actor, card });
