import type { Scene } from "../documents/scene.ts";
import { Hooks } from "../hooks.ts";
import { PIXI } from "../libraries.ts";
import type { Point } from "./grid.ts";
import { requestPaint } from "./painter.ts";
import { canvas } from "./state.ts";

const [LEAST_SCALE, MOST_SCALE] = [0.05, 3];

/** Puts a point of the scene in the middle of the board. */
export function pan({ x, y, scale }: Partial<Record<"x" | "y" | "scale", number | null>>): void {
  if (!canvas.app) return;
  const { stage, screen } = canvas.app;
  stage.position.set(screen.width / 2, screen.height / 2);
  stage.pivot.set(x ?? stage.pivot.x, y ?? stage.pivot.y);
  stage.scale.set(Math.min(MOST_SCALE, Math.max(LEAST_SCALE, scale ?? stage.scale.x)));
  stage.transform.updateTransform(new PIXI.Transform());
  Hooks.callAll("canvasPan", Reflect.get(globalThis, "canvas"), {
    x: stage.pivot.x,
    y: stage.pivot.y,
    scale: stage.scale.x,
  });
  requestPaint();
}

export function fitScene({ dimensions: { sceneRect }, initial }: Scene): void {
  const { width = 1, height = 1 } = canvas.app?.screen ?? {};
  pan({
    x: initial.x ?? sceneRect.x + sceneRect.width / 2,
    y: initial.y ?? sceneRect.y + sceneRect.height / 2,
    scale: initial.scale ?? Math.min(1, (width - 24) / sceneRect.width, (height - 120) / sceneRect.height),
  });
}

export function canvasCoordinatesFromClient({ x, y }: Point): Point {
  const { left = 0, top = 0 } = canvas.app?.view.getBoundingClientRect() ?? {};
  return canvas.stage?.toLocal({ x: x - left, y: y - top }) ?? { x, y };
}

export function clientCoordinatesFromCanvas(point: Point): Point {
  const { left = 0, top = 0 } = canvas.app?.view.getBoundingClientRect() ?? {};
  const { x, y } = canvas.stage?.toGlobal(point) ?? point;
  return { x: x + left, y: y + top };
}
