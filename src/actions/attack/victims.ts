import type { CreatureActor } from "../../data/guards.ts";
import { Refusal } from "../../i18n.ts";
import { fallsShort, type Profile, profileAt, stillReaches } from "../../rules/combat/weapon.ts";
import { LIMITS } from "../../rules/basics.ts";
import { blastArea, caughtIn, scattered, sprayArea, type Area } from "../space/areas.ts";
import { centreOf, footprint, nearestPair, tokenDistance, type Spot, type Token } from "../space/measure.ts";
import type { Prepared } from "./aim.ts";
import type { AttackFacts } from "./facts.ts";
import type { AttackOrder } from "./order.ts";

export interface Caught {
  actor: CreatureActor;
  token: Token | null;
  profile: Profile;
}

/** The cone or blast of an attack on the map, with the point that it spreads from. */
export function areaOf(
  order: AttackOrder,
  prepared: Prepared,
  scatter: AttackFacts["scatter"] = null,
): { area: Area; origin: Spot } | null {
  const { weapon, profile, token, targetToken } = prepared;
  if (!token || weapon.kind !== "firearm") return null;
  const atTarget =
    targetToken?.parent === token.parent && targetToken
      ? nearestPair(footprint(token), footprint(targetToken))[1]
      : null;
  const aimed = atTarget ?? (order.point && { ...order.point, elevation: token._source.elevation });
  if (!aimed) return null;
  if (profile.delivery === "spray") return { area: sprayArea(token, aimed, weapon.range.max), origin: centreOf(token) };
  if (profile.delivery !== "blast") return null;
  const origin = scatter ? scattered(token, aimed, scatter.squares, scatter.face) : aimed;
  return { area: blastArea(token, origin, weapon.radius), origin };
}

/** A stream that runs on at such a target wastes its rounds. */
export const isLost = ({ target, targetToken }: Prepared): boolean =>
  Boolean(target?.system.down || targetToken?.hidden);

function loneTarget(order: AttackOrder, prepared: Prepared, scatter: AttackFacts["scatter"]): Caught[] {
  const { weapon, profile, rulings, target, targetToken } = prepared;
  if (!target) return [];
  const wasted = order.continues && isLost(prepared);
  const short = weapon.kind === "firearm" && fallsShort(profileAt(weapon, order.distance, rulings));
  const wide = weapon.kind === "firearm" && scatter !== null && !stillReaches(weapon, scatter.squares);
  return wasted || short || wide ? [] : [{ actor: target, token: targetToken, profile }];
}

/** Whom an attack reaches. Off the map, an area can reach only the one it is aimed at. */
export function whoIsCaught(order: AttackOrder, prepared: Prepared, scatter: AttackFacts["scatter"] = null) {
  const { weapon, profile, rulings, token } = prepared;
  const placed = areaOf(order, prepared, scatter);
  if (!placed || !token || weapon.kind !== "firearm")
    return { origin: token && centreOf(token), caught: loneTarget(order, prepared, scatter) };

  const inside = caughtIn(token, placed.area);
  if (inside.length > LIMITS.victims)
    throw new Refusal("tooManyVictims", { count: inside.length, limit: LIMITS.victims });
  const ownProfile = (other: Token) =>
    profileAt(weapon, Math.min(tokenDistance(token, other), weapon.range.max), rulings);
  const caught: Caught[] =
    profile.delivery === "blast"
      ? inside.map((entry) => ({ ...entry, profile }))
      : inside
          .filter((entry) => entry.token !== token)
          .map((entry) => ({ ...entry, profile: ownProfile(entry.token) }));
  return { origin: placed.origin, caught };
}
