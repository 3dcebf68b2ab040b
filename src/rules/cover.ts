import type { Cover } from "./combat/weapon.ts";
import type { Point } from "./combat/geometry.ts";

/** How far from a space's centre its corners are sampled, as a share of its size. */
const CORNER = 0.4;

/** Looks at the four corners of a space: one or two that are hidden is partial cover, more is heavy. */
export function coverOf(centre: Point, size: number, isHidden: (corner: Point) => boolean): Cover {
  const offsets = [-CORNER * size, CORNER * size];
  const corners = offsets.flatMap((dx) => offsets.map((dy) => ({ x: centre.x + dx, y: centre.y + dy })));
  const hidden = corners.filter(isHidden).length;
  return hidden === 0 ? "none" : hidden <= 2 ? "partial" : "heavy";
}
