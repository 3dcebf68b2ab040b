import type { Die } from "../../../rules/dice/random.ts";
import { Draft } from "./draft.ts";
import { explore } from "./explore.ts";
import { attack, flee } from "./fight.ts";
import { armsOf, shotsAllowed, type Beat, type Game, type Move, type Outcome } from "./game.ts";
import { STARTING_ESCAPE, STARTING_LIFE } from "./tables.ts";

type Reason = "ended" | "inFight" | "noFight" | "cornered" | "noWeapon" | "shots";

/** A move that the rules do not allow. It is thrown before any die is rolled. */
export class IllegalMove extends Error {
  readonly reason: Reason;
  /** The most shots allowed, when that is the reason. */
  readonly limit: number;

  constructor(reason: Reason, limit = 0) {
    super(`Illegal move in Terror Town: ${reason}`);
    this.reason = reason;
    this.limit = limit;
  }
}

const UNROLLED: Game = {
  escape: 0,
  life: 0,
  maxLife: 0,
  keys: 0,
  kills: 0,
  turn: 0,
  world: "our",
  weapons: [],
  fight: null,
  ending: null,
};

export function begin(die: Die): Outcome {
  const beats: Beat[] = [];
  const draft = new Draft(UNROLLED, die, beats);
  const { game } = draft;
  game.escape = draft.rollAmount(STARTING_ESCAPE);
  draft.tell("rolledEscape", game.world, game.escape);
  game.life = game.maxLife = draft.rollAmount(STARTING_LIFE);
  draft.tell("rolledLife", game.world, game.life);
  return { game, beats };
}

export function advance(draft: Draft, move: Move): void {
  const { game } = draft;
  const { fight } = game;
  if (game.ending) throw new IllegalMove("ended");
  if (move.type === "explore") {
    if (fight) throw new IllegalMove("inFight");
    explore(draft);
  } else if (!fight) {
    throw new IllegalMove("noFight");
  } else if (move.type === "flee") {
    if (fight.cornered) throw new IllegalMove("cornered");
    flee(draft, fight);
  } else {
    const weapon = armsOf(game)[move.weapon];
    if (!weapon) throw new IllegalMove("noWeapon");
    const limit = shotsAllowed(weapon);
    if (!Number.isInteger(move.shots) || move.shots < 1 || move.shots > limit) throw new IllegalMove("shots", limit);
    attack(draft, fight, weapon, move);
  }
}

/** Plays one move, and tells it. The game passed in is left as it was. */
export function play(game: Game, move: Move, die: Die): Outcome {
  const beats: Beat[] = [];
  const draft = new Draft(game, die, beats);
  advance(draft, move);
  return { game: draft.game, beats };
}
