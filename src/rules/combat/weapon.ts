import { SQUARE_FEET, type Gauge } from "../basics.ts";
import type { Part } from "../creature/parts.ts";
import type { RollKind } from "../dice/check.ts";
import { leastDamage, mostDamage, type Damage } from "../dice/damage.ts";
import { addDice, type Modifier } from "../dice/pool.ts";
import type { CombatRulings } from "../house.ts";

/** `selective` fires single shots or a stream, as the shooter chooses. */
export const FIRE_MODES = ["single", "stream", "selective", "spray", "explosive"] as const;
type FireMode = (typeof FIRE_MODES)[number];

export const BANDS = ["close", "in", "beyond"] as const;
export type Band = (typeof BANDS)[number];

export const COVERS = ["none", "partial", "heavy"] as const;
export type Cover = (typeof COVERS)[number];

export const DELIVERIES = ["melee", "shot", "spray", "blast"] as const;
export type Delivery = (typeof DELIVERIES)[number];

export const OUTCOMES = ["miss", "random", "chosen"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const DODGE_RESULTS = ["none", "failed", "tied", "evaded"] as const;
export type DodgeResult = (typeof DODGE_RESULTS)[number];

/** Left out, its damage is physical and does not pierce. */
interface Biting {
  damageKind?: string;
  piercing?: number;
}

export interface Firearm extends Biting {
  kind: "firearm";
  damage: Damage;
  mode: FireMode;
  range: { min: number; max: number };
  radius: number;
  pistol: boolean;
  chainFire: boolean;
  loaded: Gauge;
}

export interface MeleeWeapon extends Biting {
  kind: "melee";
  damage: Damage;
  reach: number;
}

export type Weapon = Firearm | MeleeWeapon;

/** What a weapon does at one distance. */
export interface Profile {
  delivery: Delivery;
  damage: Damage;
  targetNumber: number;
  band: Band;
  /** Damage lost to long range. */
  falloff: number;
  kind?: string;
  piercing?: number;
}

export const UNARMED: MeleeWeapon = { kind: "melee", damage: { count: 1, faces: 3, flat: 0 }, reach: SQUARE_FEET };
export const DODGE: RollKind = { attribute: "agility", purpose: "dodge" };

const MELEE_LEAST_TOTAL = 3;
const MELEE_FULL_TOTAL = 7;
const COVER_DICE: Record<Cover, number> = { none: 0, partial: 1, heavy: 2 };
const CALLED_SHOT_DICE = 2;

const squares = (feet: number): number => Math.ceil(feet / SQUARE_FEET);

/** The half square of slack lets a diagonal neighbour count, which some grids measure as 7.5 ft. */
export const withinReach = (reach: number, distance: number): boolean => distance <= reach + SQUARE_FEET / 2;

export function deliveryOf(weapon: Weapon): Delivery {
  if (weapon.kind === "melee") return "melee";
  return weapon.mode === "explosive" ? "blast" : weapon.mode === "spray" ? "spray" : "shot";
}

export const isArea = (delivery: Delivery): boolean => delivery === "spray" || delivery === "blast";

export function profileAt(weapon: Weapon, distance: number, { counting }: CombatRulings): Profile {
  const { damage, damageKind: kind, piercing } = weapon;
  if (weapon.kind === "melee") {
    const band = withinReach(weapon.reach, distance) ? "in" : "beyond";
    return { delivery: "melee", damage, targetNumber: MELEE_LEAST_TOTAL, band, falloff: 0, kind, piercing };
  }
  const { min, max } = weapon.range;
  return {
    delivery: deliveryOf(weapon),
    damage,
    targetNumber: Math.max(1, squares(counting === "minimum" ? distance - min : distance)),
    band: distance < min ? "close" : distance > max ? "beyond" : "in",
    falloff: Math.max(0, squares(distance - max)),
    kind,
    piercing,
  };
}

export interface Situation {
  part: Part;
  cover: Cover;
  dark: boolean;
}

const MELEE = { attribute: "manpower", purpose: "melee" } as const;
const RANGED = { attribute: "agility", purpose: "ranged" } as const;

export const rollKindOf = (delivery: Delivery) => (delivery === "melee" ? MELEE : RANGED);

/** The attribute, preselected specialty and circumstances of an attack roll. */
export function attackRoll(weapon: Weapon, profile: Profile, situation: Situation, rulings: CombatRulings): RollKind {
  if (weapon.kind === "melee") return MELEE;
  const called =
    rulings.calledShotPenalty && profile.delivery === "shot" && ["head", "throat"].includes(situation.part);
  const circumstances: Modifier[] = [];
  if (profile.band === "close" && !weapon.pistol) addDice(circumstances, "close", -1);
  if (profile.band === "beyond" && !fallsShort(profile)) addDice(circumstances, "beyond", -1);
  addDice(circumstances, "cover", 0 - COVER_DICE[situation.cover]);
  if (situation.dark) addDice(circumstances, "darkness", -1);
  if (called) addDice(circumstances, "calledShot", -CALLED_SHOT_DICE);
  return { attribute: RANGED.attribute, purpose: RANGED.purpose, circumstances };
}

/** A bullet or a rocket flies on past its maximum range. A blow or a cone ends there. */
export const fallsShort = ({ delivery, band }: Profile): boolean =>
  band === "beyond" && (delivery === "melee" || delivery === "spray");

export function outcomeOf(profile: Profile, total: number): Outcome {
  const { delivery, targetNumber } = profile;
  if (total < targetNumber || fallsShort(profile)) return "miss";
  return delivery === "shot" && total > targetNumber ? "chosen" : "random";
}

/** How many squares off an explosive lands. */
export const scatterSquares = ({ targetNumber }: Profile, total: number): number => Math.max(0, targetNumber - total);

/** On open ground, whether a blast that lands so many squares off still reaches the spot that it was aimed at. */
export const stillReaches = ({ radius }: Firearm, squaresOff: number): boolean => squaresOff * SQUARE_FEET <= radius;

export function dodgeResult(attackTotal: number, dodgeTotal: number): DodgeResult {
  return dodgeTotal > attackTotal ? "evaded" : dodgeTotal === attackTotal ? "tied" : "failed";
}

/** Melee damage is not rolled: it grows with the attack's total. */
export function meleeDamage(damage: Damage, total: number): number {
  if (total < MELEE_LEAST_TOTAL) return 0;
  const least = leastDamage(damage);
  const steps = Math.min(total, MELEE_FULL_TOTAL) - MELEE_LEAST_TOTAL;
  return least + Math.floor((steps * (mostDamage(damage) - least)) / (MELEE_FULL_TOTAL - MELEE_LEAST_TOTAL));
}

/** The damage after each step that comes before armor. */
export function damageSteps({ band, falloff }: Profile, base: number, dodge: DodgeResult) {
  const ranged = Math.max(0, (band === "close" ? base * 2 : base) - falloff);
  const dodged = dodge === "evaded" ? 0 : dodge === "tied" ? Math.floor(ranged / 2) : ranged;
  return { base, ranged, dodged };
}

/** A melee miss that the GM turns into a hit counts as the weakest one. */
export const leastMeleeHit = (total: number): number => Math.max(total, MELEE_LEAST_TOTAL);
