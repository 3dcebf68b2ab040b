import { t } from "../i18n.ts";
import type { Point } from "../rules/combat/geometry.ts";
import { lowerWeapon } from "./ranges.ts";
import { sketch, type Sheets } from "./sketch.ts";

interface Choice {
  paint: (sheets: Sheets) => void;
  cancel: () => void;
}

/** What the user is now choosing on the map. */
let active: Choice | null = null;

export const repaintChoice = sketch("choice", (sheets) => active?.paint(sheets));
export const cancelChoice = (): void => active?.cancel();

function showChoice(choice: Choice | null): void {
  active = choice;
  repaintChoice();
}

export interface Choosing {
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

type Moves = Pick<Choosing, "snap" | "shift">;

/** A choice of any space of a grid, by its centre. */
export function anySpace(grid: Scene.Implementation["grid"]): Moves {
  const snap = (pointer: Point) => {
    const { x, y } = grid.getCenterPoint(pointer);
    return { x: Math.round(x), y: Math.round(y) };
  };
  return { snap, shift: (from, { x, y }) => snap({ x: from.x + x * grid.size, y: from.y + y * grid.size }) };
}

/** A choice of one of some points, which the arrow keys go through in turn. `shownAt` is where each is drawn. */
export function oneOf(points: Point[], shownAt = (point: Point) => point): Moves {
  const gap = (point: Point, to: Point) => Math.hypot(shownAt(point).x - to.x, shownAt(point).y - to.y);
  return {
    snap: (pointer) => points.reduce((best, point) => (gap(point, pointer) < gap(best, pointer) ? point : best)),
    shift: (from, { x, y }) => points.at((points.indexOf(from) + x + y) % points.length) ?? from,
  };
}
