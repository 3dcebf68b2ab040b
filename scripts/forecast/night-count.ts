import type { Cover } from "../../src/rules/combat/weapon.ts";
import type { Aiming } from "../../src/rules/forecast/setup.ts";

/** One fight of the starter adventure, as its guide tells the GM to run it. */
export interface Encounter {
  name: string;
  /** The names of the scene's tokens, less any number. */
  enemies: string[];
  /** The squares that the party has reached when it starts, as column and row, the leader's first. */
  party: [number, number][];
  /** It comes before the party has opened the locker. */
  first?: boolean;
  /** What the furniture gives the enemies. */
  cover?: Cover;
  dark?: boolean;
  /** Where the party shoots, if not at the head. */
  aim?: Aiming;
  /** What the guide changes for three characters or fewer. */
  eased?: { without?: string[]; naturalArmor?: number };
}

/** Who takes what from the checkpoint's locker. */
export const LOOT: Record<string, string[]> = {
  agent: ["tactical-vest"],
  archivist: ["flashlight"],
  scientist: ["pistol", "pistol-magazine", "flashlight"],
  "test-subject": ["fire-axe"],
  "anomalous-entity": ["tactical-helmet"],
};

// prettier-ignore
const UNDERSTUDY: Encounter = {
  name: "8. The Understudy", enemies: ["The Understudy"], dark: true, eased: { naturalArmor: 0 },
  party: [[24, 12], [23, 12], [25, 13], [24, 13], [23, 13]],
};

// prettier-ignore
export const ENCOUNTERS: Encounter[] = [
  {
    name: "1. Pruitt", enemies: ["Security guard"], first: true,
    party: [[5, 5], [5, 6], [3, 4], [4, 3], [3, 7]],
  },
  {
    name: "4. Dace", enemies: ["Security sergeant", "Canteen guard"], cover: "partial", eased: { without: ["Canteen guard"] },
    party: [[12, 8], [13, 8], [12, 7], [13, 7], [11, 8]],
  },
  {
    name: "6. The drowned", enemies: ["Drowned worker"], dark: true, eased: { without: ["Drowned worker 5", "Drowned worker 6"] },
    party: [[23, 16], [24, 16], [23, 15], [24, 15], [22, 15]],
  },
  UNDERSTUDY,
  { ...UNDERSTUDY, name: "8. Aiming at its left hand", aim: "weakSpot" },
];
