import { CONFIG } from "../config.ts";
import type { LightData, Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { game } from "../game.ts";
import { barriersFor, crossing, gap, type Segment } from "./barriers.ts";
import type { Point } from "./grid.ts";

/** Something that sees or shines. Distances are in pixels, and angles in radians from east. */
export interface Source extends Point {
  facing: number;
  spread: number;
  /** A token's cone always takes in the token itself (core issues 7219 and 9632). */
  body: number;
  barriers: Segment[];
}

export interface Lamp extends Source {
  bright: number;
  radius: number;
  color: string | null;
  alpha: number;
  negative: boolean;
  /** What it lights is seen by everyone. */
  vision: boolean;
}

export interface Eye extends Source {
  /** How far it sees in the dark, and how far it sees what is lit (core issues 14121 and 8470). */
  inDark: number;
  inLight: number;
  nightVision: boolean;
}

export function reaches(source: Source, point: Point, radius: number): boolean {
  const distance = gap(source, point);
  if (distance > radius) return false;
  const offAxis = Math.acos(Math.cos(Math.atan2(point.y - source.y, point.x - source.x) - source.facing));
  const isInCone = distance <= source.body || offAxis <= source.spread / 2;
  return isInCone && !source.barriers.some((barrier) => crossing(source, point, barrier));
}

/** A rotation of 0 faces south. */
const cone = (rotation: number, angle: number) => ({
  facing: ((rotation + 90) * Math.PI) / 180,
  spread: ((angle || 360) * Math.PI) / 180,
});

function placeOf(token: TokenDocument) {
  const [{ x, y }, { width, height }] = [token.getCenterPoint(), token.getSize()];
  return { x, y, body: Math.max(width, height) / 2, rotation: token.rotation };
}

/** A token's light and sight are measured from its edge (core issue 9458). */
const pixelsOf = (scene: Scene, units: number, body: number): number =>
  units > 0 ? Math.min(units * scene.dimensions.distancePixels + body, scene.width + scene.height) : 0;

const barriersOn = (scene: Scene, origin: Point, sense: "sight" | "light") =>
  barriersFor(scene.walls.contents, origin, sense, scene.dimensions.distancePixels);

export function lampsOn(scene: Scene): Lamp[] {
  const shines = (hidden: boolean, { bright, dim }: LightData) => !hidden && Math.max(bright, dim) > 0;
  const fixed = scene.lights
    .filter(({ hidden, config }) => shines(hidden, config))
    .map(({ x, y, rotation, walls, vision, config }) => ({ x, y, body: 0, rotation, walls, vision, light: config }));
  const carried = scene.tokens
    .filter(({ hidden, light }) => shines(hidden, light))
    .map((token) => ({ ...placeOf(token), walls: true, vision: false, light: token.light }));
  return [...fixed, ...carried].map(({ rotation, walls, light, ...place }) => ({
    ...place,
    ...cone(rotation, light.angle),
    barriers: walls ? barriersOn(scene, place, "light") : [],
    bright: pixelsOf(scene, light.bright, place.body),
    radius: pixelsOf(scene, Math.max(light.bright, light.dim), place.body),
    color: light.color?.css ?? null,
    alpha: light.alpha,
    negative: light.negative,
  }));
}

/** Those that are selected or, for a player with none selected, all that they may observe (core issue 11016). */
export function seersOn({ tokens, tokenVision }: Scene): TokenDocument[] {
  const sighted = tokens.filter(({ sight }) => tokenVision && sight.enabled);
  const selected = sighted.filter(({ object }) => object?.controlled);
  if (selected.length > 0 || game.user.isGM) return selected;
  return sighted.filter((token) => !token.hidden && token.testUserPermission(game.user, "OBSERVER"));
}

function lightRangeOf({ detectionModes: modes }: TokenDocument): number {
  const mode = Array.isArray(modes) ? modes.find(({ id }) => id === "lightPerception") : modes.lightPerception;
  return mode?.enabled === false ? 0 : (mode?.range ?? Infinity);
}

export function eyeOf(scene: Scene, token: TokenDocument): Eye {
  const { rotation, ...place } = placeOf(token);
  const isBlind = token.hasStatusEffect(CONFIG.specialStatusEffects.BLIND);
  return {
    ...place,
    ...cone(rotation, token.sight.angle),
    barriers: barriersOn(scene, place, "sight"),
    inDark: isBlind ? 0 : pixelsOf(scene, token.sight.range ?? Infinity, place.body),
    inLight: isBlind ? 0 : pixelsOf(scene, lightRangeOf(token), place.body),
    nightVision: token.sight.visionMode === "lightAmplification",
  };
}
