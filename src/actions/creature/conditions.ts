import * as v from "valibot";
import type { CreatureActor } from "../../data/guards.ts";
import { parse } from "../../data/parse.ts";
import { Refusal } from "../../i18n.ts";
import { STRUGGLE } from "../../rules/combat/grips.ts";
import { mustHavePart } from "../../rules/creature/body.ts";
import { conditionRule, CONDITIONS, hasCondition } from "../../rules/creature/conditions.ts";
import { NO_CHOICES, rollModifiers } from "../../rules/dice/check.ts";
import { rollPool } from "../../rules/dice/rolling.ts";
import { POWER_LIMITS } from "../../rules/powers/power.ts";
import { defineAction } from "../../writer/actions.ts";
import { act } from "../play.ts";
import { BodyPart, Choices, count, Nothing } from "../schemas.ts";

const ConditionKey = v.pipe(
  v.string(),
  v.check((key) => conditionRule(key) !== undefined),
);

const Infliction = v.object({
  condition: ConditionKey,
  turns: v.nullish(count(POWER_LIMITS.turns, 1), null),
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

/** Spends an action on breaking a grip or putting out a fire: the actor's own, or that of a bearer beside them. */
export function getFree(actor: CreatureActor, key: string, { bearer = actor.uuid, choices = NO_CHOICES } = {}) {
  const struggles = conditionRule(key)?.escape === "struggle";
  const roll = struggles ? rollPool(rollModifiers(actor.system.roller, STRUGGLE, choices), "struggle") : undefined;
  return requestEscape({ bearer, key, choices }, { actor, roll });
}

const requestRound = defineAction({
  kind: "passRound",
  gmOnly: true,
  payload: Nothing,
  async plan(job) {
    await act(job, { type: "turnStart" });
    await act(job, { type: "turnEnd" });
  },
});

/** Outside a fight nothing ticks, unless the GM lets a round go by for a creature. */
export const passRound = (actor: CreatureActor) => requestRound({}, { actor });

/** After every module's `init`, so that theirs are there too. One of Foundry's own with the same id becomes ours. */
export function registerConditions(): void {
  for (const [id, { name, img }] of Object.entries(CONDITIONS)) {
    const known = CONFIG.statusEffects.find((status) => status.id === id);
    if (known) Object.assign(known, { name, img });
    else CONFIG.statusEffects.push({ id, name, img });
  }
}
