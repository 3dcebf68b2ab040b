import { COVERS, type Cover } from "../combat/weapon.ts";
import type { Die } from "../dice/random.ts";
import { Arena, type Square } from "./arena.ts";
import { Fighter } from "./fighter.ts";
import type { Setup } from "./setup.ts";

/** Everything that the turns of a fight act on. */
export interface Battle {
  arena: Arena;
  fighters: readonly Fighter[];
  dodgeStep: boolean;
  roll: Die;
}

export function battleOf(setup: Setup, roll: Die): Battle {
  const arena = new Arena(setup);
  const fighters = setup.entrants.map((entrant) => new Fighter(entrant, arena.squareAt(entrant.at), setup));
  return { arena, fighters, dodgeStep: setup.dodgeStep, roll };
}

export const areAllies = (one: Fighter, other: Fighter): boolean => one.entrant.side === other.entrant.side;

/** The better of the walls' cover and the target's own, or null if the target is out of sight. */
export function coverFrom({ arena }: Battle, from: Square, { square, entrant }: Fighter): Cover | null {
  const walled = arena.view(from, square);
  return walled && (COVERS.indexOf(walled) > COVERS.indexOf(entrant.cover) ? walled : entrant.cover);
}
