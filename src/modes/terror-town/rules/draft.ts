import { type Dice, sum } from "./dice.ts";
import type { Beat, Game } from "./game.ts";
import { EXITS, SHIFTING_ROLLS } from "./tables.ts";

/** A move in progress: a private copy of the game that its steps change, and the story so far. */
export class Draft {
  readonly game: Game;
  readonly beats: Beat[] = [];
  readonly roll: Dice;

  constructor(game: Game, roll: Dice) {
    // Spelled out, since spreading a copy of a copy is several times slower in V8.
    const { escape, life, maxLife, keys, kills, turn, world, weapons, fight, ending } = game;
    this.game = { escape, life, maxLife, keys, kills, turn, world, weapons, fight, ending };
    this.roll = roll;
  }

  tell(kind: Beat["kind"], subject: Beat["subject"], dice: number[], amount = 0, target = 0): void {
    this.beats.push({ turn: this.game.turn, kind, subject, dice, amount, target });
  }

  /** Every turn that is survived ends with a roll to see which world comes next. */
  endTurn(): void {
    const { game } = this;
    game.fight = null;
    const dice = this.roll(2);
    const total = sum(dice);
    if (!SHIFTING_ROLLS.includes(total)) return this.tell("stayed", game.world, dice, total);
    const way = sum(this.roll(1));
    const { upTo, low, high } = EXITS[game.world];
    game.world = way <= upTo ? low : high;
    this.tell("shifted", game.world, [...dice, way], total);
  }
}
