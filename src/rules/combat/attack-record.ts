import { sum } from "../basics.ts";
import type { Trigger } from "../creature/ammunition.ts";
import type { Part } from "../creature/parts.ts";
import type { Subject } from "../creature/state.ts";
import { mostDamage } from "../dice/damage.ts";
import type { PoolResult } from "../dice/rolling.ts";
import type { CombatRulings } from "../house.ts";
import { Refusal } from "../refusal.ts";
import type { Scatter } from "./aim.ts";
import type { Point } from "./geometry.ts";
import { damageSteps, leastMeleeHit, meleeDamage, type DodgeResult, type Outcome, type Profile } from "./weapon.ts";

export const AWAITED = ["verdict", "dodge", "confirmation", "nothing"] as const;

export interface Victim {
  subject: Subject;
  token: string;
  /** Its attack's place in a volley. */
  slot?: number;
  /** Hidden on the map when it was caught, so players are not shown this row. */
  unseen: boolean;
  profile: Profile;
  outcome: Outcome;
  part: Part;
  /** What a GM then called it. */
  partName?: string;
  /** The location die's faces, if the part was random. */
  location: number[];
  /** The question that this hit is waiting on. */
  awaits: (typeof AWAITED)[number];
  /** The powers that were used against the attack, and what they took off its total. */
  reactions: string[];
  hindrance: number[];
  dodge: (PoolResult & { result: DodgeResult; audience: string[] }) | null;
  /** The round in which it stepped aside, `""` if that was outside a fight, or null if it has not. */
  steppedIn: string | null;
  /** The GM's own figure for the damage before armor. */
  override: number | null;
  corrected: boolean;
  /** Only on a card of format 1: it was hit while down, and the GM may call it a kill. */
  atMercy?: boolean;
}

/** An attack as far as it has got. Its card keeps it, and each answer resumes from it. */
export interface Attack {
  attacker: Subject;
  token: string;
  weapon: { id: string; name: string; img: string };
  trigger: Trigger;
  distance: number;
  typed: boolean;
  counting: CombatRulings["counting"];
  profile: Profile;
  initial: boolean;
  roll: PoolResult;
  damage: { faces: number[]; total: number };
  chain: number | null;
  scatter: Scatter;
  rounds: number;
  bullets: number;
  /** Where the danger comes from, for stepping aside. */
  origin: Point | null;
  /** For the map: the point aimed at, and how far a cone or a blast reaches. */
  path?: { to: Point; feet: number };
  victims: Victim[];
}

/** One victim of one attack. */
export interface Blow {
  attack: Attack;
  victim: Victim;
}

/** Tells one blow from the others on its card. In a volley, one creature is the victim of many. */
export const blowKey = ({ subject, slot }: Victim): string =>
  slot === undefined ? subject.uuid : `${subject.uuid}#${slot}`;

export const scopeOf = (victim: Victim, what: "wound" | "dodge" | "step" | "riposte"): string =>
  `${blowKey(victim)} ${what}`;

export const blowsIn = (attacks: readonly Attack[]): Blow[] =>
  attacks.flatMap((attack) => attack.victims.map((victim) => ({ attack, victim })));

/** The hits that wait for one creature's answer: all of them, or the one with a key. */
export function waitingFor(blows: readonly Blow[], uuid: string, key?: string): Blow[] {
  const own = blows.filter(({ victim }) => victim.subject.uuid === uuid && (!key || blowKey(victim) === key));
  const waiting = own.filter(({ victim }) => victim.awaits === "dodge");
  if (waiting.length === 0) throw new Refusal(own.length > 0 ? "alreadyAnswered" : "notVictim");
  return waiting;
}

export function blowAt(blows: readonly Blow[], key: string): Blow {
  const blow = blows.find(({ victim }) => blowKey(victim) === key);
  if (!blow) throw new Refusal("notVictim");
  return blow;
}

export const isWaiting = ({ victims }: Attack): boolean => victims.some(({ awaits }) => awaits !== "nothing");

/** The attack's total as this victim meets it. */
export const totalAgainst = ({ attack, victim }: Blow): number => attack.roll.total - sum(victim.hindrance);

/** The GM's own figure overrules a dodge. */
export const connects = ({ outcome, dodge, override }: Victim): boolean =>
  outcome !== "miss" && (dodge?.result !== "evaded" || Boolean(override));

function meleeBase(blow: Blow): number {
  const { damage } = blow.victim.profile;
  return blow.attack.initial ? mostDamage(damage) : meleeDamage(damage, leastMeleeHit(totalAgainst(blow)));
}

/** The damage after each step before armor. The card shows these same figures. */
export function stepsOf(blow: Blow) {
  const { attack, victim } = blow;
  const { profile, dodge, override } = victim;
  const rolled = profile.delivery === "melee" ? meleeBase(blow) : attack.damage.total;
  const { base, ranged, dodged } = damageSteps(profile, rolled, dodge?.result ?? "none");
  return { base, ranged, dodged, final: override ?? dodged };
}
