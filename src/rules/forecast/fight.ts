import { compareInitiative, INITIATIVE_DIE, initiativeBonus } from "../dice/check.ts";
import type { Battle } from "./battle.ts";
import type { Fighter } from "./fighter.ts";
import { FORECAST_LIMITS, type Side } from "./setup.ts";
import { takeTurn } from "./tactics.ts";

export type Ending = "won" | "lost" | "unfinished";

function turnOrder({ fighters, roll }: Battle): Fighter[] {
  return fighters
    .map((fighter, index) => {
      const { roller } = fighter.entrant;
      const initiative = roll(INITIATIVE_DIE) + initiativeBonus(roller);
      return { fighter, id: `${index}`, initiative, agility: roller.attributes.agility };
    })
    .sort(compareInitiative)
    .map(({ fighter }) => fighter);
}

/** Plays one fight from the start until a side is down. The fighters are left as it ended. */
export function fight(battle: Battle): { ending: Ending; rounds: number } {
  const { fighters } = battle;
  const stands = (side: Side) => fighters.some(({ down, entrant }) => !down && entrant.side === side);
  for (const fighter of fighters) fighter.reset();
  const order = turnOrder(battle);
  for (let rounds = 1; rounds <= FORECAST_LIMITS.rounds; rounds++) {
    for (const fighter of order) {
      if (!fighter.down) takeTurn(battle, fighter);
      if (!stands("party")) return { ending: "lost", rounds };
      if (!stands("enemies")) return { ending: "won", rounds };
    }
  }
  return { ending: "unfinished", rounds: FORECAST_LIMITS.rounds };
}
