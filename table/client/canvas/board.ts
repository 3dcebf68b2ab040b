import type { Container } from "pixi.js";
import type { Data } from "../../common/objects.ts";
import { Semaphore } from "../../data/utils.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { Scene } from "../documents/scene.ts";
import { drawnTokens, type TokenDocument } from "../documents/token.ts";
import { region } from "../dom.ts";
import { world } from "../game.ts";
import { Hooks, onAnyChange } from "../hooks.ts";
import { PIXI } from "../libraries.ts";
import { settings } from "../settings.ts";
import { listenToPointer } from "./interaction.ts";
import { GridLayer, TokenLayer } from "./layers.ts";
import { drawNotes, showNotes } from "./notes.ts";
import { paintOnDemand, requestPaint } from "./painter.ts";
import { drawFloor, drawWalls, showDoors } from "./scenery.ts";
import { Shade } from "./shade.ts";
import { survey } from "./sight.ts";
import { canvas } from "./state.ts";
import type { Token } from "./token.ts";
import { fitScene, pan } from "./view.ts";

const drawings = new Semaphore();
let scenery: { walls: Container; shade: Shade; doors: Container; notes: Container } | undefined;

/** Made for the first scene that is viewed: a WebGL context is slow to get without a GPU. */
function createApp(): Container {
  // Without a GPU, every pixel pays for each texture that the shader could have read.
  PIXI.BatchRenderer.defaultMaxTextures = 1;
  const app = new PIXI.Application<HTMLCanvasElement>({
    autoStart: false,
    backgroundAlpha: 0,
    resolution: devicePixelRatio,
    autoDensity: true,
  });
  Object.assign(canvas, { app, stage: app.stage, initialized: true });
  app.renderer.plugins.accessibility.destroy();
  region("board").replaceChildren(app.view);
  const resize = () => {
    app.renderer.resize(region("board").clientWidth, region("board").clientHeight);
    pan({});
  };
  new ResizeObserver(resize).observe(region("board"));
  resize();
  paintOnDemand(app);
  listenToPointer(app);
  return app.stage;
}

function tearDown(): void {
  if (!canvas.ready) return;
  Hooks.callAll("canvasTearDown", Reflect.get(globalThis, "canvas"));
  canvas.ready = false;
  for (const document of drawnTokens.keys()) canvas.tokens?.erase(document);
  for (const layer of canvas.stage?.removeChildren() ?? []) layer.destroy({ children: true });
}

function draw(scene: Scene | null): void {
  const isSame = scene === canvas.scene;
  tearDown();
  world.scenes.viewedId = scene?.id ?? null;
  Object.assign(canvas, { scene, grid: scene?.grid ?? null, dimensions: scene?.dimensions ?? null });
  requestPaint();
  if (!scene) return;
  const stage = canvas.stage ?? createApp();
  Hooks.callAll("canvasInit", Reflect.get(globalThis, "canvas"));
  stage.addChild(...drawFloor(scene));
  scenery = {
    walls: new PIXI.Container(),
    shade: new Shade(scene),
    doors: new PIXI.Container(),
    notes: new PIXI.Container(),
  };
  stage.addChild(scenery.walls, scenery.shade, scenery.notes);
  drawWalls(scenery, scene);
  drawNotes(scenery.notes, scene);
  canvas.interface = stage.addChild(
    Object.assign(new PIXI.Container(), { grid: new GridLayer(), sortableChildren: true }),
  );
  canvas.tokens = Object.assign(new TokenLayer(), { zIndex: 200, sortableChildren: true });
  canvas.controls = Object.assign(new PIXI.Container(), { debug: new PIXI.Graphics(), zIndex: 1000 });
  canvas.interface.addChild(canvas.interface.grid, canvas.tokens, canvas.controls);
  // Above the tokens, so that whoever stands at a door can reach its handle.
  canvas.controls.addChild(scenery.doors, canvas.controls.debug);
  for (const token of scene.tokens) canvas.tokens.draw(token);
  if (!isSame) fitScene(scene);
  canvas.ready = true;
  survey(scene);
  Hooks.callAll("canvasReady", Reflect.get(globalThis, "canvas"));
  refreshSight();
}

function refreshSight(): void {
  if (!canvas.ready || !canvas.scene || !scenery) return;
  scenery.shade.show(survey(canvas.scene));
  showDoors(scenery.doors);
  showNotes(scenery.notes);
  for (const token of drawnTokens.values()) token.visible = token.isVisible;
  Hooks.callAll("sightRefresh", Reflect.get(canvas, "visibility"));
  requestPaint();
}

export function view(scene: Scene | null, { again = false } = {}): Promise<void> {
  return drawings.add(() => {
    if (!settings.get("core", "noCanvas") && (again || scene !== canvas.scene)) draw(scene);
  });
}

function refreshTokensOf(changed: ClientDocument): void {
  const owners = [changed, changed.parent, changed.parent?.parent].filter(Boolean);
  for (const [document, token] of drawnTokens) {
    if (owners.includes(document.actor) || owners.includes(document.baseActor)) token.refresh({ refreshBars: true });
  }
}

/** Keeps the picture in step with the documents. Added before the system loads, so that its hooks run later. */
export function watchDocuments(): void {
  const onScene =
    <T extends ClientDocument>(change: (document: T, changes: Data) => void) =>
    (document: T, changes: Data) => {
      if (!canvas.ready || document.parent !== canvas.scene) return;
      change(document, changes);
      refreshSight();
    };
  Hooks.on("table.view", (scene: Scene, waiting: Promise<void>[]) => waiting.push(view(scene)));
  Hooks.on(
    "createToken",
    onScene((token: TokenDocument) => canvas.tokens?.draw(token)),
  );
  Hooks.on(
    "deleteToken",
    onScene((token: TokenDocument) => canvas.tokens?.erase(token)),
  );
  Hooks.on(
    "table.tokenArrived",
    onScene((token: TokenDocument, changes) =>
      token.object?.renderFlags.set({
        redraw: "texture" in changes,
        refreshPosition: "x" in changes || "y" in changes,
      }),
    ),
  );
  onAnyChange(
    ["Wall"],
    onScene(() => scenery && canvas.scene && drawWalls(scenery, canvas.scene)),
  );
  onAnyChange(
    ["AmbientLight"],
    onScene(() => {}),
  );
  onAnyChange(["Note", "JournalEntry", "JournalEntryPage"], () => {
    if (canvas.ready && canvas.scene && scenery) drawNotes(scenery.notes, canvas.scene);
  });
  onAnyChange(["ActiveEffect"], refreshSight);
  Hooks.on("controlToken", (token: Token) => token.document.sight.enabled && refreshSight());
  onAnyChange(["Actor", "Item", "ActiveEffect"], refreshTokensOf);
  Hooks.on("updateActor", (_: unknown, changes: Data) => "ownership" in changes && refreshSight());
  Hooks.on("deleteScene", (scene: Scene) => scene.isView && view(world.scenes.active ?? null));
  Hooks.on("updateScene", (scene: Scene, changes: Data) => {
    if (!scene.isView) return;
    Object.assign(canvas, { grid: scene.grid, dimensions: scene.dimensions });
    if (["grid", "width", "height", "padding", "background"].some((key) => key in changes))
      void view(scene, { again: true });
    else refreshSight();
  });
}
