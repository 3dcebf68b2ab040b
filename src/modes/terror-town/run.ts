import type { Die } from "../../rules/dice/random.ts";
import type { Survivor } from "./model.ts";
import { FACES } from "./rules/dice.ts";
import { EXPLORE, type Beat, type Game, type Move, type Outcome } from "./rules/game.ts";
import { begin, play } from "./rules/play.ts";

/** The whole story is written with every move, so only its end is kept. */
const STORY_LIMIT = 120;
/** Fast-forward gives the controls back after this many turns, whatever the dice do. */
const QUIET_LIMIT = 100;

export function gameOf({ system: { run } }: Survivor): Game | null {
  return run && { ...run, ending: run.ending === "none" ? null : run.ending };
}

class OutOfDice extends Error {}

/** The rules ask for a die at once, and Foundry rolls it later: so a step is replayed until it has all it needs. */
async function withRolls(step: (die: Die) => Outcome): Promise<Outcome> {
  const rolled: number[] = [];
  for (;;) {
    let next = 0;
    try {
      return step(() => {
        const face = rolled[next++];
        if (face === undefined) throw new OutOfDice();
        return face;
      });
    } catch (error) {
      if (!(error instanceof OutOfDice)) throw error;
      // No prompt for physical dice: it would show a move's first dice before its outcome is stored.
      const { total } = await new Roll(`1d${FACES}`).evaluate({ allowInteractive: false });
      rolled.push(total);
    }
  }
}

function recordOf({ ending, turn, keys, kills, fight }: Game) {
  return { ending: ending ?? ("abandoned" as const), turns: turn, keys, kills, monster: fight?.monster ?? "" };
}

/** One write holds the dice, the new state and any record, and nothing is shown until it has come back. */
async function store(actor: Survivor, earlier: Beat[], rolling: Promise<Outcome>, dropped?: Game): Promise<void> {
  const { revision } = actor.system;
  const { game, beats } = await rolling;
  if (actor.system.revision !== revision) return;
  const closed = game.ending ? game : dropped;
  const system = {
    run: { ...game, weapons: [...game.weapons], ending: game.ending ?? ("none" as const) },
    story: [...earlier, ...beats].slice(-STORY_LIMIT),
    fresh: Math.min(beats.length, STORY_LIMIT),
    revision: revision + 1,
    ...(closed && { records: [...actor.system.records, recordOf(closed)] }),
  };
  // Whole, since a difference could be merged into a move that another tab has made meanwhile.
  await actor.update({ system }, { diff: false });
}

/** A run that is still going is recorded as abandoned, so that starting over is no free reroll. */
export function startRun(actor: Survivor): Promise<void> {
  const game = gameOf(actor);
  return store(actor, [], withRolls(begin), game && !game.ending ? game : undefined);
}

const roll = (game: Game, move: Move): Promise<Outcome> => withRolls((die) => play(game, move, die));

export function makeMove(actor: Survivor, game: Game, move: Move): Promise<void> {
  return store(actor, actor.system.story, roll(game, move));
}

async function skipQuietTurns(start: Game): Promise<Outcome> {
  let game = start;
  const beats: Beat[] = [];
  do {
    const outcome = await roll(game, EXPLORE);
    game = outcome.game;
    beats.push(...outcome.beats);
  } while (!game.fight && !game.ending && game.turn < start.turn + QUIET_LIMIT);
  return { game, beats };
}

export function fastForward(actor: Survivor, game: Game): Promise<void> {
  return store(actor, actor.system.story, skipQuietTurns(game));
}
