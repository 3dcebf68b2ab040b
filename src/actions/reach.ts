import type { CreatureActor } from "../data/guards.ts";
import { faceOf, placedTokens, tokenOf } from "../data/lookup.ts";
import { withinReach } from "../rules/combat/weapon.ts";
import { SQUARE_FEET } from "../rules/basics.ts";
import type { Ledger } from "../writer/ledger.ts";
import { about } from "./needs.ts";
import { footprint, nearestPair, reachBetween, sceneOf } from "./space/measure.ts";
import { blocked } from "./space/walls.ts";

/** Someone who is on no map could be anywhere, and so is taken to be near. */
function areApart(actor: CreatureActor, other: CreatureActor): boolean {
  const here = faceOf(actor);
  if (!here) return false;
  const there = tokenOf(other, sceneOf(here));
  if (!there) return placedTokens(other, { linked: true }).length > 0;
  if (there.parent !== here.parent) return true;
  const [a, b] = nearestPair(footprint(here), footprint(there));
  return !withinReach(SQUARE_FEET, reachBetween(sceneOf(here), [a], [b])) || blocked(here, a, b, "move");
}

/** Touching someone from further off than the next square, or through a wall, is pointed out but not blocked. */
export function reachFor(ledger: Ledger, actor: CreatureActor, other: CreatureActor): void {
  if (areApart(actor, other)) ledger.note("beyondReach", { subject: about(other), tone: "warn" });
}
