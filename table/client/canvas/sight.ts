import { CONST } from "../../data/constants.ts";
import type { WallDocument } from "../documents/scene.ts";
import { game } from "../game.ts";
import type { Point } from "./grid.ts";
import { canvas } from "./state.ts";

type Sense = "sight" | "move" | "light" | "sound";

function crossing(from: Point, to: Point, { c: [x0, y0, x1, y1] }: WallDocument): (Point & { t: number }) | null {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const determinant = dx * (y1 - y0) - dy * (x1 - x0);
  const t = ((x0 - from.x) * (y1 - y0) - (y0 - from.y) * (x1 - x0)) / determinant;
  const u = ((x0 - from.x) * dy - (y0 - from.y) * dx) / determinant;
  return t > 0 && t <= 1 && u >= 0 && u <= 1 ? { x: from.x + t * dx, y: from.y + t * dy, t } : null;
}

/** Tests the walls of the viewed scene. The first limited wall that is met lets the ray through. */
export function testCollision(from: Point, to: Point, { type, mode = "all" }: { type?: Sense; mode?: string } = {}) {
  if (!canvas.ready || !canvas.scene) throw new Error("Walls can only be tested while the canvas is ready.");
  if (!type) throw new Error("A collision test needs the type of wall restriction.");
  const hits = canvas.scene.walls
    .filter((wall) => wall[type] && !(wall.door && wall.ds === CONST.WALL_DOOR_STATES.OPEN))
    .flatMap((wall) => {
      const point = crossing(from, to, wall);
      return point ? [{ ...point, isLimited: wall[type] === CONST.WALL_SENSE_TYPES.LIMITED }] : [];
    })
    .sort((a, b) => a.t - b.t)
    .filter((hit, _, [first]) => !(hit.isLimited && hit.t === first?.t));
  if (mode === "any") return hits.length > 0;
  return mode === "closest" ? (hits[0] ?? null) : hits;
}

let eyes: Point[] = [];

/** Finds the tokens that this user sees through. A system may test a thousand points before they change. */
export function placeEyes(): void {
  eyes = (canvas.tokens?.placeables ?? [])
    .filter(({ document }) => document.sight.enabled && document.testUserPermission(game.user, "OBSERVER"))
    .map(({ center }) => center);
}

/** Line of sight only: light, darkness and the range and angle of sight are not imitated. */
export const visibility = {
  get tokenVision(): boolean {
    return canvas.scene?.tokenVision ?? false;
  },
  testVisibility(point: Point, _options?: object): boolean {
    if (game.user.isGM || !visibility.tokenVision) return true;
    return eyes.some((eye) => !testCollision(eye, point, { type: "sight", mode: "any" }));
  },
};
