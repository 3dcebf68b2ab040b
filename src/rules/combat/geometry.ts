import { SQUARE_FEET } from "../basics.ts";

export interface Point {
  x: number;
  y: number;
}

/** `feetInDark` is ours. A flashlight's beam is as wide at its end as it is long. */
export const SIGHT = { feet: 30, feetInDark: 5, coneDegrees: 28, beamDegrees: 53 } as const;

/** The d8's directions, clockwise from north. */
export const COMPASS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

const UNITS: [RegExp, number][] = [
  [/^(ft|feet|foot|'|′)$/, 1],
  // A square is 1.5 m on metric maps, so the exact factor would push every limit over its line.
  [/^(m|met(er|re)s?)$/, SQUARE_FEET / 1.5],
  [/^(yds?|yards?)$/, 3],
  [/^(sq|squares?|spaces?|hex(es)?)$/, SQUARE_FEET],
];

/** Feet in one of a scene's units, or null for a unit that is blank or unknown. */
export function feetPerUnit(typed: string): number | null {
  const unit = typed.trim().toLowerCase().replace(/\.$/, "");
  return UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? null;
}

/** Drops floating-point drift, so that a target exactly at a limit is in range. */
export const tidyFeet = (feet: number): number => Math.round(feet * 100) / 100;

const SLACK = 1e-6;

/** Where a point lies along, and to the side of, the line from `origin` toward `aim`. */
function alongAndAcross(origin: Point, aim: Point, point: Point) {
  const [aimX, aimY] = [aim.x - origin.x, aim.y - origin.y];
  const length = Math.sqrt(aimX ** 2 + aimY ** 2);
  // A line of no length is taken to run east.
  const cos = length > 0 ? aimX / length : 1;
  const sin = length > 0 ? aimY / length : 0;
  const [dx, dy] = [point.x - origin.x, point.y - origin.y];
  return { along: dx * cos + dy * sin, across: Math.abs(dy * cos - dx * sin) };
}

/** A spray's cone is as wide at its end as it is long. */
export function inCone(origin: Point, aim: Point, length: number, point: Point): boolean {
  const { along, across } = alongAndAcross(origin, aim, point);
  return along > SLACK && along <= length + SLACK && across <= along / 2 + SLACK;
}

/** Orders a dodger's possible steps: the most sideways first, then the one farther from the threat. */
export function bySideways(threat: Point, dodger: Point): (a: Point, b: Point) => number {
  const rate = (step: Point) => {
    const { along, across } = alongAndAcross(threat, dodger, step);
    return { along, sideways: across / Math.hypot(step.x - dodger.x, step.y - dodger.y) };
  };
  return (a, b) => {
    const [first, second] = [rate(a), rate(b)];
    const gap = second.sideways - first.sideways;
    return Math.abs(gap) > SLACK ? gap : second.along - first.along;
  };
}

const side = (a: Point, b: Point, c: Point): number => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

/** Whether a line crosses a wall. Grazing the wall's end counts; starting on the wall does not. */
export function crosses(from: Point, to: Point, wallStart: Point, wallEnd: Point): boolean {
  return (
    side(wallStart, wallEnd, from) * side(wallStart, wallEnd, to) < 0 &&
    side(from, to, wallStart) * side(from, to, wallEnd) <= 0
  );
}
