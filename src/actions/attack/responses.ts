import * as v from "valibot";
import type { CreatureActor } from "../../data/guards.ts";
import { tokenAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { Refusal } from "../../i18n.ts";
import { blowAt, blowKey, scopeOf, waitingFor, type Blow, type Victim } from "../../rules/combat/attack-record.ts";
import { rollDodge } from "../../rules/combat/defence.ts";
import type { Point } from "../../rules/combat/geometry.ts";
import type { Answer } from "../../rules/combat/resolve.ts";
import { NO_CHOICES, type RollChoices } from "../../rules/dice/check.ts";
import type { Rolling } from "../../rules/dice/rolling.ts";
import { hindranceOf } from "../../rules/powers/outcomes/hinder.ts";
import { defineAction, type Job } from "../../writer/actions.ts";
import { revert } from "../../writer/revert.ts";
import { Choices, Place } from "../schemas.ts";
import type { Token } from "../space/measure.ts";
import { freeSteps } from "../space/steps.ts";
import { wallsAround } from "../space/walls.ts";
import { answerBlow, answerBlows, blowsOn } from "./blows.ts";
import { reactionsOf } from "./threats.ts";

/** The key of one blow. Left out, an answer is for every hit on the card that waits for that defender. */
const Which = { blow: v.optional(v.string()) };

/** The victim's own answer to its hits. */
function defineResponse<Payload extends { blow?: string }>(
  kind: string,
  payload: v.GenericSchema<unknown, Payload>,
  answerOf: (job: Job<Payload>) => Answer,
) {
  const request = defineAction({
    kind,
    payload,
    amends: true,
    plan: (job) => answerBlows(job, (blows) => waitingFor(blows, job.actor.uuid, job.payload.blow), answerOf(job)),
  });
  return async (card: Card, actor: CreatureActor, given: Payload, dice?: (blows: Blow[]) => Rolling<unknown>) => {
    const blows = waitingFor(blowsOn(card), actor.uuid, given.blow);
    if (card.system.state !== "waiting") throw new Refusal("alreadyAnswered");
    return request(given, { actor, token: tokenAt(blows[0]?.victim.token ?? ""), card, roll: dice?.(blows) });
  };
}

const requestDodge = defineResponse("dodge", v.object({ ...Choices.entries, ...Which }), ({ payload, audience }) => ({
  type: "dodge",
  choices: payload,
  audience,
}));
const requestHit = defineResponse("takeHit", v.object(Which), () => ({ type: "takeHit" }));
const requestReaction = defineResponse("react", v.object({ power: v.string(), ...Which }), ({ payload }) => ({
  type: "react",
  power: payload.power,
}));

export const dodge = (card: Card, actor: CreatureActor, choices: RollChoices = NO_CHOICES, blow?: string) =>
  requestDodge(card, actor, { ...choices, ...(blow && { blow }) }, function* (blows) {
    for (const { victim } of blows) yield* rollDodge(actor.system.roller, choices, victim);
  });

export const takeHit = (card: Card, actor: CreatureActor, blow?: string) =>
  requestHit(card, actor, blow ? { blow } : {});

/** Uses a power, by its id, against one hit: the one with that key, or else the first that it can answer. */
export async function react(card: Card, actor: CreatureActor, power: string, blow?: string) {
  const held = actor.system.powers.find(({ id }) => id === power);
  const answered = waitingFor(blowsOn(card), actor.uuid, blow).find(({ victim }) =>
    reactionsOf(actor, victim).some(({ id }) => id === power),
  );
  if (!held || !answered) throw new Refusal("noReaction");
  return requestReaction(card, actor, { power, blow: blowKey(answered.victim) }, () => hindranceOf(held));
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
  payload: v.object({ ...Place.entries, ...Which }),
  async plan(job) {
    const { victim } = blowAt(blowsOn(job.card), job.payload.blow ?? job.actor.uuid);
    if (victim.subject.uuid !== job.actor.uuid) throw new Refusal("notVictim");
    const from = stepOrigin(job.card, victim)?.from;
    if (!from) throw new Refusal("cannotStep");
    revert(job.ledger, scopeOf(victim, "step"));
    await answerBlow(job, blowKey(victim), {
      type: "step",
      way: { x: job.payload.x - from.x, y: job.payload.y - from.y },
    });
  },
});

export const redirectStep = (card: Card, actor: CreatureActor, { x, y }: Point, blow: string) =>
  requestStep({ x, y, blow }, { actor, card });
