import { levelOf, sightOf, standsOnLevel } from "../../compat.ts";
import type { Point } from "../../rules/combat/geometry.ts";
import { crosses, stops, type Passing, type Wall } from "../../rules/combat/walls.ts";
import { sceneOf, type Token } from "./measure.ts";

/** By a wall's `dir`. Foundry calls 1 left and 2 right, as if y ran up. */
const OPEN_SIDES = [undefined, "right", "left"] as const;

function wallOf(wall: WallDocument.Implementation, scene: Scene.Implementation): Wall {
  const [x1, y1, x2, y2] = wall.c;
  return {
    from: { x: x1, y: y1 },
    to: { x: x2, y: y2 },
    move: Boolean(wall.move),
    sight: sightOf(wall),
    threshold: ((wall.threshold.sight ?? 0) / scene.grid.distance) * scene.grid.size,
    openSide: OPEN_SIDES[wall.dir ?? 0],
  };
}

/** A door's `ds`. A plan that has worked some doors gives them as they will be. */
export type DoorStates = (door: WallDocument.Implementation) => unknown;

const isOpen = (wall: WallDocument.Implementation, stateOf: DoorStates = ({ ds }) => ds): boolean =>
  wall.door !== CONST.WALL_DOOR_TYPES.NONE && stateOf(wall) === CONST.WALL_DOOR_STATES.OPEN;

/** The walls and shut doors on a token's scene and level, in pixels. */
export function wallsAround(
  on: Token,
  counts = (_wall: WallDocument.Implementation) => true,
  doors?: DoorStates,
): Wall[] {
  const [scene, level] = [sceneOf(on), levelOf(on)];
  return scene.walls
    .filter((wall) => counts(wall) && !isOpen(wall, doors) && standsOnLevel(wall, level))
    .map((wall) => wallOf(wall, scene));
}

/** Whether the walls around a token stop something between two points. */
export function blocked(on: Token, from: Point, to: Point, what: Passing): boolean {
  const isCrossed = ({ c: [x1, y1, x2, y2] }: WallDocument.Implementation) =>
    crosses(from, to, { from: { x: x1, y: y1 }, to: { x: x2, y: y2 } });
  return stops(wallsAround(on, isCrossed), from, to, what);
}
