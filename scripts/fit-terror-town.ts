// Fits the Terror Town advisor's weights by self-play and writes them: `npx tsx scripts/fit-terror-town.ts`.
// Each round plays seeded games, then regresses what came of each fight's aftermath on that aftermath's features.
import { writeFileSync } from "node:fs";
import { advise } from "../src/modes/terror-town/rules/advisor.ts";
import { FACES } from "../src/modes/terror-town/rules/dice.ts";
import { Draft } from "../src/modes/terror-town/rules/draft.ts";
import { EXPLORE } from "../src/modes/terror-town/rules/game.ts";
import { advance, begin } from "../src/modes/terror-town/rules/play.ts";
import { chanceOf, features, totalFirepower, winOdds } from "../src/modes/terror-town/rules/prospects.ts";
import { POLICIES, type Policy } from "../src/modes/terror-town/rules/simulate.ts";
import { STARTING_ESCAPE } from "../src/modes/terror-town/rules/tables.ts";
import { seeded } from "../src/rules/dice/random.ts";

const GAMES_PER_ROUND = [4000, 8000, 30000];
const SEED = 2024;
/** For each step, the share of the real ending in a target: less is smoother, but needs good estimates. */
const LAMBDAS = [1, 1, 1, 1, 1, 0.9, 0.9, 0.9];
const RIDGE = 1;
const die = seeded(SEED);

interface Run {
  aftermaths: number[][];
  won: boolean;
}

function record(policy: Policy, escape: number): Run {
  const aftermaths = [];
  const draft = new Draft({ ...begin(die).game, escape }, die);
  const { game } = draft;
  while (!game.ending) {
    const { fight, world } = game;
    advance(draft, fight ? policy(game, fight) : EXPLORE);
    // The advisor knows the world of the fight, not the one that follows it.
    if (fight && !game.fight) aftermaths.push(features({ ...game, world }, game.life, totalFirepower(game)));
  }
  return { aftermaths, won: game.ending !== "defeat" };
}

/** Solves `matrix · x = the last column` by Gauss–Jordan elimination. The matrix is positive definite. */
function solve(rows: number[][]): number[] {
  for (const [pivot, pivotRow] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivotRow)) {
      const factor = (row[pivot] ?? 0) / (pivotRow[pivot] ?? 1);
      pivotRow.forEach((value, column) => (row[column] = (row[column] ?? 0) - factor * value));
    }
  }
  return rows.map((row, index) => (row.at(-1) ?? 0) / (row[index] ?? 1));
}

/** One Newton step of logistic regression. A target blends the real ending with the estimates on the way to it. */
function improve(runs: Run[], weights: number[], lambda: number): number[] {
  const rows = weights.map((_, index) => [...weights.map((_, column) => (column === index ? RIDGE : 0)), 0]);
  for (const { aftermaths, won } of runs) {
    let target = won ? 1 : 0;
    for (const values of aftermaths.toReversed()) {
      const estimate = chanceOf(winOdds(values, weights));
      rows.forEach((row, index) => {
        const value = values[index] ?? 0;
        const curve = value * estimate * (1 - estimate);
        for (let column = 0; column < values.length; column++) {
          row[column] = (row[column] ?? 0) + curve * (values[column] ?? 0);
        }
        row[values.length] = (row[values.length] ?? 0) + value * (target - estimate);
      });
      target = lambda * target + (1 - lambda) * estimate;
    }
  }
  return solve(rows).map((step, index) => step + (weights[index] ?? 0));
}

function fit(runs: Run[]): number[] {
  const zeros = runs.flatMap(({ aftermaths }) => aftermaths)[0]?.map(() => 0) ?? [];
  return LAMBDAS.reduce((weights, lambda) => improve(runs, weights, lambda), zeros);
}

function weightsFor(escape: number): number[] {
  let policy: Policy = POLICIES.flee;
  let weights: number[] = [];
  for (const games of GAMES_PER_ROUND) {
    const runs = Array.from({ length: games }, () => record(policy, escape));
    console.log(`Escape ${escape}: won ${runs.filter(({ won }) => won).length} of ${games} games.`);
    const fitted = fit(runs);
    policy = (game, fight) => advise(game, fight, fitted).move;
    weights = fitted;
  }
  return weights;
}

const rows = Array.from({ length: FACES }, (_, row) => weightsFor(STARTING_ESCAPE.bonus + row + 1));
writeFileSync(
  "src/modes/terror-town/rules/weights.ts",
  `// Written by scripts/fit-terror-town.ts: a row for each Escape, with a weight for each of \`features\` in prospects.ts.
export const WEIGHTS = [
${rows.map((row) => `  [${row.map((weight) => Number(weight.toFixed(2))).join(", ")}],`).join("\n")}
];\n`,
);
