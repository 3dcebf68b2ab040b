import { copyGauge, type Gauge } from "../basics.ts";
import type { Bodied } from "../creature/body.ts";
import { isKeptFrom } from "../creature/conditions.ts";
import { copyArmor, copyCreature } from "../creature/harm.ts";
import { isOut, type State, type Subject } from "../creature/state.ts";
import type { Roller } from "../dice/check.ts";
import type { HeldPower } from "../powers/power.ts";
import { Refusal } from "../refusal.ts";
import { UNARMED, type Firearm, type MeleeWeapon } from "./weapon.ts";

/** A weapon in someone's hands. Bare hands have the id `""`. */
interface Held {
  id: string;
  name: string;
  img: string;
  heavy: boolean;
}
/** An `endless` one spends no rounds: it is part of its owner, or the table does not count them. */
export type Gun = Firearm & Held & { ammunition: string; endless: boolean };
export type Arm = Gun | (MeleeWeapon & Held);

/** A working copy of a creature, as plain data. The resolver writes its results into it. */
export interface Fighter extends State, Omit<Roller, "fear"> {
  subject: Subject;
  /** Its token's UUID, or `""` off the map. */
  token: string;
  /** Hidden on the map, so players are told nothing of it. */
  hidden: boolean;
  npc: boolean;
  unaware: boolean;
  /** It takes every hit. */
  neverDodges: boolean;
  /** Its place in a fight: the round's name, whether it is its own turn, and whether it has spent that on a Move. */
  turn: { round: string; own: boolean; moved?: boolean } | null;
  guns: readonly Gun[];
  melee: readonly Arm[];
  powers: readonly HeldPower[];
}

export const FISTS: Arm = {
  ...UNARMED,
  id: "",
  name: "",
  img: "systems/terminals/assets/icons/fist.svg",
  heavy: false,
};

export function armOf({ guns, melee }: Fighter, id: string): Arm {
  const arm = id ? (guns.find((gun) => gun.id === id) ?? melee.find((other) => other.id === id)) : FISTS;
  if (!arm) throw new Refusal("itemGone");
  return arm;
}

export const isDry = (arm: Arm): boolean => arm.kind === "firearm" && !arm.endless && arm.loaded.value === 0;

export const sparesOf = ({ spares }: Fighter, gun: Gun) => spares.filter(({ key }) => key === gun.ammunition);

export function mustBeAlive({ dead }: Fighter): void {
  if (dead) throw new Refusal("deadActs");
}

export function canDodge(
  fighter: Pick<Fighter, "dead" | keyof Bodied | "unaware" | "neverDodges" | "conditions">,
): boolean {
  return !fighter.unaware && !fighter.neverDodges && !isOut(fighter) && !isKeptFrom(fighter, "noDodge");
}

export function mustBeAble(fighter: Pick<Fighter, "dead" | keyof Bodied | "conditions">): void {
  if (isOut(fighter)) throw new Refusal(fighter.dead ? "deadActs" : "down");
  if (isKeptFrom(fighter, "noAction")) throw new Refusal("stunned");
}

export function mustAfford({ value }: Gauge, amount: number, currency: "Adrenaline" | "Sanity"): void {
  if (value < amount) throw new Refusal(`no${currency}`, { amount, left: value });
}

/** Shares nothing that the resolver changes. Spread copies differ in hidden class, which slows a forecast by a sixth. */
export function copyFighter(fighter: Fighter): Fighter {
  return Object.assign({}, fighter, copyCreature(fighter), {
    adrenaline: copyGauge(fighter.adrenaline),
    fear: { ...fighter.fear },
    guns: fighter.guns.map((gun) => Object.assign({}, gun, { loaded: copyGauge(gun.loaded) })),
    spares: fighter.spares.map((spare) => ({ ...spare, rounds: copyGauge(spare.rounds) })),
    stowed: fighter.stowed.map(copyArmor),
    charges: fighter.charges.map((charge) => ({ ...charge, uses: copyGauge(charge.uses) })),
  });
}
