import type { Container } from "pixi.js";
import { game } from "../game.ts";
import { PIXI } from "../libraries.ts";
import type { BaseGrid, Offset, Point } from "./grid.ts";
import { label } from "./painter.ts";
import type { Token } from "./token.ts";

type Waypoint = Point & { action: string; measurement: ReturnType<BaseGrid["measurePath"]> };
type Style = { color?: number; alpha?: number; width?: number };

export class TokenRuler {
  constructor(readonly token: Token) {}

  _getSegmentStyle(_waypoint: Waypoint): Style {
    return { width: 4, color: Number(game.user.color), alpha: 1 };
  }
  _getGridHighlightStyle(_waypoint: Waypoint, _offset: Offset): Style {
    return { color: Number(game.user.color), alpha: 0.5 };
  }
}

/** The path of a drag, in the styles that CONFIG.Token.rulerClass gives it. */
export function drawRuler(ruler: TokenRuler, grid: BaseGrid, to: Point): Container {
  const { center: from, w, h } = ruler.token;
  const waypoint = (at: Point): Waypoint => ({
    x: at.x - w / 2,
    y: at.y - h / 2,
    elevation: ruler.token.document.elevation,
    action: "walk",
    measurement: grid.measurePath([from, at]),
  });
  const path = new PIXI.Graphics();
  const start = grid.getCenterPoint(from);
  for (const offset of grid.isGridless ? [] : grid.getDirectPath([from, to]).slice(1)) {
    const { x, y } = grid.getCenterPoint(offset);
    const { color, alpha } = ruler._getGridHighlightStyle(
      waypoint({ x: from.x + x - start.x, y: from.y + y - start.y }),
      offset,
    );
    path
      .beginFill(Number(color ?? 0), alpha)
      .drawPolygon(grid.getVertices(offset))
      .endFill();
  }
  const { width = 0, color, alpha } = ruler._getSegmentStyle(waypoint(to));
  path
    .lineStyle(width, Number(color ?? 0), alpha)
    .moveTo(from.x, from.y)
    .lineTo(to.x, to.y);
  const text = label(`${Number(waypoint(to).measurement.distance.toFixed(1))} ${grid.units}`, grid.size * 0.3);
  text.position.set(to.x + w / 2, to.y - h / 2);
  path.addChild(text);
  return path;
}
