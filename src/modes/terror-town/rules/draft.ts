import type { Die } from "../../../rules/dice/random.ts";
import { FACES } from "./dice.ts";
import type { Beat, Game, Weapon } from "./game.ts";
import { EXITS, SHIFTING_ROLLS, type Amount } from "./tables.ts";

/** Play in progress: a private copy of the game that its moves change. A simulation keeps no story, to be quick. */
export class Draft {
  readonly game: Game & { weapons: Weapon[] };
  readonly #die: Die;
  readonly #story: Beat[] | undefined;
  readonly #untold: number[] = [];

  constructor(game: Game, die: Die, story?: Beat[]) {
    this.game = { ...game, weapons: [...game.weapons] };
    this.#die = die;
    this.#story = story;
  }

  /** The total of so many dice. */
  roll(count: number): number {
    let total = 0;
    for (let rolled = 0; rolled < count; rolled++) {
      const face = this.#die(FACES);
      if (this.#story) this.#untold.push(face);
      total += face;
    }
    return total;
  }

  /** Rolls an amount afresh so many times over. */
  rollAmount({ dice, bonus }: Amount, times = 1): number {
    return this.roll(dice * times) + bonus * times;
  }

  /** Adds to the story, with the dice that were rolled since its last beat. */
  tell(kind: Beat["kind"], subject: Beat["subject"], amount = 0, target = 0): void {
    this.#story?.push({ turn: this.game.turn, kind, subject, dice: this.#untold.splice(0), amount, target });
  }

  /** Every turn that is survived ends with a roll to see which world comes next. */
  endTurn(): void {
    const { game } = this;
    game.fight = null;
    const total = this.roll(2);
    if (!SHIFTING_ROLLS.includes(total)) return this.tell("stayed", game.world, total);
    const { upTo, low, high } = EXITS[game.world];
    game.world = this.roll(1) <= upTo ? low : high;
    this.tell("shifted", game.world, total);
  }
}
