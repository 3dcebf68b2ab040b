import type { Container, DisplayObject } from "pixi.js";
import { asText } from "../../common/objects.ts";
import { CONST } from "../../data/constants.ts";
import type { Scene, WallDocument } from "../documents/scene.ts";
import { game } from "../game.ts";
import { PIXI } from "../libraries.ts";
import { notifications } from "../shell/notifications.ts";
import { picture } from "./painter.ts";
import { visibility } from "./sight.ts";

const { WALL_DOOR_STATES: STATES, WALL_DOOR_TYPES: DOORS } = CONST;
const DOOR_COLORS = [0xd9a441, 0x6cc56c, 0xe0524a];

export function drawFloor({ dimensions, grid, background, _source }: Scene): DisplayObject[] {
  const { x, y, width, height, right, bottom } = dimensions.sceneRect;
  const floor = background.src
    ? Object.assign(picture(background.src, width, height), { x, y })
    : new PIXI.Graphics()
        .beginFill(_source.backgroundColor === "#999999" ? 0x39424a : asText(_source.backgroundColor))
        .drawRect(x, y, width, height);
  const lines = new PIXI.Graphics().lineStyle({ width: 1, color: 0xffffff, alpha: grid.alpha / 2, native: true });
  if (grid.isSquare) {
    for (let at = x; at <= right; at += grid.size) lines.moveTo(at, y).lineTo(at, bottom);
    for (let at = y; at <= bottom; at += grid.size) lines.moveTo(x, at).lineTo(right, at);
  } else if (grid.isHexagonal) {
    const [i0 = 0, j0 = 0, i1 = 0, j1 = 0] = grid.getOffsetRange(dimensions.sceneRect);
    for (let i = i0 + 1; i < i1 - 1; i++)
      for (let j = j0 + 1; j < j1 - 1; j++) {
        const center = grid.getCenterPoint({ i, j });
        if (dimensions.sceneRect.contains(center.x, center.y)) lines.drawPolygon(grid.getVertices(center));
      }
  }
  return [floor, lines];
}

function doorHandle(wall: WallDocument, radius: number): DisplayObject {
  const [x0, y0, x1, y1] = wall.c;
  const handle = new PIXI.Graphics()
    .lineStyle(radius / 4, DOOR_COLORS[wall.ds])
    .beginFill(0x14181c)
    .drawCircle(0, 0, radius)
    .endFill();
  // A bar across a shut door, and a cross on a locked one.
  if (wall.ds !== STATES.OPEN) handle.moveTo(-radius / 2, 0).lineTo(radius / 2, 0);
  if (wall.ds === STATES.LOCKED) handle.moveTo(0, -radius / 2).lineTo(0, radius / 2);
  Object.assign(handle, { x: (x0 + x1) / 2, y: (y0 + y1) / 2, eventMode: "static", cursor: "pointer" });
  handle.on("rightclick", () => {
    if (game.user.isGM) void wall.update({ ds: wall.ds === STATES.LOCKED ? STATES.CLOSED : STATES.LOCKED });
  });
  return handle.on("click", () => {
    if (wall.ds === STATES.LOCKED && !game.user.isGM) notifications.info("The door is locked.");
    else void wall.update({ ds: wall.ds === STATES.OPEN ? STATES.CLOSED : STATES.OPEN });
  });
}

export function drawWalls(layers: Record<"walls" | "doors", Container>, { walls, grid }: Scene): void {
  for (const old of [...layers.walls.removeChildren(), ...layers.doors.removeChildren()]) old.destroy();
  const lines = layers.walls.addChild(new PIXI.Graphics());
  for (const wall of walls) {
    const isDoor = wall.door === DOORS.DOOR || (wall.door === DOORS.SECRET && game.user.isGM);
    const color = isDoor ? DOOR_COLORS[wall.ds] : wall.sight ? 0xb9c2c9 : 0x7fb8e0;
    const alpha = wall.door && wall.ds === STATES.OPEN ? 0.25 : 0.8;
    lines.lineStyle({ width: grid.size / 18, color, alpha, cap: PIXI.LINE_CAP.ROUND });
    lines.moveTo(wall.c[0], wall.c[1]).lineTo(wall.c[2], wall.c[3]);
    if (isDoor) layers.doors.addChild(doorHandle(wall, grid.size / 5));
  }
}

/** A door has a handle only while it can be seen. */
export function showDoors(doors: Container): void {
  for (const handle of doors.children) handle.visible = visibility.testVisibility(handle.position, { tolerance: 3 });
}
