import { SQUARE_FEET } from "../../src/rules/basics.ts";
import { forecast, type Forecast } from "../../src/rules/forecast/forecast.ts";
import type { Entrant } from "../../src/rules/forecast/setup.ts";
import type { Data } from "../../table/common/objects.ts";
import { GAP, lineOf, openFight, percent } from "./cast.ts";

const FIGHTS = 200;
const MOST = 15;

/** The fewest copies of an enemy that take someone down in half of all fights, by bisection. Null if MOST do not. */
function fewestDangerous(enemy: Data, party: readonly Entrant[]): { copies: number; result: Forecast } | null {
  const crowd = lineOf(
    Array.from({ length: MOST }, () => enemy),
    "enemies",
  );
  let found: { copies: number; result: Forecast } | null = null;
  for (let harmless = 0, enough = MOST + 1; enough - harmless > 1;) {
    const copies = Math.floor((harmless + enough) / 2);
    const start = Math.floor((MOST - copies) / 2);
    const result = forecast(openFight([...party, ...crowd.slice(start, start + copies)], FIGHTS));
    if (result.clean.value > 0.5) harmless = copies;
    else [enough, found] = [copies, { copies, result }];
  }
  return found;
}

/** What an enemy's entry says of it, as HTML. */
export function ratingOf(enemy: Data, party: readonly Entrant[]): string {
  const found = fewestDangerous(enemy, party);
  const verdict = found
    ? `<strong>Rating: dangerous at ${found.copies}.</strong> Facing ${found.copies}, the five ready characters have someone go
      down in ${percent(1 - found.result.clean.value)} of fights. They win ${percent(found.result.won.value)}, and a fight
      lasts about ${Math.round(found.result.rounds.value)} rounds.`
    : `<strong>Rating: a nuisance.</strong> Even facing ${MOST}, the five ready characters usually all stay standing.`;
  const method = `The rating is the fewest that take someone down in half of all fights. It comes from the fight forecast:
    ${FIGHTS} seeded fights for each number tried, so a chance is good to about 7 points. The sides start in lines
    ${GAP * SQUARE_FEET} ft apart on open, lit ground, with their starting gear, and go for the nearest enemy. Ambush,
    abilities and Sanity costs are not counted.`;
  return `<p>${verdict}</p> <p>${method}</p>`.replace(/\s+/g, " ");
}
