import { playOut, POLICIES, simulate } from "../src/modes/terror-town/rules/simulate.ts";
import { seeded } from "../src/rules/dice/random.ts";

const GAMES = 100_000;
const ADVISED_GAMES = 20_000;
/** Major, minor and defeat, from an independent program. */
const REFERENCE = { flee: [0.188, 0.182, 0.63], fight: [0.008, 0.002, 0.99] };

const percents = (rates) => `${rates.map((rate) => (rate * 100).toFixed(1)).join(" / ")}%`;

function fixedPolicy(name) {
  const start = performance.now();
  const { major, minor, defeat } = simulate(POLICIES[name], GAMES, 1);
  const seconds = (performance.now() - start) / 1000;
  const rates = [major, minor, defeat];
  // Three standard errors, and the reference's rounding.
  const agrees = (rate, index) =>
    Math.abs(rate - REFERENCE[name][index]) <= 3 * Math.sqrt((rate * (1 - rate)) / GAMES) + 0.0005;
  return [
    {
      measure: `Terror Town: 100,000 games of \`${name}\``,
      result: `${seconds.toFixed(1)} s`,
      target: "under 10 s",
      met: seconds < 10,
    },
    {
      measure: `Terror Town: major / minor / defeat with \`${name}\``,
      result: percents(rates),
      target: percents(REFERENCE[name]),
      met: rates.every(agrees),
    },
  ];
}

function slowestAdvice() {
  let slowest = 0;
  const timed = (game, fight) => {
    const start = performance.now();
    const move = POLICIES.advisor(game, fight);
    slowest = Math.max(slowest, performance.now() - start);
    return move;
  };
  const die = seeded(1);
  for (let games = 0; games < 100; games++) playOut(timed, die);
  return {
    measure: "Terror Town: slowest advice in 100 games, from cold",
    result: `${slowest.toFixed(1)} ms`,
    target: "under 50 ms",
    met: slowest < 50,
  };
}

function advisorWins() {
  const wins = 1 - simulate(POLICIES.advisor, ADVISED_GAMES, 1).defeat;
  return {
    measure: "Terror Town: the advisor's wins in 20,000 games",
    result: percents([wins]),
    target: "at least 45%",
    met: wins >= 0.45,
  };
}

export default async () => [slowestAdvice(), ...fixedPolicy("flee"), ...fixedPolicy("fight"), advisorWins()];
