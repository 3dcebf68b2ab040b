import { centreOf, sceneOf, type Token } from "../actions/space/measure.ts";
import { phantomOf } from "../data/phantoms.ts";
import { t } from "../i18n.ts";
import type { Point } from "../rules/combat/geometry.ts";
import { choose } from "./choice.ts";
import type { Sheet } from "./sketch.ts";
import { badge, INK } from "./stamps.ts";
import { isSeen, thickness, topOf } from "./view.ts";

const DASHES = 12;

function dashedRing({ pen }: Sheet, on: Token, { x, y }: Point, spaces: number): void {
  const [radius, step] = [thickness(on, 56 * spaces), (2 * Math.PI) / DASHES];
  pen.lineStyle(thickness(on, 4), INK.mind);
  for (let dash = 0; dash < DASHES; dash++) {
    const angle = dash * step;
    pen.moveTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle)).arc(x, y, radius, angle, angle + step / 2);
  }
}

/** For the GM alone. */
export function markPhantoms(air: Sheet): void {
  for (const token of game.user.isGM ? (canvas.scene?.tokens ?? []) : []) {
    if (!phantomOf(token) || !isSeen(token)) continue;
    dashedRing(air, token, centreOf(token), token.width);
    air.put(badge(t("Phantom.badge"), INK.mind), { ...topOf(token), y: topOf(token).y - thickness(token, 18) });
  }
}

/** Lets the GM choose the top-left corner of a phantom that is so many spaces wide. Null if they cancel. */
export function pickPhantomPlace(beholder: Token, spaces: number): Promise<Point | null> {
  const { grid } = sceneOf(beholder);
  const half = (spaces * grid.size) / 2;
  const cornerOf = (centre: Point) => {
    const corner = { x: centre.x - half, y: centre.y - half };
    const inside = { x: corner.x + grid.size / 2, y: corner.y + grid.size / 2 };
    const { x, y } = grid.isGridless ? corner : grid.getTopLeftPoint(inside);
    return { x: Math.round(x), y: Math.round(y) };
  };
  const own = centreOf(beholder);
  return choose({
    hint: "pickPhantom",
    start: cornerOf({ x: own.x + 3 * grid.size, y: own.y }),
    snap: cornerOf,
    shift: (from, { x, y }) => cornerOf({ x: from.x + half + x * grid.size, y: from.y + half + y * grid.size }),
    paint: ({ air }, { x, y }) => dashedRing(air, beholder, { x: x + half, y: y + half }, spaces),
  });
}
