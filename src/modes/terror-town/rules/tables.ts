/** Every statistic of Terror Town. Names and descriptions are in the language file, under the same keys. */

/** So many six-sided dice, plus a bonus. */
export interface Amount {
  dice: number;
  bonus: number;
}

export const STARTING_ESCAPE: Amount = { dice: 1, bonus: 6 };
export const STARTING_LIFE: Amount = { dice: 2, bonus: 12 };
export const MED_KIT: Amount = { dice: 2, bonus: 0 };

export interface WeaponStats {
  shots: number;
  damage: Amount;
  /** How much of a monster's Armor it ignores. */
  pierce?: number;
  shotsPerRound?: number;
}

export const WEAPON_KINDS = [
  "crossbow",
  "magnum",
  "shotgun",
  "revolver",
  "pistol",
  "rifle",
  "uzi",
  "grenade",
  "knife",
] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

export const WEAPONS: Record<WeaponKind, WeaponStats> = {
  crossbow: { shots: 3, damage: { dice: 1, bonus: 6 }, shotsPerRound: 1 },
  magnum: { shots: 6, damage: { dice: 1, bonus: 2 }, pierce: 2 },
  shotgun: { shots: 4, damage: { dice: 1, bonus: 4 } },
  revolver: { shots: 6, damage: { dice: 1, bonus: 1 } },
  pistol: { shots: 8, damage: { dice: 1, bonus: 0 } },
  rifle: { shots: 4, damage: { dice: 1, bonus: 3 }, pierce: 1 },
  uzi: { shots: 12, damage: { dice: 1, bonus: 1 } },
  grenade: { shots: 1, damage: { dice: 2, bonus: 6 } },
  knife: { shots: 1, damage: { dice: 0, bonus: 3 } },
};

/** The two tables are read with two dice, so their first row is a roll of 2. */
export const FIRST_ROW = 2;
export const LAST_ROW = 12;

export const FINDS = [
  "cityKey",
  "crossbow",
  "magnum",
  "shotgun",
  "revolver",
  "medKit",
  "pistol",
  "rifle",
  "uzi",
  "grenade",
  "powerPortal",
] as const;
export type Find = (typeof FINDS)[number];

export const ENCOUNTERS = [
  "giantTentacle",
  "leechCloud",
  "vampleweed",
  "chompbox",
  "beekeeper",
  "drooler",
  "tallSally",
  "killboard",
  "threettin",
  "wormface",
  "darkMayor",
] as const;
export type Monster = (typeof ENCOUNTERS)[number];

export const MONSTERS: Record<Monster, { chase: number; armor: number; life: number; damage: Amount }> = {
  giantTentacle: { chase: 12, armor: 0, life: 36, damage: { dice: 2, bonus: 3 } },
  leechCloud: { chase: 10, armor: 5, life: 9, damage: { dice: 2, bonus: 1 } },
  vampleweed: { chase: 9, armor: 3, life: 15, damage: { dice: 1, bonus: 5 } },
  chompbox: { chase: 6, armor: 4, life: 13, damage: { dice: 1, bonus: 4 } },
  beekeeper: { chase: 8, armor: 2, life: 16, damage: { dice: 1, bonus: 1 } },
  drooler: { chase: 7, armor: 1, life: 12, damage: { dice: 1, bonus: 0 } },
  tallSally: { chase: 9, armor: 2, life: 14, damage: { dice: 1, bonus: 2 } },
  killboard: { chase: 6, armor: 1, life: 27, damage: { dice: 1, bonus: 3 } },
  threettin: { chase: 8, armor: 3, life: 18, damage: { dice: 1, bonus: 6 } },
  wormface: { chase: 7, armor: 4, life: 21, damage: { dice: 2, bonus: 0 } },
  darkMayor: { chase: 11, armor: 6, life: 24, damage: { dice: 2, bonus: 2 } },
};

export const WORLDS = ["our", "grey", "dark"] as const;
export type World = (typeof WORLDS)[number];

/** In Grey World, a die up to this means a search, and anything higher a monster. */
export const GREY_SEARCH = 3;

/** The totals of two dice on which a turn ends in another world. */
export const SHIFTING_ROLLS = [2, 7, 12];

/** Where one more die then leads. */
export const EXITS: Record<World, { upTo: number; low: World; high: World }> = {
  our: { upTo: 4, low: "grey", high: "dark" },
  grey: { upTo: 3, low: "our", high: "dark" },
  dark: { upTo: 4, low: "grey", high: "our" },
};
