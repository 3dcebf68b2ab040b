import * as v from "valibot";
import { factsOf } from "../../data/cards.ts";
import { tokenAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { Refusal } from "../../i18n.ts";
import { blowAt, type Blow } from "../../rules/combat/attack-record.ts";
import { scopesCorrected, type Correction } from "../../rules/combat/correct.ts";
import { defineAction } from "../../writer/actions.ts";
import { revert } from "../../writer/revert.ts";
import { BodyPart, Whole } from "../schemas.ts";
import { answerBlow, answerBlows, blowsOn } from "./blows.ts";

const requestConfirmation = defineAction({
  kind: "confirm",
  gmOnly: true,
  amends: true,
  payload: v.object({ victim: v.optional(v.string()) }),
  plan(job) {
    const { victim } = job.payload;
    return victim ? answerBlow(job, victim, { type: "confirm" }) : answerBlows(job, unconfirmed, { type: "confirm" });
  },
});

export const unconfirmed = (blows: Blow[]): Blow[] => blows.filter(({ victim }) => victim.awaits === "confirmation");

/** Applies the hit with that key, or calls an initial attack a hit. With no key, it applies all that wait for it. */
export const confirmHit = (card: Card, victim?: string) => requestConfirmation(victim ? { victim } : {}, { card });

const requestCorrection = defineAction({
  kind: "correct",
  gmOnly: true,
  amends: true,
  payload: v.object({ victim: v.string(), hit: v.boolean(), part: BodyPart, damage: v.nullable(Whole) }),
  plan(job) {
    const { victim, ...correction } = job.payload;
    for (const scope of scopesCorrected(blowAt(blowsOn(job.card), victim).victim, correction))
      revert(job.ledger, scope);
    return answerBlow(job, victim, { type: "correct", ...correction });
  },
});

export const correct = (card: Card, victim: string, correction: Correction) =>
  requestCorrection({ victim, ...correction }, { card });

/** Puts an attack's attacker and victims into the scene's combat, rolls their initiative and begins. */
export async function startCombat(card: Card): Promise<void> {
  const facts = factsOf(card, "attack");
  const tokens = [facts, ...facts.victims].flatMap(({ token }) => tokenAt(token) ?? []);
  const scene = tokens[0]?.parent;
  if (!scene) throw new Refusal("targetGone");
  // An encounter made in Foundry's tracker has no scene, and is known by who is in it.
  const combat =
    game.combats.find(({ combatants }) => combatants.some(({ token }) => token !== null && tokens.includes(token))) ??
    game.combats.find(
      (one) => one.scene?.id === scene.id || one.combatants.some(({ token }) => token?.parent === scene),
    ) ??
    (await Combat.create({ scene: scene.id, active: true }));
  if (!combat) return;
  const joining = [...new Set(tokens)].filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id));
  await combat.createEmbeddedDocuments(
    "Combatant",
    joining.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden })),
  );
  await combat.rollAll();
  if (!combat.started) await combat.startCombat();
}
