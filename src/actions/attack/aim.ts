import type { CreatureActor, WeaponItem } from "../../data/guards.ts";
import { creatureAt, ownToken, tokenAt, tokenOf } from "../../data/lookup.ts";
import { mustBeReady, shotOf, type Aim } from "../../rules/combat/aim.ts";
import { armOf } from "../../rules/combat/fighter.ts";
import { feetPerUnit, type Point } from "../../rules/combat/geometry.ts";
import { feetFor, nearestPair, type Spot } from "../../rules/combat/ground.ts";
import { coverOf } from "../../rules/combat/walls.ts";
import { UNARMED, type Weapon } from "../../rules/combat/weapon.ts";
import { triggersOf } from "../../rules/creature/ammunition.ts";
import { nearestPart } from "../../rules/creature/body.ts";
import { NO_CHOICES } from "../../rules/dice/check.ts";
import { suggestDarkness } from "../space/darkness.ts";
import { footprint, sceneOf, type Token } from "../space/measure.ts";
import { SceneGround } from "../space/scene.ts";
import { rehearse } from "../stage.ts";
import { AttackOrder } from "./order.ts";

export interface Aiming {
  actor: CreatureActor;
  token?: Token | null;
  /** Null for unarmed. */
  weapon: WeaponItem | null;
  target?: Token | CreatureActor | null;
  point?: Point | null;
}

export const weaponOf = (item: WeaponItem | null): Weapon => item?.system.weapon ?? UNARMED;

function spotsAimedAt(shooter: Token, target: Token | null, point: Point | null): Spot[] | null {
  if (target) return target.parent === shooter.parent ? footprint(target) : null;
  return point && [{ x: point.x, y: point.y, elevation: shooter._source.elevation }];
}

/** An order with everything measured or suggested. `typed` is true if there was nothing to measure. */
export function aim({ actor, token: given, weapon, target = null, point = null }: Aiming): AttackOrder {
  const token = given === undefined ? ownToken(actor, target instanceof TokenDocument ? target.parent : null) : given;
  const rules = weaponOf(weapon);
  const targetToken = target instanceof TokenDocument ? target : target && tokenOf(target, token?.parent ?? undefined);
  const spots = token && spotsAimedAt(token, targetToken, point);
  const { stream } = actor.system;
  const streaming = stream && stream.weapon === weapon?.uuid;
  const [victim, part] = [target && creatureAt(target.uuid), streaming ? stream.part : "torso"];
  const order: AttackOrder = {
    weapon: weapon?.uuid ?? "",
    token: token?.uuid ?? "",
    target: (targetToken ?? target)?.uuid ?? "",
    point: point && { x: point.x, y: point.y },
    distance: rules.kind === "melee" ? rules.reach : rules.range.min,
    typed: true,
    part: victim ? nearestPart(victim.system, part) : part,
    trigger: streaming ? "stream" : (triggersOf(rules)[0] ?? "single"),
    cover: "none",
    dark: false,
    choices: NO_CHOICES,
    initial: false,
    continues: false,
  };
  return token && spots ? { ...order, typed: false, ...surveyor(actor, token, rules)(spots) } : order;
}

/** Measures from one shooter to the spaces of any number of targets. */
export function surveyor(actor: CreatureActor, token: Token, weapon: Weapon) {
  const [ground, own] = [new SceneGround(token), footprint(token)];
  return (target: readonly Spot[]) => {
    const [from, to] = nearestPair(own, target);
    const distance = feetFor(ground, weapon, from, to);
    return { distance, cover: coverOf(ground, from, to), dark: suggestDarkness(actor, token, target, distance) };
  };
}

export const assumesFeet = (token: Token | null, { typed }: Aim): boolean =>
  token !== null && !typed && feetPerUnit(sceneOf(token).grid.units) === null;

/** What an order comes to as things stand. Nothing is changed. */
export function prepare(actor: CreatureActor, order: AttackOrder) {
  const named = tokenAt(order.token);
  const token = named?.actor?.uuid === actor.uuid ? named : null;
  const { stage, fighter } = rehearse(actor, token);
  return { ...shotOf(stage, fighter, order), stage, token };
}
export type Prepared = ReturnType<typeof prepare>;

/** Whatever the aim, this weapon cannot be used now. */
export function mustHaveReady(actor: CreatureActor, weapon: WeaponItem | null): void {
  const { fighter } = rehearse(actor);
  mustBeReady(fighter, armOf(fighter, weapon?.uuid ?? ""));
}
