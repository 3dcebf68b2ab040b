import { suggestDarkness } from "../../actions/space/darkness.ts";
import {
  centreOf,
  feetBetween,
  feetToPixels,
  footprint,
  sceneOf,
  tokenDistance,
  type Token,
} from "../../actions/space/measure.ts";
import { wallsAround } from "../../actions/space/walls.ts";
import { rehearse } from "../../actions/stage.ts";
import { unhurtSpeed } from "../../data/fighter.ts";
import { SQUARE_FEET } from "../../rules/basics.ts";
import type { Point } from "../../rules/combat/geometry.ts";
import type { Cover } from "../../rules/combat/weapon.ts";
import type { Entrant, Terrain } from "../../rules/forecast/setup.ts";
import type { Candidate } from "./roster.ts";

/** Enough squares for a rule that alternates to show its average. */
const DIAGONAL_SAMPLE = 20;

/** Whatever a scene's own grid, the forecast lays 5 ft squares over it. */
function inSquares(scene: Scene.Implementation, { x, y }: Point): Point {
  const { sceneX, sceneY } = scene.dimensions;
  const size = feetToPixels(scene, SQUARE_FEET);
  return { x: (x - sceneX) / size - 0.5, y: (y - sceneY) / size - 0.5 };
}

function diagonalOf(token: Token): number {
  const scene = sceneOf(token);
  const from = centreOf(token);
  const pixels = feetToPixels(scene, DIAGONAL_SAMPLE * SQUARE_FEET);
  const feet = feetBetween(scene, [from], [{ ...from, x: from.x + pixels, y: from.y + pixels }]);
  return Math.min(2, Math.max(1, feet / (DIAGONAL_SAMPLE * SQUARE_FEET)));
}

/** The map on a token's scene and level. Doors are left out, since a fight will open them. */
export function groundAround(token: Token): Terrain {
  const scene = sceneOf(token);
  const size = feetToPixels(scene, SQUARE_FEET);
  const walls = wallsAround(token, ({ door }) => door !== CONST.WALL_DOOR_TYPES.DOOR).map((wall) => ({
    ...wall,
    from: inSquares(scene, wall.from),
    to: inSquares(scene, wall.to),
    threshold: (wall.threshold ?? 0) / size,
  }));
  const { sceneWidth, sceneHeight } = scene.dimensions;
  return {
    columns: Math.ceil(sceneWidth / size),
    rows: Math.ceil(sceneHeight / size),
    diagonal: diagonalOf(token),
    walls,
  };
}

function shootsInDark({ token, actor, side }: Candidate, others: readonly Candidate[]): boolean {
  const [nearest] = others
    .filter((other) => other.side !== side)
    .map((other) => ({ spots: footprint(other.token), feet: tokenDistance(token, other.token) }))
    .sort((a, b) => a.feet - b.feet);
  return nearest !== undefined && suggestDarkness(actor, token, nearest.spots, nearest.feet);
}

export function entrantOf(candidate: Candidate, cover: Cover, others: readonly Candidate[]): Entrant {
  const { token, actor, side } = candidate;
  const { x, y } = inSquares(sceneOf(token), centreOf(token));
  const at = { x: Math.round(x), y: Math.round(y) };
  return {
    fighter: rehearse(actor, token).fighter,
    speed: unhurtSpeed(actor),
    name: token.name || actor.name,
    side,
    at,
    cover,
    dark: shootsInDark(candidate, others),
  };
}
