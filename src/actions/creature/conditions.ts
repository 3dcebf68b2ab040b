import * as v from "valibot";
import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { ownToken } from "../../data/lookup.ts";
import { viewerIsInsane } from "../../data/naming.ts";
import { parse } from "../../data/parse.ts";
import { isThere } from "../../data/phantoms.ts";
import { Refusal } from "../../i18n.ts";
import { SQUARE_FEET } from "../../rules/basics.ts";
import { STRUGGLE } from "../../rules/combat/grips.ts";
import { touchFeet } from "../../rules/combat/ground.ts";
import { withinReach } from "../../rules/combat/weapon.ts";
import { mustHavePart } from "../../rules/creature/body.ts";
import { conditionRule, hasCondition, isKeptFrom } from "../../rules/creature/conditions.ts";
import { NO_CHOICES, rollModifiers } from "../../rules/dice/check.ts";
import { rollPool } from "../../rules/dice/rolling.ts";
import { POWER_LIMITS } from "../../rules/powers/power.ts";
import { wholeBetween } from "../../rules/whole.ts";
import { defineAction } from "../../writer/actions.ts";
import { act } from "../play.ts";
import { BodyPart, Choices, Nothing } from "../schemas.ts";
import { creaturesWhere } from "../space/areas.ts";
import { footprint, type Token } from "../space/measure.ts";
import { SceneGround } from "../space/scene.ts";

const ConditionKey = v.pipe(
  v.string(),
  v.check((key) => conditionRule(key) !== undefined),
);

const Infliction = v.object({
  condition: ConditionKey,
  turns: v.nullish(wholeBetween(1, POWER_LIMITS.turns), null),
  part: v.nullish(BodyPart, null),
});
export type Infliction = v.InferInput<typeof Infliction>;

const requestInfliction = defineAction({
  kind: "inflict",
  payload: Infliction,
  plan: (job) => act(job, { type: "inflict", ...job.payload, key: job.payload.condition }),
});

export function inflict(actor: CreatureActor, given: Infliction) {
  const infliction = parse(Infliction, given);
  if (infliction.part) mustHavePart(actor.system, infliction.part);
  return requestInfliction(infliction, { actor });
}

const requestCure = defineAction({
  kind: "cure",
  payload: v.object({ condition: ConditionKey }),
  plan(job) {
    const key = job.payload.condition;
    if (!hasCondition(job.actor.system, key)) throw new Refusal("nothingToCure");
    return act(job, { type: "impact", impact: { type: "cure", key, reason: "cured" } });
  },
});

export const cure = (actor: CreatureActor, condition: string) => requestCure({ condition }, { actor });

const requestEscape = defineAction({
  kind: "escape",
  payload: v.object({ bearer: v.string(), key: ConditionKey, choices: Choices }),
  plan: (job) => act(job, { type: "escape", ...job.payload }),
});

/** A condition that a creature could spend its action on: its own, or that of a bearer beside it. */
export interface WayOut {
  key: string;
  bearer: CreatureActor;
  /** The bearer's. */
  token: Token | null;
}

const escapable = ({ system }: CreatureActor) => system.conditions.filter(({ key }) => conditionRule(key)?.escape);

export const canGetFree = (actor: CreatureActor): boolean => escapable(actor).length > 0;

/** Those in the next square whom an actor could help. No one is offered the way out of their own grip. */
function neighboursToHelp(actor: CreatureActor, own: Token): WayOut[] {
  const isBeside = (token: Token) =>
    withinReach(SQUARE_FEET, touchFeet(new SceneGround(own), footprint(own), footprint(token)));
  const needsHelp = (token: Token) => {
    const other: unknown = token.actor;
    return (
      isCreature(other) && other !== actor && canGetFree(other) && (game.user.isGM || !token.hidden) && isThere(token)
    );
  };
  return creaturesWhere(own, (token) => needsHelp(token) && isBeside(token)).flatMap(({ actor: bearer, token }) =>
    escapable(bearer).flatMap(({ key, grip }) => (grip?.uuid === actor.uuid ? [] : { key, bearer, token })),
  );
}

export function waysOutFor(actor: CreatureActor, token: Token | null = ownToken(actor)): WayOut[] {
  if (actor.system.down || isKeptFrom(actor.system, "noAction")) return [];
  const own = escapable(actor).map(({ key }) => ({ key, bearer: actor, token }));
  return [...own, ...(token && !viewerIsInsane() ? neighboursToHelp(actor, token) : [])];
}

export function getFree(actor: CreatureActor, { key, bearer, token }: WayOut, choices = NO_CHOICES) {
  const struggles = conditionRule(key)?.escape === "struggle";
  const roll = struggles ? rollPool(rollModifiers(actor.system.roller, STRUGGLE, choices), "struggle") : undefined;
  const from = (bearer === actor && token) || ownToken(actor, token?.parent);
  return requestEscape({ bearer: (token ?? bearer).uuid, key, choices }, { actor, token: from, roll });
}

const requestRound = defineAction({
  kind: "passRound",
  gmOnly: true,
  payload: Nothing,
  plan: (job) => act(job, { type: "passRound" }),
});

export const passRound = (actor: CreatureActor) => requestRound({}, { actor });
