import type { Fighter } from "../combat/fighter.ts";
import { isOut } from "../creature/state.ts";
import type { Values } from "../refusal.ts";
import { isActive } from "./outcomes.ts";
import { conditionsAllow, hasLost, type HeldPower, type PowerTrigger } from "./power.ts";

/** Why a bearer cannot pay for, or has no use of, a power just now. `part` is the one that it needs. */
export function powerRefusal(
  bearer: Fighter,
  power: HeldPower,
  part = power.part,
): [key: string, values: Values] | null {
  const { cost, item } = power;
  const named = { item: item.name };
  if (!isActive(power)) return ["inactivePower", named];
  if (hasLost(bearer, part)) return ["partLost", named];
  if (!conditionsAllow(bearer, power)) return ["notNow", named];
  if (cost.adrenaline > bearer.adrenaline.value)
    return ["noAdrenaline", { amount: cost.adrenaline, left: bearer.adrenaline.value }];
  if (cost.sanity > bearer.sanity.value) return ["noSanity", { amount: cost.sanity, left: bearer.sanity.value }];
  const uses = cost.uses > 0 && bearer.charges.find(({ id }) => id === item.id)?.uses;
  // A maximum of 0 means no limit.
  return uses && uses.max > 0 && cost.uses > uses.value ? ["noUses", named] : null;
}

/** The powers that a trigger sets off. Those of a `weapon` count only for attacks with it. */
export function readyPowers(bearer: Fighter, trigger: PowerTrigger, weapon?: string): HeldPower[] {
  if (bearer.powers.length === 0) return [];
  return bearer.powers.filter(
    (power) =>
      power.trigger === trigger &&
      (weapon === undefined
        ? trigger === "down" || !isOut(bearer)
        : !power.item.isWeapon || power.item.id === weapon) &&
      !powerRefusal(bearer, power),
  );
}
