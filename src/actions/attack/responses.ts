import * as v from "valibot";
import type { CreatureActor } from "../../data/guards.ts";
import { creatureAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { Refusal } from "../../i18n.ts";
import { ABILITY_COST, ACID_DIE } from "../../rules/abilities.ts";
import { outcomeOf } from "../../rules/combat/weapon.ts";
import { HANDS } from "../../rules/creature/body.ts";
import { NO_CHOICES, type RollChoices } from "../../rules/dice/check.ts";
import { defineAction, type Job } from "../../writer/actions.ts";
import { inflict } from "../harm.ts";
import { pay } from "../needs.ts";
import { Choices, Nothing } from "../schemas.ts";
import { attackFacts, totalAgainst, type AttackFacts, type Victim } from "./facts.ts";
import { acidOf, conclude, dodged, proceed, rollDodge, scopeOf, type Hit } from "./resolve.ts";

export function victimIn(facts: AttackFacts, uuid: string): Victim {
  const victim = facts.victims.find(({ subject }) => subject.uuid === uuid);
  if (!victim) throw new Refusal("notVictim");
  return victim;
}

function awaitedIn(card: Card, actor: CreatureActor) {
  const facts = attackFacts(card);
  const victim = victimIn(facts, actor.uuid);
  if (victim.awaits !== "dodge" || card.system.state !== "waiting") throw new Refusal("alreadyAnswered");
  return { facts, victim };
}

/** An answer by the victim of a hit that is waiting for one. */
function defineResponse<Payload extends Record<string, unknown>>(
  kind: string,
  payload: v.GenericSchema<unknown, Payload>,
  respond: (hit: Hit, job: Job<Payload>) => Promise<void>,
) {
  return defineAction({
    kind,
    payload,
    amends: true,
    async plan(job) {
      const hit = { ledger: job.ledger, cup: job.cup, ...awaitedIn(job.card, job.actor) };
      job.ledger.scope = scopeOf(hit.victim, "dodge");
      await respond(hit, job);
      conclude(job.ledger, hit.facts);
    },
  });
}

const requestDodge = defineResponse("dodge", Choices, async (hit, { actor, payload, audience }) => {
  if (!actor.system.canDodge) return proceed(hit);
  pay(hit.ledger.adrenaline(actor), payload.adrenaline, "Adrenaline");
  await dodged(hit, await rollDodge(hit.cup, actor, payload), audience);
});

export async function dodge(card: Card, actor: CreatureActor, choices: RollChoices = NO_CHOICES) {
  awaitedIn(card, actor);
  return requestDodge(choices, { actor, card, roll: (cup) => rollDodge(cup, actor, choices) });
}

const requestHit = defineResponse("takeHit", Nothing, proceed);

export async function takeHit(card: Card, actor: CreatureActor) {
  awaitedIn(card, actor);
  return requestHit({}, { actor, card });
}

export function canSweat(actor: CreatureActor, victim: Victim): boolean {
  return (
    victim.profile.delivery === "melee" && victim.acid.length === 0 && !actor.system.down && acidOf(actor) !== undefined
  );
}

const acidDice = (actor: CreatureActor): number => acidOf(actor)?.system.amount ?? 0;

/** Acid burns the hands that strike home. It has its own scope, since the GM may yet call the blow a miss. */
export async function burnAttacker({ ledger, cup, facts, victim }: Hit): Promise<void> {
  const actor = creatureAt(facts.attacker.uuid);
  if (!actor || victim.acid.length === 0) return;
  ledger.scope = scopeOf(victim, "burn");
  for (const part of HANDS)
    await inflict({ ledger, cup, actor, subject: facts.attacker }, { part, amount: await cup.ownDie(ACID_DIE) });
}

const requestAcid = defineResponse("acidSweat", Nothing, async (hit, { actor }) => {
  const { ledger, cup, facts, victim } = hit;
  if (!canSweat(actor, victim)) throw new Refusal("noAcid");
  pay(ledger.adrenaline(actor), ABILITY_COST, "Adrenaline");
  victim.acid = await cup.dice("acid", acidDice(actor), ACID_DIE);
  if (outcomeOf(victim.profile, totalAgainst(facts, victim)) === "miss")
    Object.assign(victim, { outcome: "miss", awaits: "nothing" });
  else await burnAttacker(hit);
});

/** Comes after the attack is seen and before the dodge, which is still to be answered if the blow lands. */
export function acidSweat(card: Card, actor: CreatureActor) {
  return requestAcid({}, { actor, card, roll: (cup) => cup.dice("acid", acidDice(actor), ACID_DIE) });
}
