import { isEventful } from "../combat/turns.ts";
import { compareInitiative, INITIATIVE_DIE, initiativeBonus } from "../dice/check.ts";
import { Battle } from "./battle.ts";
import { Contestant } from "./contestant.ts";
import { FORECAST_LIMITS, SIDES } from "./setup.ts";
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

/** Plays one fight from the start until a side is down. The contestants are left as it ended. */
export function fight(battle: Battle): { ending: Ending; rounds: number } {
  const { contestants } = battle;
  const [party = [], enemies = []] = SIDES.map((side) => contestants.filter(({ entrant }) => entrant.side === side));
  for (const contestant of contestants) contestant.reset();
  const order = turnOrder(battle);
  for (let rounds = 1; rounds <= FORECAST_LIMITS.rounds; rounds++) {
    for (const contestant of order) {
      if (!contestant.down) playTurn(battle, contestant);
      if (party.every(isDown)) return { ending: "lost", rounds };
      if (enemies.every(isDown)) return { ending: "won", rounds };
    }
  }
  return { ending: "unfinished", rounds: FORECAST_LIMITS.rounds };
}
