import { SQUARE_FEET } from "../basics.ts";
import { reloadProblem } from "../creature/ammunition.ts";
import { gaugeOf } from "../creature/body.ts";
import type { SafeNight } from "../creature/impact.ts";
import type { Part } from "../creature/parts.ts";
import type { State } from "../creature/state.ts";
import type { Rolling } from "../dice/rolling.ts";
import { Refusal } from "../refusal.ts";
import type { Fight } from "./fight.ts";
import { mustBeAlive, armOf, mustBeAble, sparesOf, type Fighter, type Gun } from "./fighter.ts";
import { feetToTouch } from "./grips.ts";
import { spendAction, suffer } from "./suffer.ts";
import { withinReach } from "./weapon.ts";

export function mustBeReloadable(fighter: Fighter, id: string): Gun {
  mustBeAble(fighter);
  const gun = armOf(fighter, id);
  if (gun.kind !== "firearm") throw new Refusal("wrongItem", { item: gun.name });
  const problem = reloadProblem(gun.loaded, sparesOf(fighter, gun));
  if (problem) throw new Refusal(problem, { item: gun.name });
  return gun;
}

export function* reloadWeapon(fight: Fight, fighter: Fighter, id: string): Rolling {
  const { name, ammunition } = mustBeReloadable(fighter, id);
  yield* suffer(fight, fighter, { type: "reload", gun: id, name, ammunition });
  yield* spendAction(fight, fighter);
}

export function* repairArmor(fight: Fight, fighter: Fighter, item: string): Rolling {
  mustBeAble(fighter);
  const piece = [...fighter.armor, ...fighter.stowed].find(({ id }) => id === item);
  if (!piece) throw new Refusal("itemGone");
  if (piece.durability.value >= piece.durability.max) throw new Refusal("notDamaged", { item: piece.name });
  yield* suffer(fight, fighter, { type: "repair", item });
  yield* spendAction(fight, fighter);
}

/** Whether healing a part would do anything: restore it, or stop its bleeding. */
export function needsHealing(state: State, part: Part): boolean {
  const { value, max } = gaugeOf(state, part);
  return value < max || state.conditions.some((condition) => condition.part === part);
}

export function* healPart(fight: Fight, fighter: Fighter, part: Part, amount: number): Rolling {
  if (amount === 0 || !needsHealing(fighter, part)) throw new Refusal("nothingToHeal");
  yield* suffer(fight, fighter, { type: "heal", part, amount });
}

export function* takeRest(fight: Fight, fighter: Fighter, night: SafeNight | null): Rolling {
  mustBeAlive(fighter);
  yield* suffer(fight, fighter, { type: "rest", night });
  if (fighter.turn) fight.log.warn(fighter, "restInFight");
}

/** Spends the turn's action on something that the rules do not cover, such as a door. */
export function* doOther(fight: Fight, fighter: Fighter, text: string): Rolling {
  mustBeAble(fighter);
  fight.log.tell(fighter, { type: "otherAction", text });
  yield* spendAction(fight, fighter);
}

/** Touching someone from further off than the next square, or through a wall, is pointed out but not blocked. */
export function reachFor(fight: Fight, fighter: Fighter, other: Fighter): void {
  if (!withinReach(SQUARE_FEET, feetToTouch(fight, fighter, other))) fight.log.warn(other, "beyondReach");
}
