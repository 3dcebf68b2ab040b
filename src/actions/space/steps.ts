import { levelOf } from "../../compat.ts";
import { phantomOf } from "../../data/phantoms.ts";
import { SQUARE_FEET } from "../../rules/basics.ts";
import { COMPASS, type Point } from "../../rules/combat/geometry.ts";
import { stops, type Wall } from "../../rules/combat/walls.ts";
import { centreOf, feetToPixels, footprint, sceneOf, type Token } from "./measure.ts";

function neighbours(token: Token, from: Point): Point[] {
  const scene = sceneOf(token);
  const { grid } = scene;
  const shift = ({ x, y }: Point) => ({ x: Math.round(from.x + x), y: Math.round(from.y + y) });
  if (grid.isGridless) {
    const pixels = feetToPixels(scene, SQUARE_FEET);
    return COMPASS.map(({ x, y }) => shift({ x: (x * pixels) / Math.hypot(x, y), y: (y * pixels) / Math.hypot(x, y) }));
  }
  // A point with an elevation would have neighbours above and below it too.
  const centre = centreOf(token, from);
  const offset = grid.getOffset({ x: centre.x, y: centre.y });
  const here = grid.getCenterPoint(offset);
  return grid.getAdjacentOffsets(offset).map((next) => {
    const { x, y } = grid.getCenterPoint(next);
    return shift({ x: x - here.x, y: y - here.y });
  });
}

/** The positions one step from `from` that are free, on the map and not through a wall. */
export function freeSteps(
  token: Token,
  from: Point,
  walls: readonly Wall[],
  positionOf = (other: Token): Point => other._source,
): Point[] {
  const scene = sceneOf(token);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const room = scene.grid.size * 0.8;
  const reach = scene.grid.size * (token._source.width + token._source.height + 1);
  const nearby = (other: Token) => {
    const { x, y } = positionOf(other);
    return Math.hypot(x - from.x, y - from.y) <= reach + scene.grid.size * (other._source.width + other._source.height);
  };
  const taken = scene.tokens
    .filter((other) => other.id !== token.id && !phantomOf(other) && levelOf(other) === levelOf(token) && nearby(other))
    .flatMap((other) => footprint(other, positionOf(other)));
  const start = centreOf(token, from);

  return neighbours(token, from).filter((step) =>
    footprint(token, step).every(
      (spot) =>
        spot.x > sceneX &&
        spot.y > sceneY &&
        spot.x < sceneX + sceneWidth &&
        spot.y < sceneY + sceneHeight &&
        !taken.some(
          (other) => other.elevation === spot.elevation && Math.hypot(other.x - spot.x, other.y - spot.y) < room,
        ) &&
        !stops(walls, start, spot, "move"),
    ),
  );
}
