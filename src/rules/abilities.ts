/** What an ability can be made to do. One with `none` is only a description. */
export const ABILITY_EFFECTS = ["none", "surge", "medic", "cognitohazard", "psi", "acidSweat"] as const;
export const GEAR_EFFECTS = ["none", "heal", "sanity", "adrenaline", "light", "boost", "storage"] as const;
export const SENSES = ["sight", "hearing", "smell", "taste", "touch"] as const;

export const PSI_COSTS = ["adrenaline", "sanity", "moon"] as const;
export type PsiCost = (typeof PSI_COSTS)[number];

/** Every ability that costs adrenaline or Sanity costs this much. */
export const ABILITY_COST = 1;
export const PSI_SECONDS = 3600;
export const ACID_DIE = 4;
export const RISKY_DIE = 4;

const RISKY_HAND_DAMAGE = 2;

/** A medic's extra d4 always adds to the healing, and on a 4 hurts each of their own hands. */
export const riskyHandDamage = (face: number): number => (face === RISKY_DIE ? RISKY_HAND_DAMAGE : 0);
