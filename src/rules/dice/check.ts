import type { Attribute } from "../basics.ts";
import { impairments, type Body } from "../creature/body.ts";
import { modifier, type Modifier } from "./pool.ts";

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
export interface Roller {
  attributes: Record<Attribute, number>;
  /** From Active Effects. Negative numbers are penalty dice. */
  bonusDice: Record<Attribute, number>;
  body: Body;
  afraid: boolean;
  specialties: readonly Specialty[];
  boosts: readonly { key: string; name: string; attribute: Attribute; dice: number }[];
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

/** The dice that a roller's own state adds or takes, before any choice. */
function automaticModifiers(roller: Roller, attribute: Attribute): Modifier[] {
  return [
    ...roller.boosts
      .filter((boost) => boost.attribute === attribute)
      .map(({ key, name, dice }) => modifier(`gear:${key}`, dice, name)),
    modifier("effects", roller.bonusDice[attribute]),
    modifier("hands", attribute === "manpower" && impairments(roller.body).hands ? -1 : 0),
    modifier("fear", roller.afraid ? -1 : 0),
  ];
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
  const automatic = [...automaticModifiers(roller, kind.attribute), ...(kind.circumstances ?? [])];
  const extras = [
    modifier("specialty", 0, specialty?.name, specialty?.modifier),
    ...automatic.map((entry) => ({ ...entry, off: choices.without.includes(entry.id) })),
    modifier("adrenaline", choices.adrenaline),
    modifier("bonus", choices.bonus),
    modifier("penalty", -choices.penalty),
  ];
  const score = modifier("score", Math.max(0, roller.attributes[kind.attribute]));
  return [score, ...extras.filter(({ dice, flat }) => dice !== 0 || flat !== 0)];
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
