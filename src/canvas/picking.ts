import { aim, prepare } from "../actions/attack/aim.ts";
import { centreOf, feetToPixels, sceneOf, type Token } from "../actions/space/measure.ts";
import type { CreatureActor, WeaponItem } from "../data/guards.ts";
import { t } from "../i18n.ts";
import { areaOf, whoIsCaught } from "../rules/combat/aim.ts";
import type { Point } from "../rules/combat/geometry.ts";
import { cancelChoice, repaintChoice, showChoice } from "./choice.ts";
import { lowerWeapon } from "./ranges.ts";
import type { Sheet, Sheets } from "./sketch.ts";
import { areaTile, badge, INK } from "./stamps.ts";
import { canSee, isOnView, isSeen, spacesAround, thickness, topOf } from "./view.ts";

interface Choosing {
  hint: string;
  start: Point;
  /** The choice that a point of the scene stands for. */
  snap: (pointer: Point) => Point;
  /** The choice that an arrow key leads to. */
  shift: (from: Point, arrow: Point) => Point;
  paint: (sheets: Sheets, choice: Point) => void;
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A sheet can cover most of the map. */
function fadeWindows(faded: boolean): void {
  for (const frame of document.querySelectorAll(".terminals.application")) frame.classList.toggle("faded", faded);
}

/** Takes over the map's clicks and the arrow keys until a choice is made. It listens first, so no token is moved. */
export function choose({ hint, start, snap, shift, paint }: Choosing): Promise<Point | null> {
  cancelChoice();
  lowerWeapon();
  const notice = ui.notifications.info(t(`Map.${hint}`), { permanent: true });
  fadeWindows(true);
  return new Promise((resolve) => {
    let choice = start;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const finish = (result: Point | null) => {
      listening.abort();
      ui.notifications.remove(notice);
      fadeWindows(false);
      showChoice(null);
      resolve(result);
    };
    const moveTo = (next: Point) => {
      if (next.x !== choice.x || next.y !== choice.y) repaintChoice();
      choice = next;
    };
    const onPointer = (event: MouseEvent) => {
      if (event.target !== canvas.app?.view) return;
      moveTo(snap(canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY })));
      if (event.type === "pointermove") return;
      swallow(event);
      if (event.button !== 0) finish(null);
      // The second half of a double click on Attack falls through the faded sheet.
      else if (event.type === "click" && event.detail < 2) finish(choice);
    };
    const onKey = (event: KeyboardEvent) => {
      const arrow = ARROWS[event.key];
      if (!arrow && event.key !== "Enter" && event.key !== "Escape") return;
      swallow(event);
      if (arrow) moveTo(shift(choice, arrow));
      else if (!event.repeat) finish(event.key === "Enter" ? choice : null);
    };
    for (const type of ["pointermove", "pointerdown", "click"] as const)
      window.addEventListener(type, onPointer, options);
    window.addEventListener("keydown", onKey, options);
    showChoice({ paint: (sheets) => paint(sheets, choice), cancel: () => finish(null) });
  });
}

function ring({ pen }: Sheet, on: Token, { x, y }: Point, spaces: number, color: string, width = 6): void {
  pen.lineStyle(thickness(on, width), color).drawCircle(x, y, thickness(on, 50 * spaces));
}

function paintArea({ floor, air }: Sheets, actor: CreatureActor, token: Token, item: WeaponItem, point: Point): void {
  if (!actor.items.has(item.id ?? "") || !token.object) return cancelChoice();
  const order = aim({ actor, token, weapon: item, point });
  const prepared = prepare(actor, order);
  const { weapon, profile } = prepared;
  const placed = areaOf(prepared.stage, prepared);
  ring(air, token, point, 0.4, INK.pale);
  // The shape of a blast in an unseen room would betray its walls.
  if (!placed || weapon.kind !== "firearm" || !canSee(placed.origin)) return;

  const blast = profile.delivery === "blast";
  const reach = feetToPixels(sceneOf(token), blast ? weapon.radius : weapon.range.max);
  for (const spot of spacesAround(token, placed.origin, reach + thickness(token, 50 * token.width))) {
    if (placed.area(spot) && canSee(spot)) floor.put(areaTile(), spot);
  }
  for (const { fighter } of whoIsCaught(prepared.stage, prepared).caught) {
    const victim = prepared.stage.tokenOf(fighter);
    if (!victim || !isSeen(victim)) continue;
    ring(air, token, centreOf(victim), victim.width * 1.2, INK.beyond);
    air.put(badge("!", INK.beyond), topOf(victim));
  }
}

/** Lets the user place a cone or a blast. Null if they cancel, or if the token is not on the map that they see. */
export async function pickPoint(actor: CreatureActor, token: Token, weapon: WeaponItem): Promise<Point | null> {
  if (!isOnView(token)) return null;
  const { grid } = sceneOf(token);
  const snap = (pointer: Point) => {
    const { x, y } = grid.getCenterPoint(pointer);
    return { x: Math.round(x), y: Math.round(y) };
  };
  const shift = (from: Point, { x, y }: Point) => snap({ x: from.x + x * grid.size, y: from.y + y * grid.size });
  const target = game.user.targets.first()?.document;
  return choose({
    hint: "pickPoint",
    start: target && isSeen(target) ? snap(centreOf(target)) : shift(centreOf(token), { x: 1, y: 0 }),
    snap,
    shift,
    paint: (sheets, point) => paintArea(sheets, actor, token, weapon, point),
  });
}

/** Lets the user choose among top-left positions for a token. The arrow keys go through them in turn. */
export async function pickStep(token: Token, steps: Point[]): Promise<Point | null> {
  const [start] = steps;
  if (!start || !isOnView(token)) return null;
  const gap = (step: Point, to: Point) => Math.hypot(centreOf(token, step).x - to.x, centreOf(token, step).y - to.y);
  return choose({
    hint: "pickStep",
    start,
    snap: (pointer) => steps.reduce((best, step) => (gap(step, pointer) < gap(best, pointer) ? step : best)),
    shift: (from, { x, y }) => steps.at((steps.indexOf(from) + x + y) % steps.length) ?? from,
    paint({ air }, choice) {
      for (const step of steps) {
        if (step === choice) ring(air, token, centreOf(token, step), 0.8, INK.in, 12);
        else ring(air, token, centreOf(token, step), 0.4, INK.pale);
      }
    },
  });
}
