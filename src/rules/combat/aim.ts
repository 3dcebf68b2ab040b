import { LIMITS } from "../basics.ts";
import { triggersOf, type Trigger } from "../creature/ammunition.ts";
import { mustHavePart } from "../creature/body.ts";
import type { Part } from "../creature/parts.ts";
import { isOut } from "../creature/state.ts";
import { rollModifiers, type RollChoices } from "../dice/check.ts";
import type { Modifier } from "../dice/pool.ts";
import { Refusal } from "../refusal.ts";
import type { Fight } from "./fight.ts";
import { armOf, isDry, mustAfford, mustBeAble, type Arm, type Fighter } from "./fighter.ts";
import { COMPASS, type Point } from "./geometry.ts";
import {
  areaAround,
  coneArea,
  displaced,
  feetApart,
  isWalledOff,
  middleOf,
  nearestPair,
  passingOf,
  type Area,
  type Footprint,
  type Spot,
} from "./ground.ts";
import { existsFor } from "./phantoms.ts";
import { attackRoll, fallsShort, isArea, profileAt, stillReaches, type Cover, type Profile } from "./weapon.ts";

/** All that an attacker chooses or measures for one attack. */
export interface Aim {
  /** The weapon's id, or `""` for unarmed. */
  weapon: string;
  /** A token's or an actor's UUID, or `""` for a point or for no one. */
  target: string;
  point: Point | null;
  distance: number;
  /** The distance was typed rather than measured. */
  typed: boolean;
  part: Part;
  trigger: Trigger;
  cover: Cover;
  dark: boolean;
  choices: RollChoices;
  /** No roll: the GM says hit or miss. */
  initial: boolean;
  /** It keeps a stream going, at most once in a round. */
  continues: boolean;
  /** The card that offers it as a parting attack, which is free and falls where the target stood. */
  offer?: string;
  /** The GM lets it through a wall. */
  ignoreWalls?: boolean;
}

/** What an aim comes to under the rules. The dialog, the attacker's dice and the resolver all use this. */
export interface Shot {
  attacker: Fighter;
  aim: Aim;
  weapon: Arm;
  profile: Profile;
  modifiers: Modifier[];
  adrenaline: number;
  target: Fighter | null;
  /** The spaces aimed at, or none off the map. */
  spots: Footprint;
  /** The target is wholly behind a wall. */
  walled: boolean;
}

function spotsAimedAt({ space }: Fight, attacker: Fighter, target: Fighter | null, point: Point | null): Footprint {
  const own = space.spotsOf(attacker)[0];
  if (!own) return [];
  return target ? space.spotsOf(target) : point ? [{ x: point.x, y: point.y, elevation: own.elevation }] : [];
}

export function shotOf(fight: Fight, attacker: Fighter, aim: Aim): Shot {
  const { space, rulings } = fight;
  const weapon = armOf(attacker, aim.weapon);
  const target = aim.target ? fight.fighter(aim.target) : null;
  const spots = spotsAimedAt(fight, attacker, target, aim.point);
  // A cone at no one is only pointed, so it does not matter how far off, or behind what, the point is.
  const pointed = !aim.target && weapon.kind === "firearm" && weapon.mode === "spray";
  const profile = profileAt(weapon, pointed ? Math.min(aim.distance, weapon.range.max) : aim.distance, rulings);
  // An initial attack rolls no dice for adrenaline to buy.
  const choices = aim.initial ? { ...aim.choices, adrenaline: 0 } : aim.choices;
  const modifiers = rollModifiers(attacker, attackRoll(weapon, profile, aim, rulings), choices);
  const walled =
    !pointed && !aim.offer && spots.length > 0 && isWalledOff(space, space.spotsOf(attacker), spots, passingOf(weapon));
  return { attacker, aim, weapon, profile, modifiers, adrenaline: choices.adrenaline, target, spots, walled };
}

/** Whatever the aim, this weapon cannot be used now. */
export function mustBeReady(attacker: Fighter, weapon: Arm): void {
  if (attacker.subject.phantomOf) throw new Refusal("phantomActs");
  mustBeAble(attacker);
  if (isDry(weapon)) throw new Refusal("empty", { item: weapon.name });
  if (attacker.stream && attacker.stream.weapon !== weapon.id) throw new Refusal("streaming");
}

export function keepsAim({ attacker: { stream }, aim: { target, point } }: Shot): boolean {
  return stream !== null && stream.target === target && stream.point?.x === point?.x && stream.point?.y === point?.y;
}

export const hasFired = ({ turn, stream }: Fighter): boolean => turn !== null && stream?.firedIn === turn.round;

export function mustBeLegal(shot: Shot): void {
  const { attacker, aim, weapon, profile, target } = shot;
  mustBeReady(attacker, weapon);
  if (aim.target && !target) throw new Refusal("targetGone");
  if (target && !existsFor(target, attacker)) throw new Refusal("phantomTarget");
  if (target && !aim.continues) mustHavePart(target, aim.part);
  if (target === attacker && !isArea(profile.delivery)) throw new Refusal("selfTarget");
  if (attacker.stream && aim.trigger !== "stream") throw new Refusal("streaming");
  if (!triggersOf(weapon).includes(aim.trigger)) throw new Refusal(`noTrigger.${aim.trigger}`);
  if (weapon.kind === "melee" && profile.band === "beyond")
    throw new Refusal("outOfReach", { distance: aim.distance, reach: weapon.reach });
  if (shot.walled && !aim.continues && !aim.ignoreWalls) throw new Refusal("walledOff");
  if (aim.initial && attacker.turn) throw new Refusal("initialInCombat");
  mustAfford(attacker.adrenaline, shot.adrenaline, "Adrenaline");
}

/** A stream that runs on at such a target wastes its rounds. */
export const isLost = ({ target, walled }: Shot): boolean =>
  walled || (target !== null && (target.hidden || isOut(target)));

/** How far off an explosive lands, and the d8 that says which way. */
export type Scatter = { squares: number; face: number } | null;

/** The cone or blast of an attack on the map, with the point that it spreads from. */
export function areaOf({ space }: Fight, shot: Shot, scatter: Scatter = null): { area: Area; origin: Spot } | null {
  const { attacker, weapon, profile, spots } = shot;
  if (spots.length === 0 || weapon.kind !== "firearm" || !isArea(profile.delivery)) return null;
  const own = space.spotsOf(attacker);
  const [, aimed] = nearestPair(own, spots);
  if (profile.delivery === "spray")
    return { area: coneArea(space, own, aimed, weapon.range.max), origin: middleOf(own) };
  const way = scatter && COMPASS[scatter.face - 1];
  const origin = way ? displaced(space, aimed, way, scatter.squares) : aimed;
  return { area: areaAround(space, [origin], weapon.radius), origin };
}

export interface Caught {
  fighter: Fighter;
  profile: Profile;
}

function loneTarget(shot: Shot, scatter: Scatter): Caught[] {
  const { aim, weapon, profile, target } = shot;
  const wide = weapon.kind === "firearm" && scatter !== null && !stillReaches(weapon, scatter.squares);
  return !target || wide || fallsShort(profile) || (aim.continues && isLost(shot))
    ? []
    : [{ fighter: target, profile }];
}

/** Whom an attack reaches, and where the danger comes from. Off the map, an area reaches only the one aimed at. */
export function whoIsCaught(fight: Fight, shot: Shot, scatter: Scatter = null) {
  const { space, rulings } = fight;
  const { attacker, aim, weapon, profile, target } = shot;
  const own = space.spotsOf(attacker);
  const placed = areaOf(fight, shot, scatter);
  if (!placed) return { origin: own.length > 0 ? middleOf(own) : null, caught: loneTarget(shot, scatter) };

  const { origin, area } = placed;
  const inside = space.within(area).filter((fighter) => existsFor(fighter, attacker));
  if (inside.length > LIMITS.victims)
    throw new Refusal("tooManyVictims", { count: inside.length, limit: LIMITS.victims });
  if (profile.delivery === "blast") return { origin, caught: inside.map((fighter) => ({ fighter, profile })) };
  const overruled = target && shot.walled && aim.ignoreWalls && !fallsShort(profile) ? [target] : [];
  const caught: Caught[] = [...new Set([...inside, ...overruled])]
    .filter((fighter) => fighter !== attacker)
    .map((fighter) => ({
      fighter,
      profile: profileAt(weapon, feetApart(space, own, space.spotsOf(fighter)), rulings),
    }));
  return { origin, caught };
}
