import { isItem, type CreatureActor, type WeaponItem } from "../../data/guards.ts";
import { creatureAt, tokenAt, tokenOf } from "../../data/lookup.ts";
import { Refusal } from "../../i18n.ts";
import { triggersOf } from "../../rules/creature/ammunition.ts";
import { attackRoll, isArea, profileAt, UNARMED, type Weapon } from "../../rules/combat/weapon.ts";
import { NO_CHOICES, rollModifiers } from "../../rules/dice/check.ts";
import { feetPerUnit, type Point } from "../../rules/combat/geometry.ts";
import { combatRulings } from "../../settings.ts";
import { carried, mustBeUp, pay } from "../needs.ts";
import { suggestCover, suggestDarkness } from "../space/conditions.ts";
import { feetBetween, footprint, nearestPair, reachBetween, sceneOf, type Spot, type Token } from "../space/measure.ts";
import { fightOf } from "../turn.ts";
import type { AttackOrder } from "./order.ts";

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
export function aim({ actor, token = tokenOf(actor), weapon, target = null, point = null }: Aiming): AttackOrder {
  const rules = weaponOf(weapon);
  const targetToken = target instanceof TokenDocument ? target : target && tokenOf(target, token?.parent ?? undefined);
  const spots = token && spotsAimedAt(token, targetToken, point);
  const { stream } = actor.system;
  const streaming = stream && stream.weapon === weapon?.uuid;
  const [usualTrigger = "single"] = rules.kind === "firearm" ? triggersOf(rules) : [];
  const order: AttackOrder = {
    weapon: weapon?.uuid ?? "",
    token: token?.uuid ?? "",
    target: (targetToken ?? target)?.uuid ?? "",
    point: point && { x: point.x, y: point.y },
    distance: rules.kind === "melee" ? rules.reach : rules.range.min,
    typed: true,
    part: streaming ? stream.part : "torso",
    trigger: streaming ? "stream" : usualTrigger,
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
  const [scene, own] = [sceneOf(token), footprint(token)];
  const measure = weapon.kind === "melee" ? reachBetween : feetBetween;
  return (target: readonly Spot[]) => {
    const [from, to] = nearestPair(own, target);
    const distance = measure(scene, [from], [to]);
    return { distance, cover: suggestCover(token, from, to), dark: suggestDarkness(actor, token, target, distance) };
  };
}

/** What an order comes to under the rules. The dialog, the shooter's dice and the writer all use this. */
export function prepare(actor: CreatureActor, order: AttackOrder) {
  const item = order.weapon ? carried(actor, order.weapon, "firearm", "melee") : null;
  const weapon = weaponOf(item);
  const rulings = combatRulings();
  // A cone is only pointed, so pointing it at something far away is no long shot.
  const reach = weapon.kind === "firearm" && weapon.mode === "spray" ? weapon.range.max : Infinity;
  const profile = profileAt(weapon, Math.min(order.distance, reach), rulings);
  // An initial attack rolls no dice for adrenaline to buy.
  const choices = order.initial ? { ...order.choices, adrenaline: 0 } : order.choices;
  const modifiers = rollModifiers(actor.system.roller, attackRoll(weapon, profile, order, rulings), choices);
  const token = tokenAt(order.token);
  return {
    item,
    weapon,
    rulings,
    assumesFeet: token !== null && !order.typed && feetPerUnit(sceneOf(token).grid.units) === null,
    profile,
    choices,
    modifiers,
    token: token?.actor?.uuid === actor.uuid ? token : null,
    target: creatureAt(order.target),
    targetToken: tokenAt(order.target),
  };
}
export type Prepared = ReturnType<typeof prepare>;

/** Whatever the aim, this weapon cannot be used now. */
export function mustBeReady(actor: CreatureActor, item: WeaponItem | null): void {
  mustBeUp(actor);
  if (isItem(item, "firearm") && item.system.loaded.value === 0) throw new Refusal("empty", { item: item.name });
  const { stream } = actor.system;
  if (stream && stream.weapon !== item?.uuid) throw new Refusal("streaming");
}

export function mustBeLegal(
  actor: CreatureActor,
  order: AttackOrder,
  { item, weapon, profile, target, choices }: Prepared,
): void {
  mustBeReady(actor, item);
  if (order.target && !target) throw new Refusal("targetGone");
  if (target?.uuid === actor.uuid && !isArea(profile.delivery)) throw new Refusal("selfTarget");
  if (actor.system.stream && order.trigger !== "stream") throw new Refusal("streaming");
  const triggers = weapon.kind === "firearm" ? triggersOf(weapon) : ["single"];
  if (!triggers.includes(order.trigger)) throw new Refusal(`noTrigger.${order.trigger}`);
  if (weapon.kind === "melee" && profile.band === "beyond")
    throw new Refusal("outOfReach", { distance: order.distance, reach: weapon.reach });
  if (order.initial && fightOf(actor)) throw new Refusal("initialInCombat");
  pay({ ...actor.system.adrenaline }, choices.adrenaline, "Adrenaline");
}
