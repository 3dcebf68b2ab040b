import { Argument, InvalidArgumentError, Option, type Command } from "commander";
import { POLICIES, simulate, type Summary } from "../src/modes/terror-town/rules/simulate.ts";

const MOST_GAMES = 1_000_000;
const LARGEST_SEED = 2 ** 32 - 1;
const PROGRESS_EVERY = 500;

interface SimulateOptions {
  policy: keyof typeof POLICIES;
  games: number;
  seed: number;
  json?: boolean;
}

const grouped = (number: number): string => number.toLocaleString("en");

/** Takes 100000, 100,000 and 100_000 alike. */
function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = Number(text.replace(/[,_]/g, ""));
    if (/^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim()) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${grouped(most)}.`);
  };
}

function report({ major, minor, defeat, medianTurns }: Summary, { policy, games, seed }: SimulateOptions): string {
  const rate = (share: number) => `${(share * 100).toFixed(1).padStart(5)}%`;
  return [
    `Terror Town, policy ${policy}, seed ${seed}, games: ${grouped(games)}`,
    `Major victory  ${rate(major)}`,
    `Minor victory  ${rate(minor)}`,
    `Defeat         ${rate(defeat)}`,
    `Median turns   ${String(medianTurns).padStart(5)}`,
  ].join("\n");
}

function run(_game: string, options: SimulateOptions): void {
  const { stderr } = process;
  const showProgress = (played: number) => {
    if (played % PROGRESS_EVERY === 0) stderr.write(`\rPlayed ${grouped(played)} of ${grouped(options.games)}`);
  };
  const summary = simulate(
    POLICIES[options.policy],
    options.games,
    options.seed,
    stderr.isTTY ? showProgress : undefined,
  );
  if (stderr.isTTY) stderr.write("\r\x1b[K");
  console.log(options.json ? JSON.stringify(summary) : report(summary, options));
}

export function addSimulate(program: Command): void {
  const policy = new Option("--policy <name>", "flee whenever allowed, always fight, or follow the advisor");
  program
    .command("simulate")
    .description("play many seeded games, and report how they end")
    .addArgument(new Argument("<game>", "the game to play").choices(["terror-town"]))
    .addOption(policy.choices(Object.keys(POLICIES)).default("advisor"))
    .option("--games <number>", `how many, up to ${grouped(MOST_GAMES)}`, wholeNumber(1, MOST_GAMES), 10_000)
    .option(
      "--seed <number>",
      `0 to ${grouped(LARGEST_SEED)}; a seed repeats its games`,
      wholeNumber(0, LARGEST_SEED),
      1,
    )
    .option("--json", "print the rates, from 0 to 1, as JSON")
    .action(run);
}
