import type { Point } from "../../rules/combat/geometry.ts";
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

/** An arc that cuts across the one who is struck at. */
export function swing(from: Point, to: Point, unit: number, color = STEEL): Cue {
  const [angle, radius] = [bearing(from, to), 70 * unit];
  const pivot = toward(to, angle, -radius - 10 * unit);
  return shape("swing", (pen, progress) => {
    const head = -0.9 + 1.8 * Math.min(1, progress * 2);
    for (const [tail, width] of [
      [1.4, 3],
      [0.7, 7],
    ] as const) {
      const start = angle + Math.max(-0.9, head - tail);
      const { x, y } = toward(pivot, start, radius);
      pen.lineStyle(width * unit, color, 0.8 * fading(progress));
      pen.moveTo(x, y).arc(pivot.x, pivot.y, radius, start, angle + head + 0.01);
    }
  });
}

/** An area as rays from its origin. Each has a point at every step outward, or null where nothing may be drawn. */
export interface Rays {
  origin: Point;
  pixels: number;
  rays: { angle: number; steps: (Point | null)[] }[];
}

/** Puffs that swell as a front passes through them. */
export const flame = ({ origin, pixels, rays }: Rays, unit: number, color: number): Cue =>
  shape("cone", (pen, progress) => {
    pen.lineStyle(0);
    for (const { steps } of rays)
      for (const point of steps) {
        if (!point) continue;
        const gap = gapOf(origin, point);
        const age = progress * 2.2 - gap / pixels;
        if (age <= 0 || age >= 1.2) continue;
        pen.beginFill(age < 0.2 ? HOT : color, 0.3 * fading(age / 1.2));
        pen.drawCircle(point.x, point.y, 8 * unit + gap * (0.09 + 0.04 * age));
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
