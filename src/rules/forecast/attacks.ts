import { areaOf, shotOf, type Aim } from "../combat/aim.ts";
import { FISTS, isDry, sparesOf, type Arm } from "../combat/fighter.ts";
import { feetFor, isWalledOff } from "../combat/ground.ts";
import type { Order } from "../combat/resolve.ts";
import { fallsShort, isArea } from "../combat/weapon.ts";
import { reloadProblem, triggersOf } from "../creature/ammunition.ts";
import { NO_CHOICES } from "../dice/check.ts";
import { coverFrom, type Battle } from "./battle.ts";
import type { Contestant, Prospect } from "./contestant.ts";
import type { Plan } from "./worth.ts";

// Which weapon a contestant uses.

/** With less chance than this, a contestant would rather move closer. It is an even chance, less rounding. */
const FAIR_CHANCE = 0.499;
/** A reload and one attack take as long as two attacks. */
const RELOAD_TURNS = 2;

export const armIn = ({ arms }: Contestant, slot: number): Arm => arms[slot] ?? FISTS;
export const isGood = ({ chance, profile }: Prospect): boolean => chance >= FAIR_CHANCE && profile.band !== "beyond";

export function needsReload({ fighter }: Contestant, arm: Arm): boolean {
  return arm.kind === "firearm" && isDry(arm) && !reloadProblem(arm.loaded, sparesOf(fighter, arm));
}

const isUsable = (self: Contestant, arm: Arm): boolean => !isDry(arm) || needsReload(self, arm);

function aimOf(self: Contestant, { slot, feet, cover }: Prospect, target: Contestant, continues = false): Aim {
  const weapon = armIn(self, slot);
  return {
    weapon: weapon.id,
    target: target.fighter.token,
    point: null,
    distance: feet,
    typed: false,
    part: self.partToHit(target),
    trigger: triggersOf(weapon)[0] ?? "single",
    cover,
    dark: self.entrant.dark,
    choices: NO_CHOICES,
    initial: false,
    continues,
  };
}

export function attackOrder(self: Contestant, prospect: Prospect, target: Contestant, continues = false): Order {
  return { type: "attack", who: self.fighter, aim: aimOf(self, prospect, target, continues) };
}

/** The attack that a weapon could make, unless it is unable to hit or would catch a friend. */
export function prospectOf(battle: Battle, self: Contestant, slot: number, target: Contestant): Prospect | null {
  const from = self.square;
  const weapon = armIn(self, slot);
  const cover = coverFrom(battle, from, target);
  if (!cover) return null;
  const prospect = self.prospect(slot, feetFor(battle, weapon, from, target.square), cover);
  if (fallsShort(prospect.profile)) return null;
  if (weapon.kind === "melee") return isWalledOff(battle, from.alone, target.square.alone, "move") ? null : prospect;
  if (!isArea(prospect.profile.delivery)) return prospect;
  const placed = areaOf(battle, shotOf(battle, self.fighter, aimOf(self, prospect, target)));
  const spared = prospect.profile.delivery === "spray" ? self : null;
  return battle.friendsOf(self).some((one) => one !== spared && !one.down && placed?.area(one.square))
    ? null
    : prospect;
}

/** The attack or the reload that promises most, among those that suit. */
export function weaponPlan(
  battle: Battle,
  self: Contestant,
  target: Contestant,
  suits: (prospect: Prospect) => boolean,
): Plan | null {
  let best: Prospect | null = null;
  let most = -1;
  for (let slot = 0; slot < self.arms.length; slot++) {
    const arm = armIn(self, slot);
    const prospect = isUsable(self, arm) && prospectOf(battle, self, slot, target);
    if (!prospect || !suits(prospect)) continue;
    const worth = self.worth(prospect, target) / (isDry(arm) ? RELOAD_TURNS : 1);
    if (worth <= most) continue;
    best = prospect;
    most = worth;
  }
  if (!best) return null;
  const arm = armIn(self, best.slot);
  const order: Order = isDry(arm)
    ? { type: "reload", who: self.fighter, weapon: arm.id }
    : attackOrder(self, best, target);
  return { worth: most, order };
}

export function hasGoodShot(battle: Battle, self: Contestant, target: Contestant): boolean {
  return self.arms.some((arm, slot) => {
    const prospect = isUsable(self, arm) && prospectOf(battle, self, slot, target);
    return prospect && isGood(prospect);
  });
}
