import type { Token } from "./measure.ts";

// A token's disposition says whose side it is on. A secret one is on nobody's.

export const areAllies = (a: Token, b: Token): boolean =>
  a.disposition === b.disposition && a.disposition !== CONST.TOKEN_DISPOSITIONS.SECRET;

export function areEnemies(a: Token, b: Token): boolean {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return [FRIENDLY, HOSTILE].every((side) => a.disposition === side || b.disposition === side);
}
