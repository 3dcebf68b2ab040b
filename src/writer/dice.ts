import { Refusal } from "../i18n.ts";
import { poolFormula } from "../rules/dice/pool.ts";
import { rollDie, type Rolling, type Throw } from "../rules/dice/rolling.ts";

/**
 * Rolls what a rule asks for with Foundry's dice. The writer's are filled from the request: they give back the player's
 * faces if those are the dice that the rules call for, and roll whatever is missing.
 */
export class Dice {
  readonly names: string[] = [];
  readonly rolls: Roll[] = [];

  constructor(
    /** Blind rolls and the writer's own must not stop to ask for physical dice. */
    private readonly unattended = false,
    private readonly given = new Map<string, Roll | undefined>(),
  ) {}

  async #throw(wanted: Throw): Promise<number[]> {
    const { name, plus, minus, faces } = wanted;
    const formula = poolFormula(wanted, faces);
    const given = name ? this.given.get(name) : undefined;
    this.given.delete(name);
    const roll = given ?? (await new Roll(formula).evaluate({ allowInteractive: !this.unattended }));
    const thrown = roll.dice.flatMap((die) => die.results.map(({ result }) => (die.faces === faces ? result : 0)));
    const honest =
      thrown.length === plus + minus && thrown.every((face) => Number.isInteger(face) && face >= 1 && face <= faces);
    if (!honest || (given && given.formula !== new Roll(formula).formula)) throw new Refusal("wrongDice", { formula });
    this.names.push(name);
    this.rolls.push(roll);
    return thrown;
  }

  async run<Result>(rolling: Rolling<Result>): Promise<Result> {
    let step = rolling.next();
    while (!step.done) step = rolling.next(await this.#throw(step.value));
    return step.value;
  }

  /** A die that no request can supply. */
  ownDie(faces: number): Promise<number> {
    return this.run(rollDie(faces));
  }
}
