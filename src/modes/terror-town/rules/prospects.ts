import { armorAgainst, type Game, shotsAllowed, type Weapon } from "./game.ts";
import { volley } from "./odds.ts";
import { MONSTERS, type WeaponKind } from "./tables.ts";

const TYPICAL_ARMOR = 2;
const TYPICAL_LIFE = 16;
/** More keys than this make neither the portal nor the Mayor any easier. */
const USEFUL_KEYS = 7;

/** What some weapons are good for. Each measure adds up across weapons, so spending one is a subtraction. */
export interface Firepower {
  /** Against an ordinary monster. */
  street: number;
  mayor: number;
  /** Against the Mayor, once one more key is found. */
  mayorLater: number;
}

/** Monsters strike back after each round, so a weapon is worth most when it can kill in one. */
function threat(weapon: Weapon, armor: number, life: number): number {
  const harm = volley(weapon.kind, shotsAllowed(weapon), armor);
  return harm.kills(life) + harm.kills(life / 2) / 4 + harm.mean / life / 4;
}

function measure(weapon: Weapon, keys: number): Firepower {
  const mayorArmor = armorAgainst(weapon.kind, "darkMayor", keys);
  return {
    street: threat(weapon, TYPICAL_ARMOR, TYPICAL_LIFE),
    mayor: threat(weapon, mayorArmor, MONSTERS.darkMayor.life),
    mayorLater: threat(weapon, mayorArmor - 1, MONSTERS.darkMayor.life),
  };
}

const measured = new Map<WeaponKind, Firepower[][]>();

function firepowerOf(weapon: Weapon, keys: number): Firepower {
  let ofKind = measured.get(weapon.kind);
  if (!ofKind) measured.set(weapon.kind, (ofKind = []));
  return ((ofKind[keys] ??= [])[weapon.shots] ??= measure(weapon, keys));
}

export function totalFirepower({ weapons, keys }: Game): Firepower {
  const total = { street: 0, mayor: 0, mayorLater: 0 };
  for (const weapon of weapons) {
    const { street, mayor, mayorLater } = firepowerOf(weapon, keys);
    total.street += street;
    total.mayor += mayor;
    total.mayorLater += mayorLater;
  }
  return total;
}

export function afterFiring(total: Firepower, weapon: Weapon, shots: number, keys: number): Firepower {
  if (weapon.kind === "knife") return total;
  const had = firepowerOf(weapon, keys);
  const has = firepowerOf({ kind: weapon.kind, shots: weapon.shots - shots }, keys);
  return {
    street: total.street - had.street + has.street,
    mayor: total.mayor - had.mayor + has.mayor,
    mayorLater: total.mayorLater - had.mayorLater + has.mayorLater,
  };
}

/** Rises from 0 towards 1, and is halfway there at `half`. */
const saturate = (amount: number, half: number): number => amount / (amount + half);

/** What matters about a survivor who has just come out of a fight, in the order of `WEIGHTS`. */
export function features(game: Game, life: number, firepower: Firepower): number[] {
  const dark = game.world === "dark" ? 1 : 0;
  const health = Math.log(life / 12);
  const speed = (game.escape - 9.5) / 2.5;
  const keys = Math.min(game.keys, USEFUL_KEYS);
  const street = saturate(firepower.street, 3);
  const mayor = saturate(firepower.mayor, 1);
  return [
    1,
    dark,
    health,
    health * health,
    health * dark,
    health * speed,
    game.maxLife / 20,
    speed,
    speed * speed,
    speed * dark,
    keys,
    Math.min(keys, 1),
    keys * speed,
    street,
    street * speed,
    street * dark,
    mayor,
    mayor * dark,
    mayor * speed,
    saturate(firepower.mayorLater, 1),
  ];
}

/** The odds of winning the game, as so many to one. */
export function winOdds(values: readonly number[], weights: readonly number[]): number {
  let score = 0;
  for (let index = 0; index < values.length; index++) score += (values[index] ?? 0) * (weights[index] ?? 0);
  return Math.exp(score);
}

export const chanceOf = (odds: number): number => odds / (1 + odds);
