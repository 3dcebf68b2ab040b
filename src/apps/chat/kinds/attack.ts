import * as v from "valibot";
import { startCombat } from "../../../actions/attack/rulings.ts";
import { BodyPart, Place, Rolled } from "../../../actions/schemas.ts";
import { fightOf } from "../../../actions/turns/turn.ts";
import { creatureAt, tokenAt } from "../../../data/lookup.ts";
import type { Card } from "../../../data/messages.ts";
import { nameFor } from "../../../data/naming.ts";
import { seesPhantomsOf } from "../../../data/phantoms.ts";
import { Subject } from "../../../data/subject.ts";
import { t } from "../../../i18n.ts";
import { AWAITED, isWaiting, type Attack } from "../../../rules/combat/attack-record.ts";
import { BANDS, DELIVERIES, DODGE_RESULTS, OUTCOMES, rollKindOf } from "../../../rules/combat/weapon.ts";
import { CHAIN_DIE, TRIGGERS } from "../../../rules/creature/ammunition.ts";
import { damageFormula } from "../../../rules/dice/damage.ts";
import { COUNTINGS } from "../../../rules/house.ts";
import { rollView } from "../../dice.ts";
import { offered } from "../buttons.ts";
import { defineCard } from "../kinds.ts";
import { victimRow } from "./attack-victim.ts";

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

const StoredAttack = v.object({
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

function rangeLine({ profile, distance, typed, counting }: Attack): string {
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

function diceLines({ profile, damage, chain, bullets, scatter, rounds }: Attack): string[] {
  const rolled = { formula: damageFormula(profile.damage), faces: damage.faces.join(", "), total: damage.total };
  return [
    damage.faces.length > 0 && t(rolled.faces === `${rolled.total}` ? "Attack.damageDie" : "Attack.damageRoll", rolled),
    chain !== null && t(chain === CHAIN_DIE ? "Attack.chainFire" : "Attack.noChain", { face: chain, bullets }),
    scatter !== null && t("Attack.scatter", { ...scatter, direction: t(`Attack.direction.${scatter.face}`) }),
    rounds > 0 && t("Attack.rounds", { rounds }),
  ].filter((line) => line !== false);
}

function mayStartCombat({ initial, token, attacker }: Attack, card: Card): boolean {
  const actor = game.user.isGM && initial && token && card.system.outcome !== "undone" && creatureAt(attacker.uuid);
  return Boolean(actor && !fightOf(actor, tokenAt(token)));
}

defineCard("attack", {
  facts: StoredAttack,
  waits: isWaiting,
  template: "chat/attack",
  shows: ({ scope }) => scope !== "",
  fleeting: ({ initial, victims }) => initial || victims.some(({ steppedIn }) => steppedIn !== null),
  view(attack, card, button) {
    const victims = attack.victims
      .filter(({ unseen, subject }) => (game.user.isGM || !unseen) && seesPhantomsOf(subject.phantomOf))
      .map((victim) => victimRow(card, { attack, victim }, button));
    return {
      img: attack.weapon.img,
      weapon: attack.weapon.name || t("Unarmed"),
      attacker: nameFor(attack.attacker),
      stream: attack.trigger === "stream",
      range: rangeLine(attack),
      initial: attack.initial,
      roll: rollView(attack.roll, rollKindOf(attack.profile.delivery).attribute),
      lines: diceLines(attack),
      victims,
      nobody: victims.length === 0,
      buttons: offered(
        mayStartCombat(attack, card) && button("startCombat", t("Attack.startCombat"), () => startCombat(card)),
      ),
    };
  },
});
