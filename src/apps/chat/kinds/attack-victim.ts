import { otherSteps, react, redirectStep, takeHit } from "../../../actions/attack/responses.ts";
import { confirmHit, correct } from "../../../actions/attack/correct.ts";
import { awaitsDodge, reactionsOf } from "../../../actions/attack/threats.ts";
import { roundKey } from "../../../actions/turns/turn.ts";
import { callKill } from "../../../actions/undo.ts";
import { pickStep } from "../../../canvas/picking.ts";
import { isOnView } from "../../../canvas/view.ts";
import { partName, partNameOn } from "../../../data/anatomy.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { creatureAt, tokenAt } from "../../../data/lookup.ts";
import type { Card, Entry } from "../../../data/messages.ts";
import { nameFor } from "../../../data/naming.ts";
import { Refusal, t } from "../../../i18n.ts";
import {
  blowKey,
  connects,
  stepsOf,
  totalAgainst,
  type Blow,
  type Victim,
} from "../../../rules/combat/attack-record.ts";
import { mayStepElsewhere } from "../../../rules/combat/defence.ts";
import { DODGE } from "../../../rules/combat/weapon.ts";
import { presentParts } from "../../../rules/creature/body.ts";
import { leastDamage, mostDamage } from "../../../rules/dice/damage.ts";
import { settled } from "../../../writer/settled.ts";
import { ask } from "../../dialogs/ask.ts";
import { promptDodge } from "../../dialogs/dodge.ts";
import { rollView } from "../../dice.ts";
import { powerName } from "../../powers/words.ts";
import { flagField, numberField, selectField } from "../../window/fields.ts";
import { offered, type AddButton, type Button } from "../buttons.ts";
import { entriesView, isMineToAnswer, type Drawing } from "../entries.ts";
import { gistOf } from "../gist.ts";

function outcomeLine({ outcome, part, partName: own, location, awaits }: Victim): string {
  const values = { part: partName(part, own), faces: location.join(", ") };
  return t(`Attack.outcome.${awaits === "verdict" ? "aimed" : outcome}`, values);
}

/** Every step from the weapon's damage to what meets the armor. */
function arithmetic(blow: Blow) {
  const { profile, dodge, override } = blow.victim;
  const { band, falloff, delivery, damage } = profile;
  const values = { ...stepsOf(blow), falloff, least: leastDamage(damage), most: mostDamage(damage) };
  return [
    delivery === "melee" ? "melee" : "base",
    band === "close" && "close",
    falloff > 0 && "beyond",
    dodge?.result === "tied" && "tied",
    override !== null && "override",
  ].flatMap((step) => (step ? { text: t(`Attack.step.${step}`, values), why: t(`Why.step.${step}`, values) } : []));
}

const seesDodge = ({ dodge }: Victim): boolean => !dodge?.audience.length || dodge.audience.includes(game.user.id);

/** Until the hit lands, nothing may tell how a private dodge went. Whoever must apply it has to know. */
const isVeiled = (victim: Victim): boolean => victim.awaits === "confirmation" && !seesDodge(victim) && !game.user.isGM;

function dodgeView(victim: Victim) {
  const { dodge, override, outcome, subject } = victim;
  if (!dodge) return null;
  const overruled = override !== null && outcome !== "miss" && dodge.result !== "failed";
  return {
    result: t(`Attack.dodge.${isVeiled(victim) ? "private" : overruled ? "overruled" : dodge.result}`),
    roll: seesDodge(victim) && rollView(dodge, DODGE.attribute, subject),
  };
}

async function promptCorrection(card: Card, victim: Victim) {
  const anatomy = creatureAt(victim.subject.uuid)?.system;
  const parts = [...new Set([...(anatomy ? presentParts(anatomy) : []), victim.part])];
  const options = parts.map((part) => ({ value: part, label: partNameOn(anatomy ?? {}, part) }));
  const answer = await ask({
    title: t("Attack.correcting", { name: victim.subject.name }),
    fields: [
      flagField({ name: "hit", label: t("Attack.hit"), value: victim.outcome !== "miss" }),
      selectField({ name: "part", label: t("Attack.part"), options, value: victim.part }),
      numberField({
        name: "damage",
        label: t("Attack.override"),
        hint: t("Attack.overrideHint"),
        value: victim.override,
        optional: true,
      }),
    ],
    buttons: ["Attack.correct"],
  });
  if (!answer) return;
  const part = answer.choice("part", parts) ?? victim.part;
  await correct(card, blowKey(victim), { hit: answer.ticked("hit"), part, damage: answer.number("damage") });
}

async function promptStep(card: Card, actor: CreatureActor, victim: Victim) {
  // The button is on the card before the first step has been made.
  await settled(card);
  const [token, steps] = [tokenAt(victim.token), otherSteps(card, victim)];
  if (!token || steps.length === 0) throw new Refusal("cannotStep");
  if (!isOnView(token)) throw new Refusal("stepNeedsMap");
  const step = await pickStep(token, steps);
  if (step) await redirectStep(card, actor, step, blowKey(victim));
}

function answerButtons(card: Card, actor: CreatureActor, victim: Victim, button: AddButton): Button[] {
  const { canDodge } = actor.system;
  const blow = blowKey(victim);
  const dodging = (fast: boolean) => promptDodge(card, actor, { fast, blow });
  return offered(
    canDodge && button("dodge", t("Attack.dodgeButton"), ({ shiftKey }) => dodging(!shiftKey), { style: "primary" }),
    button("takeHit", t("Attack.takeHit"), () => takeHit(card, actor, blow)),
    canDodge && button("dodgeWith", t("Attack.dodgeWith"), () => dodging(false), { style: "quiet" }),
    ...reactionsOf(actor, victim).map((power) =>
      button("react", powerName(power), () => react(card, actor, power.id, blow)),
    ),
  );
}

function rulingButtons(card: Card, victim: Victim, button: AddButton): Button[] {
  const { subject, awaits, part, atMercy } = victim;
  const confirm = (label: string) =>
    button("confirm", t(label), () => confirmHit(card, blowKey(victim)), { style: "primary" });
  return offered(
    awaits === "verdict" && confirm("Attack.hit"),
    awaits === "verdict" &&
      button("miss", t("Attack.miss"), () => correct(card, blowKey(victim), { hit: false, part, damage: null })),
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
    mayStepElsewhere(victim, actor.system, roundKey(actor, tokenAt(victim.token))) &&
      button("step", t("Attack.otherStep"), () => promptStep(card, actor, victim), { style: "quiet" }),
    ...(game.user.isGM ? rulingButtons(card, victim, button) : []),
  );
}

const entriesOf = (card: Card, victim: Victim): Entry[] =>
  card.system.entries.filter(({ scope }) => scope.startsWith(`${blowKey(victim)} `));

/** The context of templates/chat/victim.hbs. */
export function victimRow(drawing: Drawing, blow: Blow) {
  const [{ card, button }, { attack, victim }] = [drawing, blow];
  const { subject, awaits, hindrance, profile } = victim;
  const answered = awaits === "dodge" && !awaitsDodge(card, victim);
  const waiting = card.system.outcome === "waiting" && awaits !== "nothing";
  const veiled = isVeiled(victim);
  return {
    uuid: subject.uuid,
    name: nameFor(subject),
    missed: !veiled && !connects(victim),
    outcome: outcomeLine(victim),
    whyOutcome: t(`Why.outcome.${victim.corrected || attack.initial ? "ruled" : victim.outcome}`),
    ownNumber: profile.delivery === "spray" && t("Attack.needs", { targetNumber: profile.targetNumber }),
    whyNumber: t(`Attack.counted.${attack.counting}`),
    corrected: victim.corrected,
    hindered: hindrance.length > 0 && t("Attack.hindered", { faces: hindrance.join(", "), total: totalAgainst(blow) }),
    dodge: dodgeView(victim),
    arithmetic: !veiled && connects(victim) && arithmetic(blow),
    ...entriesView(drawing, entriesOf(card, victim), subject.uuid),
    waiting: waiting && t(`Attack.awaits.${answered ? "gm" : awaits}`),
    buttons: buttonsFor(card, victim, answered, button),
  };
}

function wordsFor(card: Card, victim: Victim): string {
  const part = partName(victim.part, victim.partName);
  if (victim.awaits !== "nothing") return t("Gist.hitWaits", { part });
  if (!connects(victim)) return t(victim.outcome === "miss" ? "Attack.miss" : "Gist.dodged");
  return gistOf(entriesOf(card, victim), victim.subject.uuid) || t("Gist.unhurt", { part });
}

/** One blow in one line. It is open if it waits for this viewer, unless `together` says that a button above answers it. */
export function blowHeading(card: Card, { victim }: Blow, together: readonly Victim[]) {
  const { awaits, subject } = victim;
  const ruling = game.user.isGM && (awaits === "verdict" || awaits === "confirmation");
  const asked = entriesOf(card, victim).flatMap((entry) => (entry.type === "asked" ? entry.subject.uuid : []));
  const answering = [...asked, ...(awaits === "dodge" ? [subject.uuid] : [])].some(isMineToAnswer);
  return {
    gist: wordsFor(card, victim),
    why: t("Why.gist"),
    harmed: isVeiled(victim) || connects(victim),
    open: card.system.outcome === "waiting" && (ruling || answering) && !together.includes(victim),
  };
}
