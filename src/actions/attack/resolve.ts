import { itemsOf, type CreatureActor } from "../../data/guards.ts";
import { creatureAt, tokenAt } from "../../data/lookup.ts";
import { damageSteps, DODGE, dodgeResult, leastMeleeHit, meleeDamage } from "../../rules/combat/weapon.ts";
import { isDown } from "../../rules/creature/body.ts";
import { NO_CHOICES, rollModifiers, type RollChoices } from "../../rules/dice/check.ts";
import { mostDamage } from "../../rules/dice/damage.ts";
import type { Point } from "../../rules/combat/geometry.ts";
import { countsAsKill, volley } from "../../rules/creature/harm.ts";
import { isOn } from "../../settings.ts";
import { OWN, type Dice, type PoolResult } from "../../writer/dice.ts";
import type { Ledger } from "../../writer/ledger.ts";
import { gainAdrenaline } from "../adrenaline.ts";
import { damageAllowed, hurt } from "../harm.ts";
import type { Token } from "../space/measure.ts";
import { freeSteps, mostSideways } from "../space/steps.ts";
import { roundKey } from "../turn.ts";
import { totalAgainst, type AttackFacts, type Victim } from "./facts.ts";

/** One victim of one attack, as the writer works on it. */
export interface Hit {
  ledger: Ledger;
  cup: Dice;
  facts: AttackFacts;
  victim: Victim;
}

export const scopeOf = ({ subject }: Victim, what: "wound" | "dodge" | "step" | "burn"): string =>
  `${subject.uuid} ${what}`;

export const acidOf = (actor: CreatureActor) =>
  itemsOf(actor, "ability").find(({ system }) => system.effect === "acidSweat");

export function rollDodge(cup: Dice, actor: CreatureActor, choices: RollChoices, name = "dodge"): Promise<PoolResult> {
  return cup.pool(name, rollModifiers(actor.system.roller, DODGE, choices));
}

/** The damage after each step before armor. The card shows these same figures. */
export function stepsOf(facts: AttackFacts, victim: Victim) {
  const { profile } = victim;
  const melee = facts.initial
    ? mostDamage(profile.damage)
    : meleeDamage(profile.damage, leastMeleeHit(totalAgainst(facts, victim)));
  const steps = damageSteps(
    profile,
    profile.delivery === "melee" ? melee : facts.damage.total,
    victim.dodge?.result ?? "none",
  );
  return { ...steps, final: victim.override ?? steps.dodged };
}

export function rewardKill({ ledger, facts }: Hit): void {
  const attacker = creatureAt(facts.attacker.uuid);
  const amount = facts.weapon.killAdrenaline;
  if (attacker && amount > 0) gainAdrenaline({ ledger, actor: attacker, subject: facts.attacker }, amount);
}

export async function land(hit: Hit): Promise<void> {
  const { ledger, cup, facts, victim } = hit;
  const { subject, part } = victim;
  const actor = creatureAt(subject.uuid);
  const amount = stepsOf(facts, victim).final;
  victim.awaits = "nothing";
  ledger.scope = scopeOf(victim, "wound");
  if (!actor) return ledger.note("victimGone", { tone: "warn" });
  if (amount === 0) return;
  if (!damageAllowed(actor, { part, amount })) return ledger.note("damageCancelled", { tone: "warn" });

  victim.atMercy = isDown(ledger.creature(actor).body) && !actor.system.dead;
  const wounds = await hurt({ ledger, cup, actor, subject }, (creature) =>
    volley(creature, part, amount, facts.bullets),
  );
  if (countsAsKill(wounds, actor.type)) rewardKill(hit);
}

/** The dodge is answered, or there is none. */
export async function proceed(hit: Hit): Promise<void> {
  if (isOn("confirmResults") && stepsOf(hit.facts, hit.victim).final > 0) hit.victim.awaits = "confirmation";
  else await land(hit);
}

/** Where a token will stand, after any step that is already planned. */
const plannedPosition = (ledger: Ledger, token: Token): Point => ({
  x: Number(ledger.read(token, "x")),
  y: Number(ledger.read(token, "y")),
});

function stepAside({ ledger, facts, victim }: Hit): void {
  const token = tokenAt(victim.token);
  if (!token || !facts.origin || !isOn("dodgeStep")) return;
  const from = plannedPosition(ledger, token);
  const steps = freeSteps(token, from, (other) => plannedPosition(ledger, other));
  const step = mostSideways(token, from, steps, facts.origin);
  ledger.scope = scopeOf(victim, "step");
  if (!step) return ledger.note("cornered", { subject: victim.subject });
  ledger.set(token, { x: step.x, y: step.y });
  ledger.note("stepped", { subject: victim.subject });
  victim.steppedFrom = from;
  victim.steppedIn = roundOf(victim);
}

function roundOf({ subject }: Victim): string {
  const actor = creatureAt(subject.uuid);
  return actor ? roundKey(actor) : "";
}

/** In a later round, another square would be a free move. */
export const mayStepElsewhere = (victim: Victim): boolean =>
  victim.steppedFrom !== null && victim.steppedIn === roundOf(victim);

export async function dodged(hit: Hit, roll: PoolResult, audience: string[] = []): Promise<void> {
  hit.victim.dodge = { ...roll, audience, result: dodgeResult(totalAgainst(hit.facts, hit.victim), roll.total) };
  stepAside(hit);
  await proceed(hit);
}

/** An attack has hit. An NPC dodges by itself, and a character is asked. */
export async function threaten(hit: Hit): Promise<void> {
  const actor = creatureAt(hit.victim.subject.uuid);
  if (!actor?.system.canDodge) await proceed(hit);
  else if (actor.type === "npc") await dodged(hit, await rollDodge(hit.cup, actor, NO_CHOICES, OWN));
  else hit.victim.awaits = "dodge";
}

/** Stores the facts, and leaves the card waiting while any victim is. */
export function conclude(ledger: Ledger, facts: AttackFacts): void {
  ledger.facts = facts;
  ledger.state = facts.victims.every(({ awaits }) => awaits === "nothing") ? "applied" : "waiting";
}
