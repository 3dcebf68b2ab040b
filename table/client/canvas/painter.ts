import type { Application, DisplayObject } from "pixi.js";
import { PIXI } from "../libraries.ts";
import { Shade } from "./shade.ts";
import { canvas } from "./state.ts";

const IDLE_CHECK_MS = 250;
let [isScheduled, lastPainted] = [false, ""];

/** Changes whenever the picture would. A system draws on the stage without telling anyone. */
function fingerprint(object: DisplayObject): string {
  if (!object.visible || !object.renderable) return "-";
  const own = [
    object.x,
    object.y,
    object.pivot.x,
    object.pivot.y,
    object.scale.x,
    object.rotation,
    object.alpha,
  ].join();
  let look = "";
  if (object instanceof PIXI.Graphics)
    look = `${object.geometry.id}.${Reflect.get(object.geometry, "dirty")}.${JSON.stringify(object.tint)}`;
  else if (object instanceof Shade) look = `${object.revision}`;
  else if (object instanceof PIXI.Text) look = object.text;
  else if (object instanceof PIXI.Sprite) look = `${object.texture.baseTexture.uid}.${object.texture.valid}`;
  return `${own}:${look}[${object instanceof PIXI.Container ? object.children.map(fingerprint).join() : ""}]`;
}

function paint(): void {
  isScheduled = false;
  if (!canvas.app) return;
  if (canvas.app.ticker.count > 0) {
    canvas.app.ticker.update();
    requestPaint();
  }
  const describe = ({ stage, screen }: NonNullable<typeof canvas.app>) =>
    `${screen.width}x${screen.height}${fingerprint(stage)}`;
  if (describe(canvas.app) === lastPainted) return;
  canvas.app.render();
  lastPainted = describe(canvas.app);
}

export function requestPaint(): void {
  if (!isScheduled) requestAnimationFrame(paint);
  isScheduled = true;
}

/** The ticker runs only while something listens to it, and the stage is painted only when it has changed. */
export function paintOnDemand(app: Application): void {
  // Without a GPU, a painting on every tick would take a whole core.
  const ticker = new PIXI.Ticker();
  app.ticker = ticker;
  ticker.remove(Reflect.get(app, "render"), app);
  const add = ticker.add.bind(ticker);
  ticker.add = (...listener) => (requestPaint(), add(...listener));
  Object.assign(PIXI.Ticker.system, { autoStart: false }).stop();
  for (const type of ["pointermove", "pointerup", "wheel", "keydown"])
    window.addEventListener(type, requestPaint, true);
  setInterval(requestPaint, IDLE_CHECK_MS);
}

export function picture(path: string, width: number, height: number) {
  const sprite = Object.assign(PIXI.Sprite.from(path), { width, height });
  if (!sprite.texture.valid) sprite.texture.baseTexture.once("loaded", requestPaint);
  return sprite;
}

export function label(text: string, size: number) {
  const style = { fontFamily: "system-ui, sans-serif", fontSize: size, fontWeight: "600" as const, fill: 0xffffff };
  return new PIXI.Text(text, { ...style, stroke: 0x000000, strokeThickness: size / 5, lineJoin: "round" });
}
