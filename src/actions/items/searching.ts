import { levelOf } from "../../compat.ts";
import { CARRIED, isContainer, isCreature, isHolder, isItem, itemsOf } from "../../data/guards.ts";
import type { CreatureActor, Holder } from "../../data/guards.ts";
import { ownToken, placedTokens, tokenOf } from "../../data/lookup.ts";
import { phantomOf } from "../../data/phantoms.ts";
import { subjectOf, type Subject } from "../../data/subject.ts";
import { SQUARE_FEET } from "../../rules/basics.ts";
import { touchFeet } from "../../rules/combat/ground.ts";
import { withinReach } from "../../rules/combat/weapon.ts";
import { centreOf, footprint, sceneOf, type Token } from "../space/measure.ts";
import { SceneGround } from "../space/scene.ts";
import { blocked } from "../space/walls.ts";

// Who can get at a body or a container. The windows offer what the writer will allow, because both ask here.

export interface Searcher {
  actor: CreatureActor;
  token: Token | null;
  user: User.Implementation;
}

export const searcherFor = (actor: CreatureActor): Searcher => ({ actor, token: ownToken(actor), user: game.user });

/** A weapon that takes no room is part of its owner, as a tongue or a claw is. */
export const isLoose = (item: unknown): boolean =>
  !(isItem(item, "melee", "firearm") && item.system.burden.size === "none");

export const contentsOf = (holder: Holder) => itemsOf(holder, ...CARRIED).filter(isLoose);

/** A character who is only down may yet get up, and keeps their things. A phantom leaves no body. */
export const canBeSearched = (holder: Holder): boolean =>
  isContainer(holder) ||
  (holder.type === "npc" ? holder.system.down && !phantomOf(holder.prototypeToken) : holder.system.isDead);

const placesOf = (holder: Holder): Token[] => (holder.token ? [holder.token] : placedTokens(holder, { linked: true }));

function standing({ actor, token }: Searcher, place: Token): Token | null {
  const own = token?.parent === place.parent ? token : tokenOf(actor, sceneOf(place));
  return own?.parent === place.parent && levelOf(own) === levelOf(place) ? own : null;
}

function sees(searcher: Searcher, place: Token): boolean {
  const own = standing(searcher, place);
  return own !== null && !place.hidden && !blocked(own, centreOf(own), centreOf(place), "sight");
}

function touches(searcher: Searcher, place: Token): boolean {
  const own = standing(searcher, place);
  return own !== null && withinReach(SQUARE_FEET, touchFeet(new SceneGround(own), footprint(own), footprint(place)));
}

/**
 * The key of the refusal that keeps a searcher away, if one does. A body need only be in sight. A container must be
 * within reach or, if it is on no map, one that the user may observe.
 */
export function obstacleTo(searcher: Searcher, holder: Holder): string | null {
  const places = placesOf(holder);
  const seen = places.filter((place) => sees(searcher, place));
  if (isCreature(holder)) return places.length === 0 || seen.length > 0 ? null : "bodyUnseen";
  const isShared = places.length === 0 && holder.testUserPermission(searcher.user, "OBSERVER");
  return isShared || seen.some((place) => touches(searcher, place)) ? null : "containerFar";
}

export interface Find {
  holder: Holder;
  subject: Subject;
}

/** Off the map: shared containers and, for a searcher who is off it too, dead characters. */
function unplacedFor({ token }: Searcher): Holder[] {
  const actors: unknown[] = game.actors.contents;
  const isOffered = (holder: Holder) =>
    isContainer(holder) ? holder.prototypeToken.actorLink : !token && holder.type === "character";
  return actors.filter(isHolder).filter((holder) => isOffered(holder) && placesOf(holder).length === 0);
}

/** Every body and container that a searcher can get at, locked or not. */
export function findsFor(searcher: Searcher): Find[] {
  const placed = (searcher.token?.parent?.tokens.contents ?? []).map((token) => ({ actor: token.actor, token }));
  const finds = new Map<string, Find>();
  for (const { actor, token } of [...placed, ...unplacedFor(searcher).map((actor) => ({ actor, token: null }))]) {
    const holder: unknown = actor;
    if (!isHolder(holder) || holder.uuid === searcher.actor.uuid || !canBeSearched(holder)) continue;
    if (!obstacleTo(searcher, holder)) finds.set(holder.uuid, { holder, subject: subjectOf(holder, token) });
  }
  return [...finds.values()];
}
