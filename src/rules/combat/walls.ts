import type { Point } from "./geometry.ts";
import type { Cover } from "./weapon.ts";

/** `terrain` blocks at the second crossing. `near` is seen through from within its threshold, and `far` from beyond it. */
export type Sight = "clear" | "terrain" | "opaque" | "near" | "far";

export interface Wall {
  from: Point;
  to: Point;
  move: boolean;
  sight: Sight;
  threshold?: number;
  /** A one-way wall is not there for someone on this side of it, as seen on the map from `from` toward `to`. */
  openSide?: "left" | "right";
}

/** A shot passes a window and a curtain, and is stopped by a wall that is both. */
export type Passing = "move" | "sight" | "shot";

/** How far from a space's centre its corners are sampled, as a share of its size. */
const CORNER = 0.4;
const SLACK = 1e-6;

/** Positive on the right of the line from `a` to `b`, on a map whose y runs down. */
const offLine = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Whether a line crosses a wall. Grazing the wall's end counts; starting on the wall does not. */
export function crosses(from: Point, to: Point, wall: Pick<Wall, "from" | "to">): boolean {
  return (
    offLine(wall.from, wall.to, from) * offLine(wall.from, wall.to, to) < 0 &&
    offLine(from, to, wall.from) * offLine(from, to, wall.to) <= 0
  );
}

function gapTo({ from, to }: Wall, point: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx ** 2 + dy ** 2);
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(from.x + share * dx - point.x, from.y + share * dy - point.y);
}

function isOpaque(wall: Wall, viewer: Point): boolean {
  if (wall.sight !== "near" && wall.sight !== "far") return wall.sight === "opaque";
  return !wall.threshold || gapTo(wall, viewer) <= wall.threshold === (wall.sight === "far");
}

export function stops(walls: readonly Wall[], from: Point, to: Point, what: Passing): boolean {
  let terrainAt: number | undefined;
  for (const wall of walls) {
    if (!crosses(from, to, wall)) continue;
    const off = offLine(wall.from, wall.to, from);
    if (wall.openSide === (off > 0 ? "right" : "left")) continue;
    if (what === "move") {
      if (wall.move) return true;
    } else if (wall.sight === "terrain") {
      // Two pieces of one hedge are both crossed where they meet.
      const at = off / (off - offLine(wall.from, wall.to, to));
      if (Math.abs(at - (terrainAt ??= at)) > SLACK) return true;
    } else if ((wall.move || what === "sight") && isOpaque(wall, from)) return true;
  }
  return false;
}

/** A corner that pokes through a wall is no part of whoever stands there. */
function cornersOf(walls: readonly Wall[], centre: Point, size: number): Point[] {
  const offsets = [-CORNER * size, CORNER * size];
  return offsets
    .flatMap((dx) => offsets.map((dy) => ({ x: centre.x + dx, y: centre.y + dy })))
    .filter((corner) => !stops(walls, centre, corner, "move"));
}

export interface Walled {
  readonly walls: readonly Wall[];
  /** The width of one space of the grid. */
  readonly spaceSize: number;
}

/** Whether any of a space is out from behind the walls. */
export function isExposed({ walls, spaceSize }: Walled, from: Point, to: Point, what: Passing): boolean {
  return !stops(walls, from, to, what) || cornersOf(walls, to, spaceSize).some((at) => !stops(walls, from, at, what));
}

/** Looks at the corners of a space: up to half of them hidden is partial cover, and more is heavy. */
export function coverOf({ walls, spaceSize }: Walled, from: Point, to: Point): Cover {
  if (walls.length === 0) return "none";
  const corners = cornersOf(walls, to, spaceSize);
  const hidden = corners.filter((corner) => stops(walls, from, corner, "sight")).length;
  if (hidden === 0) return stops(walls, from, to, "sight") ? "partial" : "none";
  return hidden * 2 <= corners.length ? "partial" : "heavy";
}
