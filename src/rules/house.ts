import { HUMAN_HIT_POINTS } from "./creature/body.ts";

/** Where a ranged attack's squares are counted from. */
export const COUNTINGS = ["minimum", "shooter"] as const;
type Counting = (typeof COUNTINGS)[number];

/** The rulings that change how an attack is worked out. */
export interface CombatRulings {
  counting: Counting;
  calledShotPenalty: boolean;
}

/** The switches that change what the resolver does, as they start. */
export const FIGHT_SWITCHES = {
  confirmResults: false,
  dodgeStep: true,
  armorWear: true,
  autoPsychosis: true,
  dying: false,
};

export type FightRulings = CombatRulings &
  typeof FIGHT_SWITCHES &
  Pick<HouseNumbers, "horrorNumber" | "psychosisNumber">;

export const DEFAULT_RULINGS: CombatRulings = { counting: "minimum", calledShotPenalty: false };

/** The numbers that a GM may replace. The body, Sanity and adrenaline shape new actors only. */
export const HOUSE_NUMBERS = {
  startingPoints: 11,
  hitPoints: HUMAN_HIT_POINTS,
  sanity: 10,
  adrenaline: 2,
  slots: 6,
  spareMagazines: 2,
  startingReloads: 2,
  horrorNumber: 7,
  psychosisNumber: 5,
  safeNightHitPoints: 2,
  safeNightSanity: 1,
};
export type HouseNumbers = typeof HOUSE_NUMBERS;

export const DEFAULT_FIGHT: FightRulings = { ...DEFAULT_RULINGS, ...FIGHT_SWITCHES, ...HOUSE_NUMBERS };
