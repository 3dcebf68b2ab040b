import { levelOf } from "../../compat.ts";
import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { COMPASS, inCone, type Point } from "../../rules/combat/geometry.ts";
import { SQUARE_FEET } from "../../rules/basics.ts";
import {
  feetBetween,
  feetToPixels,
  footprint,
  nearestPair,
  sceneOf,
  tokenDistance,
  type Spot,
  type Token,
} from "./measure.ts";
import { blocked } from "./walls.ts";

export interface Placed {
  token: Token;
  actor: CreatureActor;
}

/** The tokens that are living creatures, hidden ones too. */
export function creaturesOn(tokens: Iterable<Token>): Placed[] {
  return [...tokens].flatMap((token) => {
    const actor: unknown = token.actor;
    return isCreature(actor) && !actor.system.dead ? [{ token, actor }] : [];
  });
}

/** Those on a token's scene and level. A linked actor counts once. */
export function creaturesWhere(on: Token, holds: (token: Token) => boolean): Placed[] {
  const found = creaturesOn(sceneOf(on).tokens).filter(({ token }) => levelOf(token) === levelOf(on) && holds(token));
  return [...new Map(found.map((placed) => [placed.actor.uuid, placed])).values()];
}

export function creaturesNear(token: Token, feet: number): Placed[] {
  return creaturesWhere(token, (other) => tokenDistance(token, other) <= feet);
}

/** Says whether an area reaches a spot. The map's preview and the writer ask the same one. */
export type Area = (spot: Spot) => boolean;

export function blastArea(shooter: Token, centre: Spot, radius: number): Area {
  return (spot) => feetBetween(sceneOf(shooter), [centre], [spot]) <= radius && !blocked(shooter, centre, spot, "move");
}

export function sprayArea(shooter: Token, aim: Spot, length: number): Area {
  const [origin] = nearestPair(footprint(shooter), [aim]);
  const pixels = feetToPixels(sceneOf(shooter), length);
  const above = (spot: Spot) => feetBetween(sceneOf(shooter), [origin], [{ ...origin, elevation: spot.elevation }]);
  return (spot) =>
    inCone(origin, aim, pixels, spot) && above(spot) <= length && !blocked(shooter, origin, spot, "move");
}

export const caughtIn = (shooter: Token, area: Area): Placed[] =>
  creaturesWhere(shooter, (token) => footprint(token).some(area));

/** Where an explosive lands that misses by some squares, in a d8's direction. */
export function scattered(shooter: Token, aim: Spot, squares: number, face: number): Spot {
  const direction: Point = COMPASS[face - 1] ?? { x: 0, y: 0 };
  const scene = sceneOf(shooter);
  // A diagonal on a square grid is a whole square each way.
  const pixels =
    feetToPixels(scene, squares * SQUARE_FEET) / (scene.grid.isSquare ? 1 : Math.hypot(direction.x, direction.y) || 1);
  return { ...aim, x: aim.x + direction.x * pixels, y: aim.y + direction.y * pixels };
}
