import { isDown, type Bodied } from "./body.ts";
import type { Effect } from "./impact.ts";
import type { State } from "./state.ts";

/** Under the dying rule, the turn at whose start a character who is down dies. */
const LAST_TURN = 3;

type Mortal = Bodied & Pick<State, "dead" | "turnsDown" | "steadied">;

export const isFading = (state: Mortal): boolean => !state.dead && !state.steadied && isDown(state);

/** How many more of its turns will begin, counting the one in which it dies. */
export const turnsToLive = ({ turnsDown }: Pick<State, "turnsDown">): number => Math.max(1, LAST_TURN - turnsDown);

export function clearCount(state: Mortal): void {
  state.turnsDown = 0;
  state.steadied = false;
}

export function fade(state: Mortal): Effect[] {
  if (!isDown(state)) clearCount(state);
  if (!isFading(state)) return [];
  state.turnsDown += 1;
  if (state.turnsDown < LAST_TURN) return [{ type: "dying", turns: turnsToLive(state) }];
  state.dead = true;
  return [{ type: "killed" }];
}

export function stopFading(state: Mortal): Effect[] {
  if (!isFading(state)) return [];
  state.turnsDown = 0;
  state.steadied = true;
  return [{ type: "steadied" }];
}

/** Damage undoes a steadying, and the count begins again. */
export function relapse(state: Mortal): Effect[] {
  if (!state.steadied || state.dead) return [];
  clearCount(state);
  return [{ type: "dying", turns: LAST_TURN }];
}
