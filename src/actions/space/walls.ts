import { levelOf, standsOnLevel } from "../../compat.ts";
import { crosses, type Point } from "../../rules/geometry.ts";
import { sceneOf, type Token } from "./measure.ts";

/** Whether a wall or a shut door stops movement or sight between two points, on this token's scene and level. */
export function blocked(on: Token, from: Point, to: Point, what: "move" | "sight"): boolean {
  const level = levelOf(on);
  return sceneOf(on).walls.some((wall) => {
    const [x1, y1, x2, y2] = wall.c;
    const open = wall.door !== CONST.WALL_DOOR_TYPES.NONE && wall.ds === CONST.WALL_DOOR_STATES.OPEN;
    return (
      Boolean(wall[what]) &&
      !open &&
      standsOnLevel(wall, level) &&
      crosses(from, to, { x: x1, y: y1 }, { x: x2, y: y2 })
    );
  });
}
