import * as v from "valibot";
import { factsOf } from "../data/cards.ts";
import { creatureAt } from "../data/lookup.ts";
import type { Card } from "../data/messages.ts";
import { Refusal } from "../i18n.ts";
import { blowAt, blowsIn, scopeOf } from "../rules/combat/attack-record.ts";
import { defineAction, type Job } from "../writer/actions.ts";
import { revert } from "../writer/revert.ts";
import { play } from "./play.ts";
import { Nothing } from "./schemas.ts";

const requestUndo = defineAction({
  kind: "undo",
  gmOnly: true,
  amends: true,
  payload: Nothing,
  async plan(job) {
    job.ledger.state = "undone";
    revert(job.ledger);
    await play(job, () => ({ type: "undo" }));
  },
});

export const undo = (card: Card) => requestUndo({}, { card });

/** A card of format 1 has no history, and marks the victim instead. */
function killUnrecorded({ card, ledger }: Job<unknown>, uuid: string): void {
  const attack = factsOf(card, "attack");
  const [victim, actor] = [blowAt(blowsIn([attack]), uuid).victim, creatureAt(uuid)];
  if (!actor || !victim.atMercy) throw new Refusal("alreadyAnswered");
  victim.atMercy = false;
  ledger.keep("attack", attack);
  ledger.scope = scopeOf(victim, "wound");
  ledger.set(actor, { "system.dead": true });
  ledger.note("killed", { subject: victim.subject, tone: "harm" });
}

const Kill = v.union([v.object({ serial: v.number() }), v.object({ victim: v.string() })]);

const requestKill = defineAction({
  kind: "kill",
  gmOnly: true,
  amends: true,
  payload: Kill,
  plan(job) {
    const { payload } = job;
    return "victim" in payload ? killUnrecorded(job, payload.victim) : play(job, () => ({ type: "kill", ...payload }));
  },
});

/** Calls a hit on someone who was down a kill. */
export const callKill = (card: Card, hit: v.InferOutput<typeof Kill>) => requestKill(hit, { card });
