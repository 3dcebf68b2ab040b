import { feetPerUnit, tidyFeet, type Point } from "../../rules/combat/geometry.ts";
import { nearestPair, type Spot } from "../../rules/combat/ground.ts";

// All of this reads documents, never the canvas: the writer may be looking at another scene, or have no canvas.

export type Token = TokenDocument.Implementation;

/** A token's top-left corner. Without an elevation, it keeps its own. */
export type Position = Point & { elevation?: number };

export function sceneOf(token: Token): Scene.Implementation {
  if (!token.parent) throw new Error("The token is on no scene.");
  return token.parent;
}

/** A blank or unknown unit is taken to be feet. */
export const unitFeet = (scene: Scene.Implementation): number => feetPerUnit(scene.grid.units) ?? 1;
export const feetToUnits = (scene: Scene.Implementation, feet: number): number => tidyFeet(feet / unitFeet(scene));
export const feetToPixels = (scene: Scene.Implementation, feet: number): number =>
  (feet / unitFeet(scene) / scene.grid.distance) * scene.grid.size;

/** The stored position, since the prepared one lags while a token animates. */
export function centreOf(token: Token, { x, y }: Point = token._source): Spot {
  const { width, height, elevation } = token._source;
  const centre = token.getCenterPoint({ x, y, width, height, elevation });
  return { x: centre.x, y: centre.y, elevation };
}

/** The centre of each space that a token fills. */
export function footprint(
  token: Token,
  { x, y, elevation = token._source.elevation }: Position = token._source,
): Spot[] {
  const { grid } = sceneOf(token);
  const { width, height } = token._source;
  if (!grid.isGridless) {
    return token
      .getOccupiedGridSpaceOffsets({ x, y, width, height })
      .map((offset) => ({ ...grid.getCenterPoint(offset), elevation }));
  }
  const centres = (start: number, spaces: number) =>
    Array.from(
      { length: Math.ceil(spaces) },
      (_, index) => start + ((index + 0.5) * spaces * grid.size) / Math.ceil(spaces),
    );
  return centres(x, width).flatMap((x) => centres(y, height).map((y) => ({ x, y, elevation })));
}

/** As the ruler measures it, between the nearest spaces of two footprints. */
export function feetBetween(scene: Scene.Implementation, from: readonly Spot[], to: readonly Spot[]): number {
  return tidyFeet(scene.grid.measurePath(nearestPair(from, to), {}).distance * unitFeet(scene));
}

/** The way that a token or a light faces, in radians from east. A rotation of 0 is south. */
export const facingOf = (rotation: number): number => ((rotation + 90) * Math.PI) / 180;

export const tokenDistance = (from: Token, to: Token): number =>
  feetBetween(sceneOf(from), footprint(from), footprint(to));
