import * as v from "valibot";
import { startCombat } from "../../../actions/turns/start.ts";
import { BodyPart, Place, Rolled } from "../../../actions/schemas.ts";
import { fightOf } from "../../../actions/turns/turn.ts";
import { creatureAt, tokenAt } from "../../../data/lookup.ts";
import type { Card } from "../../../data/messages.ts";
import { nameFor } from "../../../data/naming.ts";
import { seesPhantomsOf } from "../../../data/phantoms.ts";
import { Subject } from "../../../data/subject.ts";
import { t, type Values } from "../../../i18n.ts";
import {
  AWAITED,
  blowKey,
  blowsIn,
  isWaiting,
  type Attack,
  type Blow,
  type Victim,
} from "../../../rules/combat/attack-record.ts";
import { BANDS, DELIVERIES, DODGE_RESULTS, OUTCOMES, rollKindOf } from "../../../rules/combat/weapon.ts";
import { CHAIN_DIE, TRIGGERS } from "../../../rules/creature/ammunition.ts";
import { damageFormula } from "../../../rules/dice/damage.ts";
import { COUNTINGS } from "../../../rules/house.ts";
import { rollView } from "../../dice.ts";
import { offered } from "../buttons.ts";
import { ownFirst, type Drawing } from "../entries.ts";
import { MANY } from "../folds.ts";
import { defineCard } from "../kinds.ts";
import { render } from "../render.ts";
import { answersTogether } from "./attack-together.ts";
import { blowHeading, victimRow } from "./attack-victim.ts";

declare global {
  interface TerminalsCards {
    attack: Attack;
  }
}

const number = v.number();

const StoredProfile = v.object({
  delivery: v.picklist(DELIVERIES),
  damage: v.object({ count: number, faces: number, flat: number }),
  targetNumber: number,
  band: v.picklist(BANDS),
  falloff: number,
  kind: v.optional(v.string()),
  piercing: v.optional(number),
});

const StoredVictim = v.object({
  subject: Subject,
  token: v.string(),
  slot: v.optional(number),
  unseen: v.boolean(),
  profile: StoredProfile,
  outcome: v.picklist(OUTCOMES),
  part: BodyPart,
  partName: v.optional(v.string()),
  location: v.array(number),
  awaits: v.picklist(AWAITED),
  reactions: v.optional(v.array(v.string()), () => []),
  hindrance: v.optional(v.array(number), () => []),
  dodge: v.nullable(v.object({ ...Rolled.entries, result: v.picklist(DODGE_RESULTS), audience: v.array(v.string()) })),
  steppedIn: v.nullish(v.string(), null),
  override: v.nullable(number),
  corrected: v.boolean(),
  atMercy: v.optional(v.boolean()),
});

export const StoredAttack = v.object({
  attacker: Subject,
  token: v.string(),
  weapon: v.object({ id: v.optional(v.string(), ""), name: v.string(), img: v.string() }),
  trigger: v.picklist(TRIGGERS),
  distance: number,
  typed: v.boolean(),
  counting: v.picklist(COUNTINGS),
  profile: StoredProfile,
  initial: v.boolean(),
  roll: Rolled,
  damage: v.object({ faces: v.array(number), total: number }),
  chain: v.nullable(number),
  scatter: v.nullable(v.object({ squares: number, face: number })),
  rounds: number,
  bullets: number,
  origin: v.nullable(Place),
  path: v.optional(v.object({ to: Place, feet: number })),
  victims: v.array(StoredVictim),
});

const said = (key: string, why: string, values: Values) => ({ text: t(`Attack.${key}`, values), why: t(why, values) });

function rangeLine({ profile: { delivery, band, targetNumber }, distance, typed, counting }: Attack) {
  const needed = delivery === "melee" ? "Why.meleeNumber" : `Attack.counted.${counting}`;
  if (delivery === "spray") return [said("sprayLine", needed, {})];
  return [
    typed ? said("typedFeet", "Why.typedFeet", { distance }) : said("feet", "Why.feet", { distance }),
    ...(delivery === "melee" ? [] : [{ text: t(`Band.${band}`), why: t(`Why.band.${band}`) }]),
    said(delivery === "melee" ? "hitsOn" : `hitsBy.${counting}`, needed, { targetNumber }),
  ];
}

function diceLines({ profile, damage, chain, bullets, scatter, rounds }: Attack) {
  const rolled = { formula: damageFormula(profile.damage), faces: damage.faces.join(", "), total: damage.total };
  return [
    damage.faces.length > 0 &&
      said(rolled.faces === `${rolled.total}` ? "damageDie" : "damageRoll", "Why.damage", rolled),
    chain !== null && said(chain === CHAIN_DIE ? "chainFire" : "noChain", "Why.chain", { face: chain, bullets }),
    scatter !== null &&
      said("scatter", "Why.scatter", { ...scatter, direction: t(`Attack.direction.${scatter.face}`) }),
    rounds > 0 && said("rounds", "Why.rounds", { rounds }),
  ].filter((line) => line !== false);
}

function mayStartCombat({ initial, token, attacker }: Attack, card: Card): boolean {
  const actor = game.user.isGM && initial && token && card.system.outcome !== "undone" && creatureAt(attacker.uuid);
  return Boolean(actor && !fightOf(actor, tokenAt(token)));
}

/** Players are not shown a victim who was hidden, nor another's phantom. */
export const shownBlows = (attack: Attack): Blow[] =>
  blowsIn([attack]).filter(
    ({ victim }) => (game.user.isGM || !victim.unseen) && seesPhantomsOf(victim.subject.phantomOf),
  );

/** The context of templates/chat/attack.hbs. `together` are the victims for whom the card has one button. */
export function attackView(drawing: Drawing, attack: Attack, together: readonly Victim[]) {
  const blows = ownFirst(shownBlows(attack), ({ victim }) => victim.subject.uuid);
  const folded = (blow: Blow) => {
    const heading = { name: nameFor(blow.victim.subject), ...blowHeading(drawing.card, blow, together) };
    const draw = () => render("chat/victim", victimRow(drawing, blow));
    return drawing.fold(blowKey(blow.victim), blows.length < MANY ? { ...heading, open: true } : heading, draw);
  };
  return {
    img: attack.weapon.img,
    weapon: attack.weapon.name || t("Unarmed"),
    attacker: nameFor(attack.attacker),
    stream: attack.trigger === "stream",
    range: rangeLine(attack),
    initial: attack.initial,
    roll: rollView(attack.roll, rollKindOf(attack.profile.delivery).attribute, attack.attacker),
    lines: diceLines(attack),
    ...(blows.length > 1 ? { folds: blows.map(folded) } : { victims: blows.map((blow) => victimRow(drawing, blow)) }),
    nobody: blows.length === 0,
  };
}

export const hasOffers = ({ initial, victims }: Attack): boolean =>
  initial || victims.some(({ steppedIn }) => steppedIn !== null);

defineCard("attack", {
  facts: StoredAttack,
  waits: isWaiting,
  template: "chat/attack",
  shows: ({ scope }) => scope !== "",
  fleeting: hasOffers,
  view(attack, card, button, fold) {
    const drawing = { card, button, fold };
    const together = answersTogether(drawing, blowsIn([attack]));
    return {
      ...attackView(
        drawing,
        attack,
        together.flatMap(({ victims }) => victims),
      ),
      together,
      buttons: offered(
        mayStartCombat(attack, card) && button("startCombat", t("Attack.startCombat"), () => startCombat(card)),
      ),
    };
  },
});
