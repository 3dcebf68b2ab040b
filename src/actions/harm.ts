import * as v from "valibot";
import { isOwnStream } from "../data/creature.ts";
import type { CreatureActor } from "../data/guards.ts";
import { creatureAt } from "../data/lookup.ts";
import { isCard } from "../data/messages.ts";
import { Refusal } from "../i18n.ts";
import { restore } from "../rules/basics.ts";
import { impairmentOf, landingPart, type Part } from "../rules/creature/body.ts";
import { strike, type Creature, type Wound } from "../rules/creature/harm.ts";
import { defineAction, parse } from "../writer/actions.ts";
import { watchingSanity, type Patient } from "./ailments.ts";
import { about } from "./needs.ts";
import { Amount, BodyPart } from "./schemas.ts";

const DamageOrder = v.object({ part: BodyPart, amount: Amount, ignoreArmor: v.optional(v.boolean()) });
export type DamageOrder = v.InferOutput<typeof DamageOrder>;

function noteWound({ ledger, actor, subject = about(actor) }: Patient, wound: Wound): void {
  const { part, damage, absorbed, armor, halved, sanityLost, downed } = wound;
  const terms = { part: `Part.${part}` };
  const values = { damage, absorbed, through: damage - absorbed };
  ledger.note(absorbed > 0 ? "woundThroughArmor" : "wound", { subject, terms, values, tone: "harm", wound });
  if (armor)
    ledger.note(armor.left > 0 ? "armorWorn" : "armorBroken", {
      subject,
      values: { item: armor.name, left: armor.left },
      secret: armor.left > 0,
    });
  const impaired = halved && impairmentOf(part);
  if (impaired) ledger.note(`${impaired}Impaired`, { subject, terms });
  if (sanityLost > 0) ledger.note("headWound", { subject, values: { amount: sanityLost }, tone: "mind" });
  if (downed) ledger.note("down", { subject, tone: "harm" });
}

function noteLeft({ ledger, actor, subject = about(actor) }: Patient, part: Part): void {
  const values = { ...ledger.gauge(actor, `body.${part}`) };
  ledger.note("left", { subject, terms: { part: `Part.${part}` }, values, secret: true });
}

export function endStream({ ledger, actor }: Pick<Patient, "ledger" | "actor">, reason: string): void {
  if (!isOwnStream(actor, ledger.read(actor, "system.stream"))) return;
  ledger.set(actor, { "system.stream": null });
  ledger.note(`streamEnds.${reason}`, { subject: about(actor) });
}

/** Lands hits, and then all that follows from them. */
export async function hurt(patient: Patient, hits: (creature: Creature) => Wound[]): Promise<Wound[]> {
  return watchingSanity(patient, () => {
    const wounds = hits(patient.ledger.creature(patient.actor));
    for (const wound of wounds) noteWound(patient, wound);
    for (const part of new Set(wounds.map((wound) => wound.part))) noteLeft(patient, part);
    if (wounds.some(({ downed }) => downed)) endStream(patient, "down");
    return wounds;
  });
}

export const damageAllowed = (actor: CreatureActor, order: DamageOrder): boolean =>
  Hooks.call("terminals.preDamage", actor, order);

const strikeOnce = (patient: Patient, { part, amount, ignoreArmor }: DamageOrder) =>
  hurt(patient, (creature) => [strike(creature, part, amount, ignoreArmor)]);

/** Damage that the rules themselves deal, unless a module cancels it. */
export async function inflict(patient: Patient, order: DamageOrder): Promise<void> {
  if (damageAllowed(patient.actor, order)) await strikeOnce(patient, order);
}

export const inflictCranial = (patient: Patient, amount: number) =>
  inflict(patient, { part: "head", amount, ignoreArmor: true });

/** Refuses, so that no kit is wasted, if there is nothing to heal. */
export function mend(patient: Patient, part: Part, amount: number): void {
  const { ledger, actor, subject = about(actor) } = patient;
  const gain = restore(ledger.gauge(actor, `body.${part}`), amount);
  if (gain === 0) throw new Refusal("nothingToHeal");
  ledger.note("healed", { subject, terms: { part: `Part.${part}` }, values: { amount: gain } });
  noteLeft(patient, part);
}

const requestDamage = defineAction({
  kind: "damage",
  payload: DamageOrder,
  async plan(job) {
    await strikeOnce(job, job.payload);
  },
});

export async function damage(actor: CreatureActor, input: DamageOrder) {
  const order = parse(DamageOrder, input);
  if (!damageAllowed(actor, order)) throw new Refusal("cancelled");
  return requestDamage(order, { actor });
}

const requestHealing = defineAction({
  kind: "heal",
  payload: v.object({ part: BodyPart, amount: Amount }),
  plan: (job) => mend(job, job.payload.part, job.payload.amount),
});

export const heal = (actor: CreatureActor, order: { part: Part; amount: number }) => requestHealing(order, { actor });

/** An edit of the overall health bar names no part, so it goes to the torso. */
export function editHealthBar(actor: CreatureActor, change: number) {
  const part = landingPart(actor.system.body, "torso");
  return change < 0
    ? damage(actor, { part, amount: -change, ignoreArmor: true })
    : heal(actor, { part, amount: change });
}

/** Tells every client of each wound, once it has really been written. */
export function announceWounds(): void {
  Hooks.on("updateChatMessage", (card: unknown, changed: object) => {
    if (!isCard(card) || !foundry.utils.hasProperty(changed, "system.finished")) return;
    for (const { wound, subject, receipt } of card.system.entries) {
      const actor = wound && subject && receipt === card.system.finished && creatureAt(subject.uuid);
      if (actor) Hooks.callAll("terminals.damage", actor, wound, card);
    }
  });
}
