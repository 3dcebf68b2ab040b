import { isEventful } from "../combat/turns.ts";
import { compareInitiative, INITIATIVE_DIE, initiativeBonus } from "../dice/check.ts";
import { Battle } from "./battle.ts";
import { Contestant } from "./contestant.ts";
import { FORECAST_LIMITS } from "./setup.ts";
import { takeTurn } from "./tactics.ts";

export type Ending = "won" | "lost" | "unfinished";

const isDown = ({ down }: Contestant): boolean => down;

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
  if (isEventful(who)) battle.play({ type: "turnStart", who });
  takeTurn(battle, contestant);
  if (who.conditions.length > 0) battle.play({ type: "turnEnd", who });
}

/** Says how the fight has ended, if it has. */
function playRound(battle: Battle, order: readonly Contestant[]): Ending | null {
  for (const contestant of order) {
    if (contestant.down) continue;
    playTurn(battle, contestant);
    if (battle.sides.party.every(isDown)) return "lost";
    if (battle.sides.enemies.every(isDown)) return "won";
  }
  return null;
}

/** Plays one fight from the start until a side is down. The contestants are left as it ended. */
export function fight(battle: Battle): { ending: Ending; rounds: number } {
  for (const contestant of battle.contestants) contestant.reset();
  const order = turnOrder(battle);
  for (let rounds = 1; rounds <= FORECAST_LIMITS.rounds; rounds++) {
    const ending = playRound(battle, order);
    if (ending) return { ending, rounds };
  }
  return { ending: "unfinished", rounds: FORECAST_LIMITS.rounds };
}
