import { otherSteps, react, redirectStep, takeHit } from "../../../actions/attack/responses.ts";
import { confirmHit, correct } from "../../../actions/attack/rulings.ts";
import { isAnswered, reactionsOf } from "../../../actions/attack/threats.ts";
import { roundKey } from "../../../actions/turns/turn.ts";
import { callKill } from "../../../actions/undo.ts";
import { pickStep } from "../../../canvas/picking.ts";
import { isOnView } from "../../../canvas/view.ts";
import { partName, partNameOn } from "../../../data/anatomy.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { creatureAt, tokenAt } from "../../../data/lookup.ts";
import type { Card } from "../../../data/messages.ts";
import { nameFor } from "../../../data/naming.ts";
import { Refusal, t } from "../../../i18n.ts";
import { connects, stepsOf, totalAgainst, type Blow, type Victim } from "../../../rules/combat/attack-record.ts";
import { mayStepElsewhere } from "../../../rules/combat/defence.ts";
import { DODGE } from "../../../rules/combat/weapon.ts";
import { presentParts } from "../../../rules/creature/body.ts";
import { leastDamage, mostDamage } from "../../../rules/dice/damage.ts";
import { settled } from "../../../writer/settled.ts";
import { ask } from "../../dialogs/ask.ts";
import { promptDodge } from "../../dialogs/dodge.ts";
import { rollView } from "../../dice.ts";
import { powerName } from "../../powers/words.ts";
import { offered, type AddButton, type Button } from "../buttons.ts";
import { entryRows } from "../entries.ts";

function outcomeLine({ outcome, part, partName: own, location, awaits }: Victim): string {
  const values = { part: partName(part, own), faces: location.join(", ") };
  return t(`Attack.outcome.${awaits === "verdict" ? "aimed" : outcome}`, values);
}

/** Every step from the weapon's damage to what meets the armor. */
function arithmetic(blow: Blow): string {
  const { profile, dodge, override } = blow.victim;
  const { band, falloff, delivery, damage } = profile;
  const { base, ranged, dodged, final } = stepsOf(blow);
  const scale = { base, least: leastDamage(damage), most: mostDamage(damage) };
  return [
    t(delivery === "melee" ? "Attack.step.melee" : "Attack.step.base", scale),
    band === "close" && t("Attack.step.close", { ranged }),
    falloff > 0 && t("Attack.step.beyond", { falloff, ranged }),
    dodge?.result === "tied" && t("Attack.step.tied", { dodged }),
    override !== null && t("Attack.step.override", { final }),
  ]
    .filter(Boolean)
    .join(" → ");
}

function dodgeView({ dodge, override, outcome }: Victim) {
  if (!dodge) return null;
  const shown = dodge.audience.length === 0 || dodge.audience.includes(game.user.id);
  const overruled = override !== null && outcome !== "miss" && dodge.result !== "failed";
  return {
    result: t(`Attack.dodge.${overruled ? "overruled" : dodge.result}`),
    roll: shown && rollView(dodge, DODGE.attribute),
  };
}

async function promptCorrection(card: Card, victim: Victim) {
  const anatomy = creatureAt(victim.subject.uuid)?.system;
  const parts = [...new Set([...(anatomy ? presentParts(anatomy) : []), victim.part])].map((part) => ({
    part,
    name: partNameOn(anatomy ?? {}, part),
    selected: part === victim.part,
  }));
  const context = { parts, hit: victim.outcome !== "miss", damage: victim.override ?? "" };
  const title = t("Attack.correcting", { name: victim.subject.name });
  const answer = await ask({ title, template: "dialogs/correct", context, buttons: ["Attack.correct"] });
  if (!answer) return;
  const part = answer.text("part") || victim.part;
  await correct(card, victim.subject.uuid, { hit: answer.ticked("hit"), part, damage: answer.number("damage") });
}

async function promptStep(card: Card, actor: CreatureActor, victim: Victim) {
  // The button is on the card before the first step has been made.
  await settled(card);
  const [token, steps] = [tokenAt(victim.token), otherSteps(card, victim)];
  if (!token || steps.length === 0) throw new Refusal("cannotStep");
  if (!isOnView(token)) throw new Refusal("stepNeedsMap");
  const step = await pickStep(token, steps);
  if (step) await redirectStep(card, actor, step);
}

function answerButtons(card: Card, actor: CreatureActor, victim: Victim, button: AddButton): Button[] {
  const { canDodge } = actor.system;
  const dodging = (fast: boolean) => promptDodge(card, actor, { fast });
  return offered(
    canDodge && button("dodge", t("Attack.dodgeButton"), ({ shiftKey }) => dodging(!shiftKey), { style: "primary" }),
    button("takeHit", t("Attack.takeHit"), () => takeHit(card, actor)),
    canDodge && button("dodgeWith", t("Attack.dodgeWith"), () => dodging(false), { style: "quiet" }),
    ...reactionsOf(actor, victim).map((power) => button("react", powerName(power), () => react(card, actor, power.id))),
  );
}

function rulingButtons(card: Card, victim: Victim, button: AddButton): Button[] {
  const { subject, awaits, part, atMercy } = victim;
  const confirm = (label: string) =>
    button("confirm", t(label), () => confirmHit(card, subject.uuid), { style: "primary" });
  return offered(
    awaits === "verdict" && confirm("Attack.hit"),
    awaits === "verdict" &&
      button("miss", t("Attack.miss"), () => correct(card, subject.uuid, { hit: false, part, damage: null })),
    awaits === "confirmation" && confirm("Card.apply"),
    atMercy && button("kill", t("Attack.kill"), () => callKill(card, { victim: subject.uuid })),
    button("correct", t("Attack.correct"), () => promptCorrection(card, victim), { style: "quiet" }),
  );
}

function buttonsFor(card: Card, victim: Victim, answered: boolean, button: AddButton): Button[] {
  const actor = creatureAt(victim.subject.uuid);
  if (!actor?.isOwner || card.system.outcome === "undone") return [];
  return offered(
    ...(victim.awaits === "dodge" && !answered ? answerButtons(card, actor, victim, button) : []),
    mayStepElsewhere(victim, roundKey(actor, tokenAt(victim.token))) &&
      button("step", t("Attack.otherStep"), () => promptStep(card, actor, victim), { style: "quiet" }),
    ...(game.user.isGM ? rulingButtons(card, victim, button) : []),
  );
}

/** The context of one victim's block on an attack card. */
export function victimRow(card: Card, blow: Blow, button: AddButton) {
  const { victim } = blow;
  const { subject, awaits, hindrance, profile } = victim;
  const answered = awaits === "dodge" && isAnswered(card, subject.uuid);
  const waiting = card.system.outcome === "waiting" && awaits !== "nothing";
  const own = card.system.entries.filter(({ scope }) => scope.startsWith(`${subject.uuid} `));
  return {
    uuid: subject.uuid,
    name: nameFor(subject),
    missed: !connects(victim),
    outcome: outcomeLine(victim),
    ownNumber: profile.delivery === "spray" && t("Attack.needs", { targetNumber: profile.targetNumber }),
    corrected: victim.corrected,
    hindered: hindrance.length > 0 && t("Attack.hindered", { faces: hindrance.join(", "), total: totalAgainst(blow) }),
    dodge: dodgeView(victim),
    arithmetic: connects(victim) && arithmetic(blow),
    entries: entryRows(card, own, button),
    waiting: waiting && t(`Attack.awaits.${answered ? "gm" : awaits}`),
    buttons: buttonsFor(card, victim, answered, button),
  };
}
