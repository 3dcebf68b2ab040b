import type { Application, Container } from "pixi.js";
import type { Scene } from "../documents/scene.ts";
import type { BaseGrid, Point } from "./grid.ts";
import type { GridLayer, TokenLayer } from "./layers.ts";

export interface CanvasState {
  ready: boolean;
  initialized: boolean;
  scene: Scene | null;
  grid: BaseGrid | null;
  dimensions: Scene["dimensions"] | null;
  mousePosition: Point;
  // With the canvas turned off, none of these exist (core issue 14567).
  app: Application<HTMLCanvasElement> | undefined;
  stage: Container | undefined;
  tokens: TokenLayer | undefined;
  interface: (Container & { grid: GridLayer }) | undefined;
  controls: (Container & { debug: Container }) | undefined;
}

export const canvas: CanvasState = {
  ready: false,
  initialized: false,
  scene: null,
  grid: null,
  dimensions: null,
  mousePosition: { x: 0, y: 0 },
  app: undefined,
  stage: undefined,
  tokens: undefined,
  interface: undefined,
  controls: undefined,
};
