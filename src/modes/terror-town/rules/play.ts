import { type Dice, rollAmount } from "./dice.ts";
import { Draft } from "./draft.ts";
import { explore } from "./explore.ts";
import { attack, flee } from "./fight.ts";
import { armsOf, type Game, type Move, type Outcome, shotsAllowed } from "./game.ts";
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

export function begin(roll: Dice): Outcome {
  const escape = rollAmount(roll, STARTING_ESCAPE);
  const life = rollAmount(roll, STARTING_LIFE);
  const game: Game = {
    escape: escape.total,
    life: life.total,
    maxLife: life.total,
    keys: 0,
    kills: 0,
    turn: 0,
    world: "our",
    weapons: [],
    fight: null,
    ending: null,
  };
  const draft = new Draft(game, roll);
  draft.tell("rolledEscape", game.world, escape.dice, escape.total);
  draft.tell("rolledLife", game.world, life.dice, life.total);
  return { game, beats: draft.beats };
}

/** Plays one move. The game passed in is left as it was. */
export function play(game: Game, move: Move, roll: Dice): Outcome {
  const { fight } = game;
  const draft = new Draft(game, roll);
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
  return { game: draft.game, beats: draft.beats };
}
