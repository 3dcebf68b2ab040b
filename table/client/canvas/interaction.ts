import type { Application, Container, FederatedPointerEvent } from "pixi.js";
import { asText } from "../../common/objects.ts";
import { configOf } from "../../data/host.ts";
import { getDragEventData } from "../apps/drag-drop.ts";
import { Actor } from "../documents/actor.ts";
import { JournalEntry, JournalEntryPage } from "../documents/library.ts";
import { NoteDocument } from "../documents/scene.ts";
import { TokenDocument } from "../documents/token.ts";
import { fromUuid } from "../documents/uuid.ts";
import { trackPointer } from "../dom.ts";
import { game, world } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { notifications } from "../shell/notifications.ts";
import type { Point } from "./grid.ts";
import { drawRuler, type TokenRuler } from "./ruler.ts";
import { canvas } from "./state.ts";
import { Token } from "./token.ts";
import { canvasCoordinatesFromClient, pan } from "./view.ts";

const DRAG_THRESHOLD = 5;

/** The top-left corner that puts a token of this size on the grid, nearest to a centre. */
function snap(center: Point, { width, height }: { width: number; height: number }): Point {
  const corner = { x: center.x - width / 2, y: center.y - height / 2 };
  if (!canvas.grid || canvas.grid.isGridless) return corner;
  return canvas.grid.getTopLeftPoint({ x: corner.x + canvas.grid.sizeX / 2, y: corner.y + canvas.grid.sizeY / 2 });
}

function dragToken(token: Token, press: FederatedPointerEvent): void {
  const ruler: TokenRuler = Reflect.construct(Reflect.get(configOf("Token"), "rulerClass"), [token]);
  const centerOf = ({ x, y }: Point) => ({ x: x + token.w / 2, y: y + token.h / 2 });
  let path: Container | undefined;
  const follow = (dx: number, dy: number) => {
    if (token.destroyed || !canvas.grid || (!path && Math.hypot(dx, dy) < DRAG_THRESHOLD)) return;
    const scale = canvas.stage?.scale.x ?? 1;
    const corner = snap({ x: token.center.x + dx / scale, y: token.center.y + dy / scale }, token.document.getSize());
    token.position.copyFrom(corner);
    path?.destroy({ children: true });
    path = canvas.interface?.grid.addChild(drawRuler(ruler, canvas.grid, centerOf(corner)));
  };
  trackPointer({ clientX: press.clientX, clientY: press.clientY }, follow, async () => {
    if (!path?.destroyed) path?.destroy({ children: true });
    if (!path || token.destroyed) return;
    const { x, y } = token;
    try {
      if (!game.user.isGM && token.checkCollision(centerOf({ x, y }))) notifications.warn("A wall is in the way.");
      else await token.document.move({ x, y }, { method: "dragging", autoRotate: true });
    } finally {
      token.refresh();
    }
  });
}

function dragView(stage: Container, press: FederatedPointerEvent): void {
  const [{ x, y }, isBareClick] = [stage.pivot, press.button === 0 && press.target === stage];
  let hasMoved = false;
  const follow = (dx: number, dy: number) => {
    hasMoved ||= Math.hypot(dx, dy) >= DRAG_THRESHOLD;
    if (hasMoved) pan({ x: x - dx / stage.scale.x, y: y - dy / stage.scale.y });
  };
  const release = () => isBareClick && !hasMoved && game.user.isGM && canvas.tokens?.releaseAll();
  trackPointer({ clientX: press.clientX, clientY: press.clientY }, follow, release);
}

function onPress(stage: Container, event: FederatedPointerEvent): void {
  const { target: token, button, shiftKey } = event;
  if (!(token instanceof Token)) return dragView(stage, event);
  if (button === 2) token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
  else if (token.isOwner && token.control({ releaseOthers: !shiftKey })) dragToken(token, event);
}

async function pin(dropped: JournalEntry | JournalEntryPage, { x, y }: Point): Promise<void> {
  if (!game.user.isGM || dropped.pack) return void notifications.warn("A GM can pin the world's own journals.");
  const [entryId, pageId] = dropped.parent ? [dropped.parent.id, dropped.id] : [dropped.id, null];
  await NoteDocument.create({ entryId, pageId, x: Math.round(x), y: Math.round(y) }, { parent: canvas.scene });
}

async function onDrop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const point = canvasCoordinatesFromClient(event);
  const data = { ...getDragEventData(event), x: point.x, y: point.y };
  if (!Hooks.call("dropCanvasData", Reflect.get(globalThis, "canvas"), data, event)) return;
  const dropped = await fromUuid(asText(Reflect.get(data, "uuid")));
  if (dropped instanceof JournalEntry || dropped instanceof JournalEntryPage) return pin(dropped, point);
  if (!(dropped instanceof Actor)) return;
  if (!game.user.isGM) return void notifications.warn("Only a GM can place tokens.");
  const actor = dropped.pack
    ? await Actor.create(world.actors.fromCompendium(dropped, { clearFolder: true }))
    : dropped;
  const token = actor instanceof Actor && (await actor.getTokenDocument({}, { parent: canvas.scene }));
  if (!(token instanceof TokenDocument)) return;
  await TokenDocument.create({ ...token.toObject(), ...snap(point, token.getSize()) }, { parent: canvas.scene });
}

function zoom(stage: Container, event: WheelEvent): void {
  event.preventDefault();
  const before = canvasCoordinatesFromClient(event);
  pan({ scale: stage.scale.x * 1.0015 ** -event.deltaY });
  const after = canvasCoordinatesFromClient(event);
  pan({ x: stage.pivot.x + before.x - after.x, y: stage.pivot.y + before.y - after.y });
}

export function listenToPointer({ stage, view }: Application<HTMLCanvasElement>): void {
  Object.assign(stage, { eventMode: "static", hitArea: { contains: () => true } });
  stage.on("pointerdown", (event) => onPress(stage, event));
  stage.on("pointermove", (event) => {
    canvas.mousePosition = event.getLocalPosition(stage);
    // PIXI also reports the pointer while it is over a window.
    const isOnBoard = event.nativeEvent.target === view;
    if (canvas.ready) canvas.tokens?.setHover(isOnBoard && event.target instanceof Token ? event.target : null);
  });
  view.addEventListener("dblclick", () => {
    const actor = canvas.tokens?.hover?.actor;
    if (actor?.visible) void actor.sheet?.render({ force: true });
  });
  view.addEventListener(
    "pointerdown",
    () => document.activeElement instanceof HTMLElement && document.activeElement.blur(),
  );
  view.addEventListener("wheel", (event) => zoom(stage, event), { passive: false });
  for (const type of ["contextmenu", "dragover"]) view.addEventListener(type, (event) => event.preventDefault());
  view.addEventListener("drop", (event) => void onDrop(event));
}
