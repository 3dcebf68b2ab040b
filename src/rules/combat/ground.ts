import { SQUARE_FEET } from "../basics.ts";
import { inCone, tidyFeet, type Point } from "./geometry.ts";
import { isExposed, type Passing, type Walled } from "./walls.ts";
import type { Weapon } from "./weapon.ts";

export interface Spot extends Point {
  elevation: number;
}

/** A map, without those who stand on it. A scene and the forecast's field each provide one. */
export interface Ground extends Walled {
  readonly isSquare: boolean;
  /** The feet in one space of the grid. */
  readonly spaceFeet: number;
  /** As the ruler measures it. */
  feet(from: Spot, to: Spot): number;
}

/** The centres of the spaces that something fills. */
export type Footprint = readonly Spot[];

/** Squared, which is enough for comparing. */
export const gap = (a: Point, b: Point): number => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

export const nearestTo = (spots: Footprint, to: Point): Spot =>
  spots.reduce((nearest, spot) => (gap(spot, to) < gap(nearest, to) ? spot : nearest));

const gapTo = (spots: Footprint, from: Point): number => gap(from, nearestTo(spots, from));

export function nearestPair(from: Footprint, to: Footprint): [Spot, Spot] {
  const start = from.reduce((nearest, spot) => (gapTo(to, spot) < gapTo(to, nearest) ? spot : nearest));
  return [start, nearestTo(to, start)];
}

export function middleOf(spots: Footprint): Spot {
  if (spots.length === 1 && spots[0]) return spots[0];
  const middle = { x: 0, y: 0, elevation: spots[0]?.elevation ?? 0 };
  for (const { x, y } of spots) {
    middle.x += x / spots.length;
    middle.y += y / spots.length;
  }
  return middle;
}

export const feetApart = (ground: Ground, from: Footprint, to: Footprint): number =>
  ground.feet(...nearestPair(from, to));

/** For arm's length. A diagonal neighbour is one square away, even where the ruler counts two. */
function reachFeet(ground: Ground, from: Spot, to: Spot): number {
  const spaces = Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) / ground.spaceSize;
  if (!ground.isSquare || spaces > 1) return ground.feet(from, to);
  const height = from.elevation === to.elevation ? 0 : ground.feet(from, { ...from, elevation: to.elevation });
  return height > ground.spaceFeet ? ground.feet(from, to) : tidyFeet(Math.max(spaces * ground.spaceFeet, height));
}

/** The distance that a weapon has to cover between two spaces. */
export const feetFor = (ground: Ground, weapon: Weapon, from: Spot, to: Spot): number =>
  weapon.kind === "melee" ? reachFeet(ground, from, to) : ground.feet(from, to);

/** A window stops a blow, and lets a shot by. */
export const passingOf = (weapon: Weapon): Passing => (weapon.kind === "melee" ? "move" : "shot");

/** Whether a target is wholly behind walls. */
export const isWalledOff = (ground: Ground, from: Footprint, to: Footprint, what: Passing): boolean =>
  ground.walls.length > 0 && !to.some((spot) => isExposed(ground, nearestTo(from, spot), spot, what));

/** The feet to someone who is to be touched, which a wall makes endless. */
export const touchFeet = (ground: Ground, from: Footprint, to: Footprint): number =>
  isWalledOff(ground, from, to, "move") ? Infinity : reachFeet(ground, ...nearestPair(from, to));

/** Says whether an area reaches a space. The map's preview and the resolver ask the same one. */
export type Area = (spot: Spot) => boolean;

export function areaAround(ground: Ground, centre: Footprint, radius: number): Area {
  return (spot) => {
    const from = nearestTo(centre, spot);
    return ground.feet(from, spot) <= radius && isExposed(ground, from, spot, "shot");
  };
}

/** A cone is as long as the ruler says, so that whatever is shown in range can be hit. */
export function coneArea(ground: Ground, shooter: Footprint, aim: Spot, length: number): Area {
  const [origin, inRange] = [nearestTo(shooter, aim), areaAround(ground, shooter, length)];
  return (spot) => inCone(origin, aim, spot) && inRange(spot);
}

/** Where something ends up that goes so many squares in one of the compass's directions. */
export function displaced({ isSquare, spaceSize, spaceFeet }: Ground, from: Spot, way: Point, squares: number): Spot {
  // A diagonal on a square grid is a whole square each way.
  const step = (SQUARE_FEET * spaceSize) / spaceFeet / (isSquare ? 1 : Math.hypot(way.x, way.y));
  return { ...from, x: from.x + way.x * squares * step, y: from.y + way.y * squares * step };
}
