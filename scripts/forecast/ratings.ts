import { SQUARE_FEET } from "../../src/rules/basics.ts";
import { presentParts } from "../../src/rules/creature/body.ts";
import { traitsOf } from "../../src/rules/creature/parts.ts";
import { forecast, type Forecast } from "../../src/rules/forecast/forecast.ts";
import { USUAL_AIMS, type Entrant } from "../../src/rules/forecast/setup.ts";
import { asData, asText, type Data } from "../../table/common/objects.ts";
import { GAP, lineOf, openFight, percent } from "./cast.ts";

const FIGHTS = 200;
const MOST = 15;
/** The rating ends an enemy's notes. What comes before it is the author's. */
const RATING = /\s*<p><strong>Rating: \D*(\d+).*$/s;

const risk = ({ clean }: Forecast): number => 1 - clean.value;
const isDangerous = (result: Forecast): boolean => risk(result) >= 0.5;

/** The fewest copies that take someone down in half of all fights, or MOST. A good guess needs only two forecasts. */
function fewestDangerous(facing: (copies: number) => Forecast, guess: number) {
  let [copies, result] = [guess, facing(guess)];
  while (!isDangerous(result) && copies < MOST) result = facing(++copies);
  while (copies <= guess && copies > 1) {
    const fewer = facing(copies - 1);
    if (!isDangerous(fewer)) break;
    [copies, result] = [copies - 1, fewer];
  }
  return { copies, result };
}

/** An enemy's notes for the GM, as HTML, with a fresh rating. */
export function ratedNotes(enemy: Data, party: readonly Entrant[]): string {
  const notes = asText(asData(enemy.system).gmNotes ?? "");
  const crowd = lineOf(Array<Data>(MOST).fill(enemy), "enemies");
  const facing = (copies: number, aim = USUAL_AIMS.party) => {
    const start = Math.floor((MOST - copies) / 2);
    const entrants = [...party, ...crowd.slice(start, start + copies)];
    return forecast({ ...openFight(entrants, FIGHTS), aims: { ...USUAL_AIMS, party: aim } });
  };
  const { copies, result } = fewestDangerous(facing, Number(RATING.exec(notes)?.[1] ?? 1));
  const rating = isDangerous(result) ? `dangerous at ${copies}` : `a nuisance even at ${copies}`;
  const hasWeakSpot = crowd.some(({ fighter }) => presentParts(fighter).some((part) => traitsOf(fighter, part).weak));
  const ifKnown = hasWeakSpot
    ? `If they shoot at its weak spot, someone goes down in ${percent(risk(facing(copies, "weakSpot")))}.`
    : "";
  const verdict = `<strong>Rating: ${rating}.</strong> Facing ${copies}, the five ready characters have someone go down in
    ${percent(risk(result))} of fights. They win ${percent(result.won.value)}, and a fight lasts about
    ${Math.round(result.rounds.value)} rounds. ${ifKnown}`;
  const method = `The rating is the fewest that take someone down in half of ${FIGHTS} forecast fights, so a chance is good to
    about 7 points. The sides start ${GAP * SQUARE_FEET} ft apart on open, lit ground, with their starting gear. Powers
    count. Ambush and the Sanity cost of seeing it do not.`;
  return `${notes.replace(RATING, "")} <p>${verdict.trim()}</p> <p>${method}</p>`.replace(/\s+/g, " ").trim();
}
