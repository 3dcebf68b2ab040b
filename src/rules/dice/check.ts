import type { Attribute, Gauge } from "../basics.ts";
import { hasBadHands, type Bodied } from "../creature/body.ts";
import { conditionModifiers, type Afflicted } from "../creature/conditions.ts";
import { ailmentsOf } from "../creature/sanity.ts";
import { isInForce, type Needs } from "../powers/power.ts";
import { addDice, modifier, type Modifier } from "./pool.ts";

export const TARGET_PRESETS = [3, 5, 7, 9, 12] as const;
export const SPECIALTY_LIMIT = 6;
export const SPECIALTY_MODIFIER = 3;
export const INITIATIVE_DIE = 20;

/** The rolls that a specialty can be preselected for. */
export const PURPOSES = ["ranged", "melee", "dodge", "psychosis", "initiative"] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Specialty {
  key: string;
  name: string;
  modifier: number;
  purpose: Purpose | "none";
}

/** What the rules need to know of whoever rolls. */
export interface Roller extends Afflicted, Bodied {
  attributes: Record<Attribute, number>;
  /** From Active Effects. Negative numbers are penalty dice. */
  bonusDice: Record<Attribute, number>;
  sanity: Gauge;
  fear: { present: boolean };
  specialties: readonly Specialty[];
  boosts: readonly (Needs & { key: string; name: string; attribute: Attribute; dice: number })[];
}

/** What the player decides for one roll. */
export interface RollChoices {
  /** A specialty's key, `""` for none, or null for the one preselected for this purpose. */
  specialty: string | null;
  bonus: number;
  penalty: number;
  adrenaline: number;
  /** Ids of automatic modifiers to switch off. */
  without: string[];
}

export const NO_CHOICES: RollChoices = { specialty: null, bonus: 0, penalty: 0, adrenaline: 0, without: [] };

export function preselectedSpecialty({ specialties }: Roller, purpose?: Purpose): Specialty | undefined {
  return specialties.find((specialty) => specialty.purpose === purpose);
}

/** Adds the dice that a roller's own state and the circumstances give or take, before any choice. */
function addAutomatic(modifiers: Modifier[], roller: Roller, { attribute, purpose, circumstances }: RollKind): void {
  const roll = purpose === "ranged" || purpose === "melee" ? "attack" : purpose === "dodge" ? purpose : null;
  for (const boost of roller.boosts)
    if (boost.attribute === attribute && isInForce(roller, boost))
      addDice(modifiers, `gear:${boost.key}`, boost.dice, boost.name);
  addDice(modifiers, "effects", roller.bonusDice[attribute]);
  if (attribute === "manpower" && hasBadHands(roller)) addDice(modifiers, "hands", -1);
  if (roller.fear.present && ailmentsOf(roller.sanity).includes("fear")) addDice(modifiers, "fear", -1);
  if (roller.conditions.length > 0) modifiers.push(...conditionModifiers(roller, attribute, roll));
  if (circumstances?.length) modifiers.push(...circumstances);
}

const CHOSEN_IDS = new Set(["score", "specialty", "bonus", "penalty", "adrenaline"]);
export const isAutomatic = ({ id }: Modifier): boolean => !CHOSEN_IDS.has(id);

export interface RollKind {
  attribute: Attribute;
  purpose?: Purpose;
  circumstances?: readonly Modifier[];
}

/** Every named part of an attribute roll, the score first. */
export function rollModifiers(roller: Roller, kind: RollKind, choices: RollChoices = NO_CHOICES): Modifier[] {
  const specialty =
    choices.specialty === null
      ? preselectedSpecialty(roller, kind.purpose)
      : roller.specialties.find(({ key }) => key === choices.specialty);
  const modifiers = [modifier("score", Math.max(0, roller.attributes[kind.attribute]))];
  if (specialty?.modifier) modifiers.push(modifier("specialty", 0, specialty.name, specialty.modifier));
  addAutomatic(modifiers, roller, kind);
  addDice(modifiers, "adrenaline", choices.adrenaline);
  addDice(modifiers, "bonus", choices.bonus);
  addDice(modifiers, "penalty", 0 - choices.penalty);
  if (choices.without.length === 0) return modifiers;
  return modifiers.map((one) => (isAutomatic(one) && choices.without.includes(one.id) ? { ...one, off: true } : one));
}

export const succeeds = (total: number, targetNumber: number): boolean => total >= targetNumber;

/** Adrenaline bought dice for the first roll only. */
export const pushedModifiers = (first: readonly Modifier[]): Modifier[] =>
  first.filter(({ id }) => id !== "adrenaline");

export const initiativeBonus = (roller: Roller): number => preselectedSpecialty(roller, "initiative")?.modifier ?? 0;

interface Contender {
  id: string;
  initiative: number | null;
  agility: number;
}

/** High initiative first, then high Agility, then by id so that every client agrees. */
export function compareInitiative(a: Contender, b: Contender): number {
  if (a.initiative !== b.initiative) return (b.initiative ?? -Infinity) > (a.initiative ?? -Infinity) ? 1 : -1;
  return b.agility - a.agility || (a.id > b.id ? 1 : -1);
}
