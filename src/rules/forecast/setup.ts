import type { Fighter } from "../combat/fighter.ts";
import type { Point } from "../combat/geometry.ts";
import type { Wall } from "../combat/walls.ts";
import type { Cover } from "../combat/weapon.ts";
import type { ConditionRule } from "../creature/conditions.ts";
import type { FightRulings } from "../house.ts";

export const SIDES = ["party", "enemies"] as const;
export type Side = (typeof SIDES)[number];

/** `span` is the most squares between two combatants. A fight that outlasts `rounds` is left unfinished. */
export const FORECAST_LIMITS = { fights: 100_000, combatants: 40, span: 60, rounds: 100 } as const;

/** Where a side shoots. At a creature with no weak spot, `weakSpot` is the head. */
export const AIMS = ["head", "torso", "weakSpot"] as const;
export type Aiming = (typeof AIMS)[number];

/** Players soon learn to shoot at the head. The enemies of the packs are written to shoot at the torso. */
export const USUAL_AIMS: Record<Side, Aiming> = { party: "head", enemies: "torso" };

/** What a creature brings to a fight. Plain data, so that it can be sent to a worker. */
export interface Entrant {
  fighter: Fighter;
  /** In feet, after armor and before any wound. */
  speed: number;
  name: string;
  side: Side;
  /** In squares, each of which has its centre on whole numbers. */
  at: Point;
  /** Cover that it keeps wherever it goes. Walls may give more. */
  cover: Cover;
  /** Its shots take the penalty for darkness. */
  dark: boolean;
}

export interface Terrain {
  columns: number;
  rows: number;
  /** The length of a diagonal step, in squares. */
  diagonal: number;
  walls: readonly Wall[];
}

export interface Setup {
  entrants: readonly Entrant[];
  ground: Terrain;
  rulings: FightRulings;
  /** Those of the world, for a worker that knows only ours. */
  conditions?: Record<string, ConditionRule>;
  aims: Record<Side, Aiming>;
  fights: number;
  seed: number;
}

export function boundsOf(entrants: readonly Entrant[]) {
  const [xs, ys] = [entrants.map(({ at }) => at.x), entrants.map(({ at }) => at.y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** Why a forecast cannot be made, if it cannot. */
export function forecastProblem({ entrants, fights, seed }: Setup) {
  if (!Number.isInteger(fights) || fights < 1 || fights > FORECAST_LIMITS.fights) return "fights";
  if (!Number.isSafeInteger(seed)) return "seed";
  if (entrants.length > FORECAST_LIMITS.combatants) return "combatants";
  const absent = SIDES.find((side) => !entrants.some((entrant) => entrant.side === side));
  if (absent) return absent;
  const { left, right, top, bottom } = boundsOf(entrants);
  return Math.max(right - left, bottom - top) > FORECAST_LIMITS.span ? "span" : null;
}
