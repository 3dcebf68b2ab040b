import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { game } from "../game.ts";
import { barriersFor, crossing, type Sense } from "./barriers.ts";
import type { Point } from "./grid.ts";
import { eyeOf, lampsOn, reaches, seersOn, type Eye, type Lamp } from "./sources.ts";
import { canvas } from "./state.ts";

/** Tests the walls of the viewed scene. */
export function testCollision(from: Point, to: Point, { type, mode = "all" }: { type?: Sense; mode?: string } = {}) {
  if (!canvas.ready || !canvas.scene) throw new Error("Walls can only be tested while the canvas is ready.");
  if (!type) throw new Error("A collision test needs the type of wall restriction.");
  const hits = barriersFor(canvas.scene.walls.contents, from, type, canvas.scene.dimensions.distancePixels)
    .flatMap((barrier) => crossing(from, to, barrier) ?? [])
    .sort((a, b) => a.t - b.t);
  if (mode === "any") return hits.length > 0;
  return mode === "closest" ? (hits[0] ?? null) : hits;
}

/** How the viewed scene is lit, and what this user sees it through. */
export interface Sight {
  darkness: number;
  daylight: boolean;
  lamps: Lamp[];
  /** Null where nothing limits the view. */
  eyes: Eye[] | null;
}

let sight: Sight = { darkness: 0, daylight: true, lamps: [], eyes: null };
let seers: TokenDocument[] = [];

/** Only Global Illumination lights a whole scene. A darkness level of 0 does not. */
export function hasDaylight({ environment: { darknessLevel, globalLight } }: Scene): boolean {
  return globalLight.enabled && darknessLevel >= globalLight.darkness.min && darknessLevel <= globalLight.darkness.max;
}

/** Works it out afresh. A system may test a thousand points before anything changes. */
export function survey(scene: Scene): Sight {
  seers = seersOn(scene);
  const seesAll = !scene.tokenVision || (game.user.isGM && seers.length === 0);
  const eyes = seesAll ? null : seers.map((token) => eyeOf(scene, token));
  sight = { darkness: scene.environment.darknessLevel, daylight: hasDaylight(scene), lamps: lampsOn(scene), eyes };
  return sight;
}

export const isSeenThrough = (token: TokenDocument): boolean => seers.includes(token);

function isSeen(point: Point, eyes: Eye[]): boolean {
  const over = sight.lamps.filter((lamp) => reaches(lamp, point, lamp.radius));
  if (over.some(({ negative }) => negative)) return false;
  const isLit = sight.daylight || over.length > 0;
  const sees = (eye: Eye) => reaches(eye, point, Math.max(eye.inDark, isLit ? eye.inLight : 0));
  return eyes.some(sees) || (eyes.length > 0 && over.some(({ vision }) => vision));
}

export const visibility = {
  get tokenVision(): boolean {
    return canvas.scene?.tokenVision ?? false;
  },
  /** With a tolerance, the eight points that far around it count too (API, CanvasVisibility#testVisibility). */
  testVisibility({ x, y }: Point, { tolerance = 2 } = {}): boolean {
    const { eyes } = sight;
    const offsets = tolerance > 0 ? [0, -tolerance, tolerance] : [0];
    return !eyes || offsets.some((dx) => offsets.some((dy) => isSeen({ x: x + dx, y: y + dy }, eyes)));
  },
};
