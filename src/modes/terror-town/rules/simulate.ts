import { seeded, type Die } from "../../../rules/dice/random.ts";
import { advise } from "./advisor.ts";
import { Draft } from "./draft.ts";
import { EXPLORE, FLEE, type Ending, type Fight, type Game, type Move } from "./game.ts";
import { hardestAttack } from "./hardest.ts";
import { advance, begin } from "./play.ts";

export type Policy = (game: Game, fight: Fight) => Move;

export const POLICIES = {
  flee: (game, fight) => (fight.cornered ? hardestAttack(game, fight) : FLEE),
  fight: hardestAttack,
  advisor: (game, fight) => advise(game, fight).move,
} satisfies Record<string, Policy>;

export function playOut(policy: Policy, die: Die): { ending: Ending; turns: number } {
  const draft = new Draft(begin(die).game, die);
  const { game } = draft;
  while (!game.ending) advance(draft, game.fight ? policy(game, game.fight) : EXPLORE);
  return { ending: game.ending, turns: game.turn };
}

export type Summary = Record<Ending, number> & { medianTurns: number };

/** Plays one game or more, and gives the rate of each ending. */
export function simulate(policy: Policy, games: number, seed: number, onGame?: (played: number) => void): Summary {
  const die = seeded(seed);
  const endings = { major: 0, minor: 0, defeat: 0 };
  const lengths = new Uint32Array(games);
  for (let index = 0; index < games; index++) {
    const { ending, turns } = playOut(policy, die);
    endings[ending] += 1;
    lengths[index] = turns;
    onGame?.(index + 1);
  }
  lengths.sort();
  return {
    major: endings.major / games,
    minor: endings.minor / games,
    defeat: endings.defeat / games,
    medianTurns: ((lengths[(games - 1) >> 1] ?? 0) + (lengths[games >> 1] ?? 0)) / 2,
  };
}
