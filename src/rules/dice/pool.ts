import { sum } from "../basics.ts";

export const POOL_DIE = 4;

/** One named contribution to a roll. Negative dice are penalty dice. */
export interface Modifier {
  id: string;
  /** The name of the item that gives it, if one does. */
  name: string;
  dice: number;
  flat: number;
  /** Switched off for this roll: shown, but not counted. */
  off: boolean;
}

/** Bonus and penalty dice are all rolled; they do not cancel. */
export interface Pool {
  plus: number;
  minus: number;
  flat: number;
}

export function modifier(id: string, dice: number, name = "", flat = 0): Modifier {
  return { id, name, dice, flat, off: false };
}

export function poolOf(modifiers: readonly Modifier[]): Pool {
  const counted = modifiers.filter(({ off }) => !off);
  return {
    plus: sum(counted.map(({ dice }) => Math.max(dice, 0))),
    minus: sum(counted.map(({ dice }) => Math.max(-dice, 0))),
    flat: sum(counted.map(({ flat }) => flat)),
  };
}

/** Never writes `0d4`, which has rolled a die in some Foundry versions. */
export function poolFormula({ plus, minus, flat }: Pool): string {
  if (plus === 0)
    return minus > 0 ? `${Math.max(flat, 0)} - ${minus}d${POOL_DIE}${signed(Math.min(flat, 0))}` : constant(flat);
  return `${plus}d${POOL_DIE}${minus > 0 ? ` - ${minus}d${POOL_DIE}` : ""}${signed(flat)}`;
}

const constant = (flat: number): string => (flat < 0 ? `0${signed(flat)}` : `${flat}`);

/** A formula's trailing term: ` + 3`, ` - 1`, or nothing for 0. */
export function signed(flat: number): string {
  return flat === 0 ? "" : ` ${flat > 0 ? "+" : "-"} ${Math.abs(flat)}`;
}

/** `faces` holds the added dice first, then the penalty dice. */
export function poolTotal({ plus, flat }: Pool, faces: readonly number[]): number {
  return sum(faces.slice(0, plus)) - sum(faces.slice(plus)) + flat;
}
