import { isKeptFrom } from "../creature/conditions.ts";
import { compareInitiative, INITIATIVE_DIE, initiativeBonus } from "../dice/check.ts";
import { Battle } from "./battle.ts";
import { Contestant } from "./contestant.ts";
import { FORECAST_LIMITS, type Side } from "./setup.ts";
import { takeTurn } from "./tactics.ts";

export type Ending = "won" | "lost" | "unfinished";

function turnOrder({ contestants, roll }: Battle): Contestant[] {
  return contestants
    .map((contestant, index) => {
      const { fighter } = contestant;
      const initiative = roll(INITIATIVE_DIE) + initiativeBonus(fighter);
      return { contestant, id: `${index}`, initiative, agility: fighter.attributes.agility };
    })
    .sort(compareInitiative)
    .map(({ contestant }) => contestant);
}

function playTurn(battle: Battle, contestant: Contestant): void {
  const who = contestant.fighter;
  battle.play({ type: "turnStart", who });
  if (!contestant.down && !isKeptFrom(who, "noAction")) takeTurn(battle, contestant);
  if (who.conditions.length > 0) battle.play({ type: "turnEnd", who });
}

/** Plays one fight from the start until a side is down. The contestants are left as it ended. */
export function fight(battle: Battle): { ending: Ending; rounds: number } {
  const { contestants } = battle;
  const stands = (side: Side) => contestants.some(({ down, entrant }) => !down && entrant.side === side);
  for (const contestant of contestants) contestant.reset();
  const order = turnOrder(battle);
  for (let rounds = 1; rounds <= FORECAST_LIMITS.rounds; rounds++) {
    for (const contestant of order) {
      if (!contestant.down) playTurn(battle, contestant);
      if (!stands("party")) return { ending: "lost", rounds };
      if (!stands("enemies")) return { ending: "won", rounds };
    }
  }
  return { ending: "unfinished", rounds: FORECAST_LIMITS.rounds };
}
