import type { Cover } from "../../src/rules/combat/weapon.ts";

/** One fight of the starter adventure, as its guide tells the GM to run it. */
export interface Encounter {
  name: string;
  /** The names of the scene's tokens. */
  enemies: string[];
  /** The squares that the party has reached when it starts, as column and row, the leader's first. */
  party: [number, number][];
  /** It comes before the party has opened the lockers. */
  first?: boolean;
  /** What the furniture gives the enemies. */
  cover?: Cover;
  dark?: boolean;
  /** What the guide changes for three characters or fewer. */
  eased?: { without?: string; naturalArmor?: number };
}

/** Who takes what from the checkpoint's lockers. */
export const LOOT: Record<string, string[]> = {
  agent: ["tactical-vest"],
  archivist: [],
  scientist: ["pistol", "pistol-magazine"],
  "test-subject": ["fire-axe"],
  "anomalous-entity": ["tactical-helmet"],
};

// prettier-ignore
export const ENCOUNTERS: Encounter[] = [
  {
    name: "1. Pruitt", enemies: ["Security guard"], first: true,
    party: [[5, 5], [5, 6], [3, 4], [4, 3], [3, 7]],
  },
  {
    name: "3. The paper", enemies: ["Filing error"],
    party: [[19, 3], [19, 2], [19, 4], [18, 3], [18, 4]],
  },
  {
    name: "4. Dace", enemies: ["Security sergeant", "Canteen guard"], cover: "partial", eased: { without: "Canteen guard" },
    party: [[12, 8], [13, 8], [12, 7], [13, 7], [11, 8]],
  },
  {
    name: "5. The Understudy", enemies: ["The Understudy"], dark: true, eased: { naturalArmor: 0 },
    party: [[24, 6], [23, 6], [25, 6], [23, 5], [24, 5]],
  },
  {
    name: "6. The drowned", enemies: ["Drowned worker"], dark: true,
    party: [[23, 16], [24, 16], [23, 15], [24, 15], [22, 15]],
  },
];
