import type { CreatureActor } from "../../data/guards.ts";
import type { Spot } from "../../rules/combat/ground.ts";
import { centreOf, facingOf, feetToPixels, sceneOf, unitFeet, type Token } from "./measure.ts";
import { blocked } from "./walls.ts";

/** From this darkness level on, a scene counts as dark. */
const DARK = 0.5;

function isLit(on: Token, spot: Spot): boolean {
  const scene = sceneOf(on);
  const shines = ({ dim, bright, negative }: { dim: number; bright: number; negative: boolean }) =>
    !negative && Math.max(dim, bright) > 0;
  const lamps = [
    ...scene.lights
      .filter(({ hidden, config }) => !hidden && shines(config))
      .map(({ x, y, rotation, config }) => ({ at: { x, y }, rotation, light: config })),
    ...scene.tokens
      .filter(({ hidden, light }) => !hidden && shines(light))
      .map((token) => ({ at: centreOf(token), rotation: token._source.rotation, light: token.light })),
  ];
  return lamps.some(({ at, rotation, light }) => {
    const [dx, dy] = [spot.x - at.x, spot.y - at.y];
    const reach = feetToPixels(scene, Math.max(light.dim, light.bright) * unitFeet(scene));
    const offBeam = Math.acos(Math.cos(Math.atan2(dy, dx) - facingOf(rotation)));
    const inBeam = (dx === 0 && dy === 0) || offBeam <= ((light.angle || 360) * Math.PI) / 360;
    return Math.hypot(dx, dy) <= reach && inBeam && !blocked(on, at, spot, "sight");
  });
}

export function suggestDarkness(
  actor: CreatureActor,
  shooter: Token,
  target: readonly Spot[],
  distance: number,
): boolean {
  const { darknessLevel, globalLight } = sceneOf(shooter).environment;
  if (darknessLevel < DARK || (globalLight.enabled && darknessLevel <= globalLight.darkness.max)) return false;
  const { nightVision, light } = actor.system;
  return !nightVision && !(light > 0 && distance <= light) && !target.some((spot) => isLit(shooter, spot));
}
