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

/** Adds a modifier to a list, unless it has no dice. */
export function addDice(modifiers: Modifier[], id: string, dice: number, name = ""): void {
  if (dice !== 0) modifiers.push(modifier(id, dice, name));
}

export function poolOf(modifiers: readonly Modifier[]): Pool {
  const pool = { plus: 0, minus: 0, flat: 0 };
  for (const { dice, flat, off } of modifiers) {
    if (off) continue;
    if (dice > 0) pool.plus += dice;
    else pool.minus -= dice;
    pool.flat += flat;
  }
  return pool;
}

/** Never writes `0d4`, which has rolled a die in some Foundry versions. */
export function poolFormula({ plus, minus, flat }: Pool, faces = POOL_DIE): string {
  if (plus === 0)
    return minus > 0 ? `${Math.max(flat, 0)} - ${minus}d${faces}${signed(Math.min(flat, 0))}` : constant(flat);
  return `${plus}d${faces}${minus > 0 ? ` - ${minus}d${faces}` : ""}${signed(flat)}`;
}

const constant = (flat: number): string => (flat < 0 ? `0${signed(flat)}` : `${flat}`);

/** A formula's trailing term: ` + 3`, ` - 1`, or nothing for 0. */
export function signed(flat: number): string {
  return flat === 0 ? "" : ` ${flat > 0 ? "+" : "-"} ${Math.abs(flat)}`;
}

/** `faces` holds the added dice first, then the penalty dice. */
export function poolTotal({ plus, flat }: Pool, faces: readonly number[]): number {
  return faces.reduce((total, face, index) => (index < plus ? total + face : total - face), flat);
}
