import type { Point } from "../../rules/combat/geometry.ts";
import { INK } from "../stamps.ts";
import type { Cue } from "./player.ts";

// Each shape rises and fades once, and never flickers. `unit` is a hundredth of a space, in pixels.

export const FIRE = 0xf0a040;
const [HOT, STEEL] = [0xfff1c9, 0xdfe9e3];
const SHAPE_MS = 420;

export const toward = ({ x, y }: Point, angle: number, pixels: number): Point => ({
  x: x + Math.cos(angle) * pixels,
  y: y + Math.sin(angle) * pixels,
});
export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
export const gapOf = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

const shape = (name: string, draw: Cue["draw"]): Cue => ({ name, from: 0, until: SHAPE_MS, draw });
const fading = (progress: number): number => 1 - progress ** 2;

function line(pen: PIXI.Graphics, from: Point, to: Point): void {
  pen.moveTo(from.x, from.y).lineTo(to.x, to.y);
}

/** A glow at a muzzle, or where something lands. */
export const flash = (name: string, { x, y }: Point, unit: number, color = FIRE): Cue =>
  shape(name, (pen, progress) => {
    const radius = (12 + 10 * progress) * unit;
    pen
      .lineStyle(0)
      .beginFill(color, 0.4 * fading(progress))
      .drawCircle(x, y, radius);
    pen
      .beginFill(HOT, 0.9 * (1 - progress))
      .drawCircle(x, y, 7 * unit)
      .endFill();
  });

/** One streak for a shot, and several in a row for a stream. */
export function tracer(from: Point, to: Point, unit: number, streaks = 1, color = HOT): Cue {
  const [angle, length] = [bearing(from, to), gapOf(from, to)];
  const at = (share: number) => toward(from, angle, length * Math.max(0, Math.min(1, share)));
  return shape("tracer", (pen, progress) => {
    line(pen.lineStyle(2 * unit, color, 0.35 * fading(progress)), from, at(progress * 2.5));
    pen.lineStyle(4 * unit, color, 0.9);
    for (let streak = 0; streak < streaks; streak++) {
      const head = progress * 2.5 - streak * 0.4;
      if (head > 0 && head < 1.25) line(pen, at(head - 0.25), at(head));
    }
  });
}

/** A crescent that cuts across the one who is struck at. Its dark edge shows it on a pale token. */
export function swing(from: Point, to: Point, unit: number, color = STEEL): Cue {
  const [angle, radius] = [bearing(from, to), 85 * unit];
  const pivot = toward(to, angle, -radius);
  const shares = Array.from({ length: 13 }, (_, point) => point / 12);
  return shape("swing", (pen, progress) => {
    const [tail, head] = [-0.9 + 1.2 * progress ** 2, -0.9 + 1.8 * Math.min(1, 0.1 + progress * 2.5)];
    const edge = (side: number) =>
      shares.map((share) =>
        toward(pivot, angle + tail + (head - tail) * share, radius + side * 7 * unit * Math.sin(Math.PI * share ** 2)),
      );
    pen.lineStyle(2.5 * unit, INK.dark, fading(progress));
    pen.beginFill(color, fading(progress));
    pen.drawPolygon([...edge(1), ...edge(-1).reverse().slice(1, -1)]).endFill();
  });
}

/** An area as rays from its origin. Each says, for every step outward, whether anything may be drawn there. */
export interface Rays {
  origin: Point;
  pixels: number;
  rays: { angle: number; steps: boolean[] }[];
}

/** The first unbroken stretch of a ray, as shares of its length. */
function stretchOf(steps: boolean[]): [from: number, to: number] {
  const first = steps.indexOf(true);
  const end = steps.indexOf(false, first);
  return first < 0 ? [0, 0] : [first / steps.length, end < 0 ? 1 : end / steps.length];
}

/** A tongue along each ray, with a hotter one inside it. They leap out, and then leave the nozzle. */
export const flame = ({ origin, pixels, rays }: Rays, color: number): Cue =>
  shape("cone", (pen, progress) => {
    const [tail, head] = [Math.max(0, progress - 0.5), 1 - (1 - Math.min(1, progress * 2)) ** 2];
    pen.lineStyle(0);
    for (const [fill, size] of [
      [color, 1],
      [HOT, 0.6],
    ] as const) {
      pen.beginFill(fill, 0.4 * fading(progress));
      rays.forEach(({ angle, steps }, index) => {
        const [near, far] = stretchOf(steps);
        const [from, to] = [Math.max(near, tail), Math.min(far, head * size * (index % 2 ? 1 : 0.84))];
        if (to <= from) return;
        const at = (share: number, turn = 0) => toward(origin, angle + turn, pixels * (from + (to - from) * share));
        const [root, left, tip, right] = [at(0), at(0.8, -0.22), at(1), at(0.8, 0.22)];
        pen.moveTo(root.x, root.y).quadraticCurveTo(left.x, left.y, tip.x, tip.y);
        pen.quadraticCurveTo(right.x, right.y, root.x, root.y).closePath();
      });
    }
    pen.endFill();
  });

/** A ring that spreads to the edge of its area, and breaks where a wall or the dark begins. */
export const ring = ({ origin, pixels, rays }: Rays, unit: number, color: number): Cue =>
  shape("ring", (pen, progress) => {
    const [spread, half] = [1 - (1 - progress) ** 3, Math.PI / rays.length];
    const radius = pixels * spread;
    for (const [width, alpha] of [
      [Math.min(radius, 30 * unit), 0.25],
      [5 * unit, 0.9],
    ] as const) {
      pen.lineStyle(width, color, alpha * fading(progress));
      const middle = radius - width / 2;
      for (const { angle, steps } of rays)
        if (steps[Math.min(steps.length - 1, Math.floor(spread * steps.length))])
          line(pen, toward(origin, angle - half, middle), toward(origin, angle + half, middle));
    }
  });
