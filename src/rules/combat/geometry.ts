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

const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Of length 1. A line of no length is taken to run east. */
function directionOf(x: number, y: number): Point {
  const length = lengthOf(x, y);
  return length > 0 ? { x: x / length, y: y / length } : { x: 1, y: 0 };
}

/** How far an offset goes along a direction, and how far to the side of it. */
const alongOf = (direction: Point, { x, y }: Point): number => x * direction.x + y * direction.y;
const acrossOf = (direction: Point, { x, y }: Point): number => Math.abs(y * direction.x - x * direction.y);

/** A spray's cone is as wide as it is long, at every distance. */
export function inCone(origin: Point, aim: Point, point: Point): boolean {
  const direction = directionOf(aim.x - origin.x, aim.y - origin.y);
  const offset = { x: point.x - origin.x, y: point.y - origin.y };
  return acrossOf(direction, offset) <= alongOf(direction, offset) / 2 + SLACK;
}

/** Settles a tie in the same way whatever order a map lists its steps in. */
const readsBefore = (a: Point, b: Point): boolean => (a.y === b.y ? a.x < b.x : a.y < b.y);

/** Of a dodger's possible steps, the most sideways one, and of two such the one farther from the threat. */
export function mostSideways(threat: Point, dodger: Point, steps: readonly Point[]): Point | undefined {
  const away = directionOf(dodger.x - threat.x, dodger.y - threat.y);
  let best: Point | undefined;
  let most = -1;
  let farthest = 0;
  for (const step of steps) {
    const along = alongOf(away, step);
    const sideways = acrossOf(away, step) / lengthOf(step.x, step.y);
    if (sideways < most - SLACK) continue;
    if (best && sideways <= most + SLACK) {
      const isTied = Math.abs(along - farthest) <= SLACK;
      if (isTied ? readsBefore(best, step) : along < farthest) continue;
    }
    best = step;
    most = sideways;
    farthest = along;
  }
  return best;
}

/** The most that a step may be off a direction and still go that way. It is half the angle between a hex's sides. */
const STRAIGHT = Math.cos(Math.PI / 6) - SLACK;

/** The step that is nearest to a direction, if any goes that way. */
export function straightest(way: Point, steps: readonly Point[]): Point | undefined {
  if (way.x === 0 && way.y === 0) return undefined;
  const direction = directionOf(way.x, way.y);
  const aligned = (step: Point) => alongOf(direction, step) / lengthOf(step.x, step.y);
  return steps.filter((step) => aligned(step) >= STRAIGHT).sort((a, b) => aligned(b) - aligned(a))[0];
}
