import * as v from "valibot";
import type { CreatureActor } from "../../data/guards.ts";
import { creatureAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { parse } from "../../data/parse.ts";
import { Refusal } from "../../i18n.ts";
import type { GameEvent } from "../../rules/combat/events.ts";
import { mainPart, mustHavePart } from "../../rules/creature/body.ts";
import { DAMAGE_KINDS } from "../../rules/creature/harm.ts";
import type { Part } from "../../rules/creature/parts.ts";
import { houseNumbers } from "../../settings.ts";
import { authorize, defineAction } from "../../writer/actions.ts";
import { act } from "../play.ts";
import { BodyPart, Whole } from "../schemas.ts";
import { allowedDamage, type DamageNotice } from "../stage.ts";

const DamageOrder = v.object({
  part: BodyPart,
  amount: Whole,
  ignoreArmor: v.optional(v.boolean()),
  kind: v.optional(
    v.pipe(
      v.string(),
      v.check((kind) => Object.hasOwn(DAMAGE_KINDS, kind)),
    ),
  ),
});

const requestDamage = defineAction({
  kind: "damage",
  payload: DamageOrder,
  plan: (job) =>
    act(job, { type: "damage", ...job.payload, part: job.payload.part === "random" ? null : job.payload.part }),
});

export async function damage(actor: CreatureActor, input: DamageNotice) {
  const order = parse(DamageOrder, input);
  if (order.part !== "random") mustHavePart(actor.system, order.part);
  const amount = allowedDamage(actor, order);
  if (amount === null) throw new Refusal("cancelled");
  return requestDamage({ ...order, amount }, { actor });
}

const Healing = v.object({ part: BodyPart, amount: Whole });

const requestHealing = defineAction({
  kind: "heal",
  payload: Healing,
  plan: (job) => act(job, { type: "heal", ...job.payload }),
});

export function heal(actor: CreatureActor, input: { part: Part; amount: number }) {
  const order = parse(Healing, input);
  mustHavePart(actor.system, order.part);
  return requestHealing(order, { actor });
}

/** An edit of the overall health bar names no part. */
export function editHealthBar(actor: CreatureActor, change: number) {
  const part = mainPart(actor.system);
  return change < 0
    ? damage(actor, { part, amount: -change, ignoreArmor: true })
    : heal(actor, { part, amount: change });
}

const requestRest = defineAction({
  kind: "rest",
  payload: v.object({ safeNight: v.boolean() }),
  plan(job) {
    authorize(job.author, job.actor, job.payload.safeNight);
    const { safeNightHitPoints: hitPoints, safeNightSanity: sanity } = houseNumbers();
    return act(job, { type: "rest", night: job.payload.safeNight ? { hitPoints, sanity } : null });
  },
});

/** Only a GM can call it a safe night. */
export const rest = (actor: CreatureActor, { safeNight = false } = {}) => requestRest({ safeNight }, { actor });

/** What a card has just done, as opposed to what it did in an earlier step. */
export const newsOn = ({ system }: Card): GameEvent[] =>
  system.entries.flatMap((entry) => (entry.type && entry.receipt === system.step.receipt ? entry : []));

/** Tells every client of each wound, once it has really been written. */
export function announceWounds(): void {
  Hooks.on("terminals.cardFinished", (card) => {
    for (const event of newsOn(card)) {
      const actor = event.type === "wounded" && creatureAt(event.subject.uuid);
      if (actor) Hooks.callAll("terminals.damage", actor, event.wound, card);
    }
  });
}
