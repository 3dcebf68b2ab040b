import { centreOf, feetToPixels, footprint, sceneOf, type Token } from "../../actions/space/measure.ts";
import { SceneGround } from "../../actions/space/scene.ts";
import { tokenAt } from "../../data/lookup.ts";
import { seesPhantomsOf } from "../../data/phantoms.ts";
import { SQUARE_FEET } from "../../rules/basics.ts";
import { connects, type Attack } from "../../rules/combat/attack-record.ts";
import type { Point } from "../../rules/combat/geometry.ts";
import { nearestTo } from "../../rules/combat/ground.ts";
import { isExposed } from "../../rules/combat/walls.ts";
import type { Power } from "../../rules/powers/power.ts";
import { canSee, isOnView, isSeen, MOST_SPACES, thickness } from "../view.ts";
import type { Cue } from "./player.ts";
import { bearing, FIRE, flame, flash, gapOf, ring, swing, toward, tracer, type Rays } from "./shapes.ts";

// Which shapes an attack or a power makes for this viewer. They lie above the fog, so each part must be in sight.

const MIND = 0xbda5f7;
const COLORS: Partial<Record<string, number>> = { acid: 0xa8d84a, shock: 0x8fd0ff, psychic: MIND };

/** A cone is as wide as it is long. */
const CONE = [-3, -2, -1, 0, 1, 2, 3].map((ray) => ray * 0.125);
const CIRCLE = Array.from({ length: 48 }, (_, ray) => (ray * Math.PI) / 24);
const STEPS = 8;

function raysFrom(on: Token, origin: Point, angles: number[], feet: number, passesWalls = false): Rays | null {
  const scene = sceneOf(on);
  // An area takes in the whole of its last space.
  const pixels = Math.min(feetToPixels(scene, feet) + thickness(on, 40), thickness(on, 100 * MOST_SPACES));
  const [ground, { elevation }] = [new SceneGround(on).near(origin, pixels), on._source];
  const rays = angles.map((angle) => ({
    angle,
    steps: Array.from({ length: STEPS }, (_, step) => {
      const spot = { ...toward(origin, angle, (pixels * (step + 0.6)) / STEPS), elevation };
      return canSee(spot) && (passesWalls || isExposed(ground, origin, spot, "shot"));
    }),
  }));
  return rays.some(({ steps }) => steps.includes(true)) ? { origin, pixels, rays } : null;
}

function burst(on: Token, origin: Point, feet: number, color: number, passesWalls = false): Cue[] {
  const rays = raysFrom(on, origin, CIRCLE, feet, passesWalls);
  return rays ? [ring(rays, thickness(on, 1), color)] : [];
}

interface Stroke {
  to: Point;
  /** Whether the viewer may be shown where it ends. */
  endSeen: boolean;
  lands: boolean;
  streaks?: number;
  color?: number;
}

/** A line needs both of its ends in sight. Otherwise there is only a glow at the one that is. */
function shot(shooter: Token, { to, endSeen, lands, streaks, color }: Stroke): Cue[] {
  const [own, unit] = [nearestTo(footprint(shooter), to), thickness(shooter, 1)];
  const impact = endSeen && lands ? [flash("impact", to, unit, color)] : [];
  if (!isSeen(shooter)) return impact;
  if (!endSeen) return [flash("muzzle", own, unit, color)];
  const angle = bearing(own, to);
  const muzzle = toward(own, angle, Math.min(45 * unit, gapOf(own, to) / 2));
  const end = lands ? to : toward(to, angle + Math.PI / 2, 45 * unit);
  return [flash("muzzle", muzzle, unit, color), tracer(muzzle, end, unit, streaks, color), ...impact];
}

const blow = (striker: Token, { to, endSeen, color }: Stroke): Cue[] =>
  endSeen && isSeen(striker) ? [swing(centreOf(striker), to, thickness(striker, 1), color)] : [];

export function attackShapes({ token, profile, path, origin, victims, trigger }: Attack): Cue[] {
  const attacker = tokenAt(token);
  if (!isOnView(attacker) || !path) return [];
  const [color, { elevation }] = [COLORS[profile.kind ?? ""], attacker._source];
  if (profile.delivery === "spray") {
    // A cone's point is where its shooter stands.
    if (attacker.hidden && !game.user.isGM) return [];
    const own = nearestTo(footprint(attacker), path.to);
    const angles = CONE.map((angle) => angle + bearing(own, path.to));
    const rays = raysFrom(attacker, own, angles, path.feet);
    return rays ? [flame(rays, color ?? FIRE)] : [];
  }
  if (profile.delivery === "blast") {
    const to = origin ?? path.to;
    const flight = shot(attacker, { to, endSeen: canSee({ ...to, elevation }), lands: true, color });
    return [...flight, ...burst(attacker, to, path.feet, color ?? FIRE)];
  }
  // To everyone else, a shot at a phantom is a miss at an empty space.
  const victim = victims.find(({ subject }) => seesPhantomsOf(subject.phantomOf));
  const target = victim && tokenAt(victim.token);
  const stroke = {
    to: path.to,
    endSeen: target ? isSeen(target) : canSee({ ...path.to, elevation }),
    lands: victim !== undefined && connects(victim),
    streaks: trigger === "stream" ? 3 : 1,
    color,
  };
  return (profile.delivery === "melee" ? blow : shot)(attacker, stroke);
}

/** `targets` are those whom it reached. One that a hit sets off has that hit's shape already. */
export function powerShapes(bearer: Token, power: Power, point: Point | null, targets: Token[]): Cue[] {
  const kind = power.outcomes.find(({ type }) => type === "damage");
  const color = kind ? (COLORS[kind.kind ?? ""] ?? FIRE) : MIND;
  if (power.target === "around")
    return point || isSeen(bearer) ? burst(bearer, point ?? centreOf(bearer), power.radius, color, power.bySense) : [];
  const [target] = targets;
  const helps = power.outcomes.some(({ type }) => type === "heal" || type === "cure");
  if (power.trigger !== "use" || !target || helps) return [];
  const stroke = { to: centreOf(target), endSeen: isSeen(target), lands: true, color };
  return (power.range > SQUARE_FEET ? shot : blow)(bearer, stroke);
}
