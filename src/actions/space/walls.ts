import { isOpaque, levelOf, standsOnLevel } from "../../compat.ts";
import { crosses, type Point } from "../../rules/combat/geometry.ts";
import { centreOf, sceneOf, type Token } from "./measure.ts";

type Wall = WallDocument.Implementation;

const endsOf = ({ c: [x1, y1, x2, y2] }: Wall): [Point, Point] => [
  { x: x1, y: y1 },
  { x: x2, y: y2 },
];

function stands(wall: Wall, on: Token): boolean {
  const open = wall.door !== CONST.WALL_DOOR_TYPES.NONE && wall.ds === CONST.WALL_DOOR_STATES.OPEN;
  return !open && standsOnLevel(wall, levelOf(on));
}

/** Whether a wall or a shut door stops movement or sight between two points, on this token's scene and level. */
export function blocked(on: Token, from: Point, to: Point, what: "move" | "sight"): boolean {
  return sceneOf(on).walls.some(
    (wall) => crosses(from, to, ...endsOf(wall)) && Boolean(wall[what]) && stands(wall, on),
  );
}

/** The walls in a box around a token that nothing is seen through, from either side. */
export function solidWallsNear(token: Token, pixels: number): [Point, Point][] {
  const centre = centreOf(token);
  const near = ([a, b]: [Point, Point], axis: "x" | "y") =>
    Math.min(a[axis], b[axis]) <= centre[axis] + pixels && Math.max(a[axis], b[axis]) >= centre[axis] - pixels;
  return sceneOf(token)
    .walls.filter((wall) => isOpaque(wall) && !wall.dir && stands(wall, token))
    .map(endsOf)
    .filter((ends) => near(ends, "x") && near(ends, "y"));
}
