import { breakIntersections, computeViewport, type Vector2D } from "visibility-polygon";
import { CONST } from "../../data/constants.ts";
import type { Point } from "./grid.ts";

export type Sense = "sight" | "move" | "light" | "sound";
export type Segment = [Point, Point];

export interface Wall extends Record<Sense, number> {
  c: [number, number, number, number];
  dir: number;
  door: number;
  ds: number;
  /** In the scene's units. */
  threshold: Partial<Record<Sense, number | null>>;
}

const { LIMITED, PROXIMITY, DISTANCE } = CONST.WALL_SENSE_TYPES;
/** Which side is which follows pf2e-visioner PR 101. */
const [LEFT, RIGHT] = [1, 2];

const endsOf = ({ c }: Wall): Segment => [
  { x: c[0], y: c[1] },
  { x: c[2], y: c[3] },
];
const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const along = ([a, b]: Segment, t: number): Point => ({ x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y) });
export const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function gapTo([a, b]: Segment, point: Point): number {
  const t = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / gap(a, b) ** 2;
  return gap(point, along([a, b], Math.min(1, Math.max(0, t))));
}

/** Open doors (foundryvtt.com/article/walls), one-way walls (core issue 8933) and thresholds (API, WALL_SENSE_TYPES). */
function stands(wall: Wall, origin: Point, sense: Sense, unitPixels: number): boolean {
  if (!wall[sense] || (wall.door && wall.ds === CONST.WALL_DOOR_STATES.OPEN)) return false;
  const side = turn(...endsOf(wall), origin);
  if (side === 0 || wall.dir === (side > 0 ? LEFT : RIGHT)) return false;
  const threshold = wall.threshold[sense];
  if (!threshold || (wall[sense] !== PROXIMITY && wall[sense] !== DISTANCE)) return true;
  const isNear = gapTo(endsOf(wall), origin) <= threshold * unitPixels;
  return wall[sense] === PROXIMITY ? !isNear : isNear;
}

/** The stretch of a segment, from 0 to 1, that lies behind another as seen from the origin. */
function shadowOn([a, b]: Segment, front: Segment, origin: Point): [number, number] {
  const [p, q] = turn(...front, origin) > 0 ? front : [front[1], front[0]];
  let [from, to] = [0, 1];
  const bounds: Segment[] = [
    [origin, p],
    [q, origin],
    [q, p],
  ];
  for (const bound of bounds) {
    const [start, end] = [turn(...bound, a), turn(...bound, b)];
    if (start <= 0 && end <= 0) return [0, 0];
    if (start < 0) from = Math.max(from, start / (start - end));
    if (end < 0) to = Math.min(to, start / (start - end));
  }
  return [from, to];
}

/** A limited wall blocks at the second crossing (core issue 8885): only where it lies behind another. */
function partsBehind(segment: Segment, others: Segment[], origin: Point): Segment[] {
  const shadows = others.map((front) => shadowOn(segment, front, origin)).filter(([from, to]) => to - from > 1e-6);
  const joined: [number, number][] = [];
  for (const [from, to] of shadows.sort(([a], [b]) => a - b)) {
    const last = joined.at(-1);
    if (last && from <= last[1] + 1e-6) last[1] = Math.max(last[1], to);
    else joined.push([from, to]);
  }
  return joined.map(([from, to]) => [along(segment, from), along(segment, to)]);
}

/** All that stops one sense from one point. */
export function barriersFor(walls: Wall[], origin: Point, sense: Sense, unitPixels: number): Segment[] {
  const standing = walls.filter((wall) => stands(wall, origin, sense, unitPixels));
  const limited = standing.filter((wall) => wall[sense] === LIMITED).map(endsOf);
  const solid = standing.filter((wall) => wall[sense] !== LIMITED).map(endsOf);
  return [...solid, ...limited.flatMap((segment) => partsBehind(segment, limited, origin))];
}

/** Where a ray meets a segment, with `t` from 0 at its start to 1 at its end. */
export function crossing(from: Point, to: Point, [a, b]: Segment): (Point & { t: number }) | null {
  const [start, end] = [turn(a, b, from), turn(a, b, to)];
  if (start * end > 0 || start === 0 || turn(from, to, a) * turn(from, to, b) > 0) return null;
  const t = start / (start - end);
  return { ...along([from, to], t), t };
}

/** The polygon that is in line of sight from a point, within a square that reaches this far from it. */
export function outlineFrom({ x, y }: Point, barriers: Segment[], reach: number): Vector2D[] {
  const isNear = (segment: Segment) => gapTo(segment, { x, y }) < reach * Math.SQRT2;
  const segments = barriers.filter(isNear).map((ends) => ends.map((end): Vector2D => [end.x, end.y]));
  return computeViewport([x, y], breakIntersections(segments), [x - reach, y - reach], [x + reach, y + reach]);
}
