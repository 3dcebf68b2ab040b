import * as v from "valibot";
import type { Card } from "../../data/messages.ts";
import { Subject } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import { TRIGGERS } from "../../rules/creature/ammunition.ts";
import { BANDS, DELIVERIES, DODGE_RESULTS, OUTCOMES } from "../../rules/combat/weapon.ts";
import { sum } from "../../rules/basics.ts";
import { COUNTINGS } from "../../rules/house.ts";
import { parse } from "../../writer/actions.ts";
import { BodyPart, Place, Rolled } from "../schemas.ts";

const number = v.number();

const Profile = v.object({
  delivery: v.picklist(DELIVERIES),
  damage: v.object({ count: number, faces: number, flat: number }),
  targetNumber: number,
  band: v.picklist(BANDS),
  falloff: number,
});

const Victim = v.object({
  subject: Subject,
  token: v.string(),
  /** Hidden on the map when it was caught, so players are not shown this row. */
  unseen: v.boolean(),
  profile: Profile,
  outcome: v.picklist(OUTCOMES),
  part: BodyPart,
  /** The location die's faces, if the part was random. */
  location: v.array(number),
  /** What the hit is waiting for. */
  awaits: v.picklist(["verdict", "dodge", "confirmation", "nothing"]),
  acid: v.array(number),
  dodge: v.nullable(v.object({ ...Rolled.entries, result: v.picklist(DODGE_RESULTS), audience: v.array(v.string()) })),
  /** Where the token stood before its dodge step. */
  steppedFrom: v.nullable(Place),
  /** The round of that step, or `""` outside a fight. */
  steppedIn: v.optional(v.string(), ""),
  /** The GM's own figure for the damage before armor. */
  override: v.nullable(number),
  corrected: v.boolean(),
  /** Hit while down: the GM may call it a kill. */
  atMercy: v.boolean(),
});
export type Victim = v.InferOutput<typeof Victim>;

const AttackFacts = v.object({
  attacker: Subject,
  token: v.string(),
  weapon: v.object({ name: v.string(), img: v.string(), killAdrenaline: number }),
  trigger: v.picklist(TRIGGERS),
  distance: number,
  typed: v.boolean(),
  counting: v.picklist(COUNTINGS),
  profile: Profile,
  initial: v.boolean(),
  roll: Rolled,
  damage: v.object({ faces: v.array(number), total: number }),
  chain: v.nullable(number),
  scatter: v.nullable(v.object({ squares: number, face: number })),
  rounds: number,
  bullets: number,
  /** Where the danger comes from, for stepping aside. */
  origin: v.nullable(Place),
  victims: v.array(Victim),
});
export type AttackFacts = v.InferOutput<typeof AttackFacts>;

/** A fresh copy, which a plan may change and store back. */
export function attackFacts(card: Card): AttackFacts {
  if (card.system.kind !== "attack") throw new Refusal("notAttack");
  return parse(AttackFacts, card.system.facts);
}

/** The attack's total as this victim meets it, after any Acid Sweat. */
export const totalAgainst = (facts: AttackFacts, victim: Victim): number => facts.roll.total - sum(victim.acid);
