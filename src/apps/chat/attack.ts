import { attackFacts, type AttackFacts } from "../../actions/attack/facts.ts";
import { acidSweat, takeHit, victimIn } from "../../actions/attack/responses.ts";
import { confirmHit, confirmKill, correct, startCombat } from "../../actions/attack/rulings.ts";
import { otherSteps, redirectStep } from "../../actions/attack/step.ts";
import { fightOf } from "../../actions/turn.ts";
import { pickStep } from "../../canvas/picking.ts";
import { creatureAt, tokenAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { nameFor } from "../../data/naming.ts";
import { Refusal, t } from "../../i18n.ts";
import { CHAIN_DIE } from "../../rules/creature/ammunition.ts";
import { rollKindOf } from "../../rules/combat/weapon.ts";
import { PARTS } from "../../rules/creature/body.ts";
import { damageFormula } from "../../rules/dice/damage.ts";
import { settled } from "../../writer/settled.ts";
import { ask } from "../dialogs/ask.ts";
import { promptDodge } from "../dialogs/dodge.ts";
import { rollView } from "../dice.ts";
import { victimRow } from "./victim.ts";
import type { View } from "./views.ts";

function rangeLine({ profile, distance, typed, counting }: AttackFacts): string {
  const feet = t(typed ? "Attack.typedFeet" : "Attack.feet", { distance });
  if (profile.delivery === "melee") return t("Attack.meleeLine", { feet, targetNumber: profile.targetNumber });
  const values = {
    feet,
    band: t(`Band.${profile.band}`),
    targetNumber: profile.targetNumber,
    counting: t(`Attack.counting.${counting}`),
  };
  return t(profile.delivery === "spray" ? "Attack.sprayLine" : "Attack.rangeLine", values);
}

function diceLines({ profile, damage, chain, bullets, scatter, rounds }: AttackFacts): string[] {
  const rolled = { formula: damageFormula(profile.damage), faces: damage.faces.join(", "), total: damage.total };
  return [
    damage.faces.length > 0 && t(rolled.faces === `${rolled.total}` ? "Attack.damageDie" : "Attack.damageRoll", rolled),
    chain !== null && t(chain === CHAIN_DIE ? "Attack.chainFire" : "Attack.noChain", { face: chain, bullets }),
    scatter !== null && t("Attack.scatter", { ...scatter, direction: t(`Attack.direction.${scatter.face}`) }),
    rounds > 0 && t("Attack.rounds", { rounds }),
  ].filter((line) => line !== false);
}

function subjectOf(card: Card, button: HTMLElement) {
  const victim = victimIn(attackFacts(card), button.closest<HTMLElement>("[data-victim]")?.dataset.victim ?? "");
  const actor = creatureAt(victim.subject.uuid);
  if (!actor) throw new Refusal("targetGone");
  return { victim, actor, named: { victim: actor.uuid } };
}

async function promptCorrection(card: Card, button: HTMLElement) {
  const { victim, named } = subjectOf(card, button);
  const parts = PARTS.map((part) => ({ part, selected: part === victim.part }));
  const context = { parts, hit: victim.outcome !== "miss", damage: victim.override ?? "" };
  const title = t("Attack.correcting", { name: victim.subject.name });
  const answer = await ask({ title, template: "dialogs/correct", context, buttons: ["Attack.correct"] });
  if (!answer) return;
  const part = PARTS.find((known) => known === answer.text("part")) ?? victim.part;
  await correct(card, { ...named, hit: answer.ticked("hit"), part, damage: answer.number("damage") });
}

async function promptStep(card: Card, button: HTMLElement) {
  // The button is on the card before the first step has been made.
  await settled(card);
  const { victim, actor } = subjectOf(card, button);
  const [token, steps] = [tokenAt(victim.token), otherSteps(card, victim)];
  if (!token || steps.length === 0) throw new Refusal("cannotStep");
  const step = await pickStep(token, steps);
  if (step) await redirectStep(card, actor, step);
}

export const ATTACK_VIEW: View = {
  template: "chat/attack",
  shows: ({ scope }) => scope !== "",
  context(card) {
    const facts = attackFacts(card);
    const attacker = creatureAt(facts.attacker.uuid);
    const victims = facts.victims
      .filter(({ unseen }) => game.user.isGM || !unseen)
      .map((victim) => victimRow(card, facts, victim));
    return {
      img: facts.weapon.img,
      weapon: facts.weapon.name || t("Unarmed"),
      attacker: nameFor(facts.attacker),
      stream: facts.trigger === "stream",
      range: rangeLine(facts),
      initial: facts.initial,
      roll: rollView(facts.roll, rollKindOf(facts.profile.delivery).attribute),
      lines: diceLines(facts),
      victims,
      nobody: victims.length === 0,
      canStartCombat:
        game.user.isGM &&
        facts.initial &&
        facts.token &&
        attacker &&
        !fightOf(attacker) &&
        card.system.state !== "undone",
    };
  },
  commands: {
    dodge: (card, button, { shiftKey }) => promptDodge(card, subjectOf(card, button).actor, { fast: !shiftKey }),
    dodgeWith: (card, button) => promptDodge(card, subjectOf(card, button).actor, { fast: false }),
    takeHit: (card, button) => takeHit(card, subjectOf(card, button).actor),
    acid: (card, button) => acidSweat(card, subjectOf(card, button).actor),
    confirm: (card, button) => confirmHit(card, subjectOf(card, button).named),
    kill: (card, button) => confirmKill(card, subjectOf(card, button).named),
    async miss(card, button) {
      const { victim, named } = subjectOf(card, button);
      return correct(card, { ...named, hit: false, part: victim.part, damage: null });
    },
    correct: promptCorrection,
    step: promptStep,
    startCombat: (card) => startCombat(card),
  },
};
