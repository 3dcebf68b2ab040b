import { seeded } from "../dice/random.ts";
import { Battle } from "./battle.ts";
import { fight } from "./fight.ts";
import { forecastProblem, type Setup, type Side } from "./setup.ts";
import { Tally, type Estimate } from "./tally.ts";

export interface Forecast {
  fights: number;
  seed: number;
  won: Estimate;
  /** Won with none of the party down. */
  clean: Estimate;
  unfinished: Estimate;
  rounds: Estimate;
  fighters: { name: string; side: Side; down: Estimate; fired: Estimate }[];
}

const REPORT_EVERY = 250;

/** Plays a fight many times over. One setup always gives the same forecast, and is never changed. */
export function forecast(setup: Setup, onProgress?: (done: number) => void): Forecast {
  const problem = forecastProblem(setup);
  if (problem) throw new RangeError(`A forecast cannot be made: check its ${problem}.`);
  const { fights, seed } = setup;
  const battle = new Battle(setup, seeded(seed));
  const [won, clean, unfinished, rounds] = [new Tally(), new Tally(), new Tally(), new Tally()];
  const each = battle.contestants.map((fighter) => ({ fighter, down: new Tally(), fired: new Tally() }));

  for (let done = 1; done <= fights; done++) {
    const result = fight(battle);
    won.add(result.ending === "won");
    clean.add(
      result.ending === "won" && !battle.contestants.some(({ down, entrant }) => down && entrant.side === "party"),
    );
    unfinished.add(result.ending === "unfinished");
    rounds.add(result.rounds);
    for (const { fighter, down, fired } of each) {
      down.add(fighter.down);
      fired.add(fighter.roundsFired);
    }
    if (done % REPORT_EVERY === 0) onProgress?.(done);
  }
  return {
    fights,
    seed,
    won: won.chance,
    clean: clean.chance,
    unfinished: unfinished.chance,
    rounds: rounds.mean,
    fighters: each.map(({ fighter: { entrant }, down, fired }) => ({
      name: entrant.name,
      side: entrant.side,
      down: down.chance,
      fired: fired.mean,
    })),
  };
}
