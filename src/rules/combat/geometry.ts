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

/** A spray's cone is as wide as it is long, at every distance. */
export function inCone(origin: Point, aim: Point, point: Point): boolean {
  const { along, across } = alongAndAcross(origin, aim, point);
  return across <= along / 2 + SLACK;
}

const ORIGIN = { x: 0, y: 0 };

/** Of a dodger's possible steps, the most sideways one, and of two such the one farther from the threat. */
export function mostSideways(threat: Point, dodger: Point, steps: readonly Point[]): Point | undefined {
  const away = { x: dodger.x - threat.x, y: dodger.y - threat.y };
  let [best, most, farthest]: [Point | undefined, number, number] = [undefined, -1, 0];
  for (const step of steps) {
    const { along, across } = alongAndAcross(ORIGIN, away, step);
    const sideways = across / Math.sqrt(step.x ** 2 + step.y ** 2);
    if (sideways < most - SLACK || (sideways <= most + SLACK && along <= farthest)) continue;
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
  const aligned = (step: Point) => alongAndAcross(ORIGIN, way, step).along / Math.hypot(step.x, step.y);
  return steps.filter((step) => aligned(step) >= STRAIGHT).sort((a, b) => aligned(b) - aligned(a))[0];
}
