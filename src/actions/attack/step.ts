import type { CreatureActor } from "../../data/guards.ts";
import { tokenAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { Refusal } from "../../i18n.ts";
import type { Point } from "../../rules/combat/geometry.ts";
import { defineAction } from "../../writer/actions.ts";
import { revert } from "../../writer/revert.ts";
import { Place } from "../schemas.ts";
import { freeSteps } from "../space/steps.ts";
import { attackFacts, type Victim } from "./facts.ts";
import { conclude, mayStepElsewhere, scopeOf } from "./resolve.ts";
import { victimIn } from "./responses.ts";

/** The other places that a dodger could have stepped to, while they still stand where the step put them. */
export function otherSteps(card: Card, victim: Victim): Point[] {
  const token = tokenAt(victim.token);
  const step = card.system.changes.find(({ scope }) => scope === scopeOf(victim, "step"));
  if (!token || !victim.steppedFrom || !mayStepElsewhere(victim) || step?.op !== "set") return [];
  const { x, y } = token._source;
  if (step.after !== JSON.stringify([x, y])) return [];
  return freeSteps(token, victim.steppedFrom).filter((other) => other.x !== x || other.y !== y);
}

const requestStep = defineAction({
  kind: "step",
  amends: true,
  payload: Place,
  plan({ card, actor, payload, ledger }) {
    const facts = attackFacts(card);
    const victim = victimIn(facts, actor.uuid);
    const token = tokenAt(victim.token);
    if (!token || !otherSteps(card, victim).some(({ x, y }) => x === payload.x && y === payload.y))
      throw new Refusal("cannotStep");
    ledger.scope = scopeOf(victim, "step");
    revert(ledger, ledger.scope);
    ledger.set(token, payload);
    ledger.note("stepped", { subject: victim.subject });
    conclude(ledger, facts);
  },
});

export const redirectStep = (card: Card, actor: CreatureActor, to: Point) =>
  requestStep({ x: to.x, y: to.y }, { actor, card });
