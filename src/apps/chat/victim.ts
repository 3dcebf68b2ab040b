import { totalAgainst, type AttackFacts, type Victim } from "../../actions/attack/facts.ts";
import { mayStepElsewhere, stepsOf } from "../../actions/attack/resolve.ts";
import { canSweat } from "../../actions/attack/responses.ts";
import { isAnswered } from "../../actions/attack/threats.ts";
import { creatureAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { nameFor } from "../../data/naming.ts";
import { t } from "../../i18n.ts";
import { DODGE } from "../../rules/combat/weapon.ts";
import { leastDamage, mostDamage } from "../../rules/dice/damage.ts";
import { rollView } from "../dice.ts";
import { entryRows } from "./entries.ts";

function outcomeLine({ outcome, part, location, awaits }: Victim): string {
  const values = { part: t(`Part.${part}`), faces: location.join(", ") };
  return t(`Attack.outcome.${awaits === "verdict" ? "aimed" : outcome}`, values);
}

/** Every step from the weapon's damage to what meets the armor. */
function arithmetic(facts: AttackFacts, victim: Victim): string {
  const { band, falloff, delivery, damage } = victim.profile;
  const { base, ranged, dodged, final } = stepsOf(facts, victim);
  const scale = { base, least: leastDamage(damage), most: mostDamage(damage) };
  return [
    t(delivery === "melee" ? "Attack.step.melee" : "Attack.step.base", scale),
    band === "close" && t("Attack.step.close", { ranged }),
    falloff > 0 && t("Attack.step.beyond", { falloff, ranged }),
    victim.dodge?.result === "tied" && t("Attack.step.tied", { dodged }),
    victim.override !== null && t("Attack.step.override", { final }),
  ]
    .filter(Boolean)
    .join(" → ");
}

function dodgeView({ dodge }: Victim) {
  if (!dodge) return null;
  const shown = dodge.audience.length === 0 || dodge.audience.includes(game.user.id);
  return { result: t(`Attack.dodge.${dodge.result}`), roll: shown && rollView(dodge, DODGE.attribute) };
}

function buttons(card: Card, victim: Victim, answered: boolean) {
  const actor = creatureAt(victim.subject.uuid);
  if (!actor?.isOwner || card.system.state === "undone") return {};
  const answer = victim.awaits === "dodge" && !answered;
  const { isGM } = game.user;
  return {
    answer,
    acid: answer && canSweat(actor, victim),
    step: mayStepElsewhere(victim),
    verdict: isGM && victim.awaits === "verdict",
    confirm: isGM && victim.awaits === "confirmation",
    kill: isGM && victim.atMercy,
    correct: isGM,
  };
}

/** The context of one victim's block on an attack card. */
export function victimRow(card: Card, facts: AttackFacts, victim: Victim) {
  const { subject, awaits, outcome, acid, profile } = victim;
  const answered = awaits === "dodge" && isAnswered(card, subject.uuid);
  const waiting = card.system.state === "waiting" && awaits !== "nothing";
  const harmful = outcome !== "miss" && (victim.dodge?.result !== "evaded" || victim.override !== null);
  return {
    uuid: subject.uuid,
    name: nameFor(subject),
    missed: !harmful,
    outcome: outcomeLine(victim),
    ownNumber: profile.delivery === "spray" && t("Attack.needs", { targetNumber: profile.targetNumber }),
    corrected: victim.corrected,
    acid: acid.length > 0 && t("Attack.acid", { faces: acid.join(", "), total: totalAgainst(facts, victim) }),
    dodge: dodgeView(victim),
    arithmetic: harmful && arithmetic(facts, victim),
    entries: entryRows(card.system.entries.filter(({ scope }) => scope.startsWith(`${subject.uuid} `))),
    waiting: waiting && t(`Attack.awaits.${answered ? "gm" : awaits}`),
    can: buttons(card, victim, answered),
  };
}
