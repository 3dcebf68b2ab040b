import { Refusal } from "../i18n.ts";
import { LIMITS, sum } from "../rules/basics.ts";
import { damageFormula, type Damage } from "../rules/dice/damage.ts";
import { POOL_DIE, poolFormula, poolOf, poolTotal, type Modifier } from "../rules/dice/pool.ts";

export interface PoolResult {
  modifiers: Modifier[];
  faces: number[];
  total: number;
}

/** The name of dice that are always rolled here, whatever a request holds. */
export const OWN = "";

const dice = (count: number, faces: number): number[] => Array.from({ length: count }, () => faces);

/**
 * Named dice. A player's cup rolls them. The writer's cup is filled from the request and asked the same questions:
 * it gives back the player's faces if they are the dice that the rules call for, and rolls whatever is missing.
 */
export class Dice {
  readonly names: string[] = [];
  readonly rolls: Roll[] = [];

  constructor(
    /** Blind rolls and the writer's own must not stop to ask for physical dice. */
    private readonly unattended = false,
    private readonly given = new Map<string, Roll | undefined>(),
  ) {}

  async #throw(name: string, formula: string, expected: number[]): Promise<number[]> {
    const roll =
      (name !== OWN && this.given.get(name)) ||
      (await new Roll(formula).evaluate({ allowInteractive: !this.unattended }));
    this.given.delete(name);
    const thrown = roll.dice.flatMap((die) => die.results.map(({ result }) => ({ result, faces: die.faces ?? 0 })));
    const honest = thrown.every(
      ({ result, faces }, index) =>
        faces === expected[index] && Number.isInteger(result) && result >= 1 && result <= faces,
    );
    if (!honest || thrown.length !== expected.length || roll.formula !== new Roll(formula).formula)
      throw new Refusal("wrongDice", { formula });
    this.names.push(name);
    this.rolls.push(roll);
    return thrown.map(({ result }) => result);
  }

  async die(name: string, faces: number): Promise<number> {
    return sum(await this.dice(name, 1, faces));
  }

  /** A die that no request can supply. */
  async ownDie(faces: number): Promise<number> {
    return this.die(OWN, faces);
  }

  async dice(name: string, count: number, faces: number): Promise<number[]> {
    return count > 0 ? this.#throw(name, `${count}d${faces}`, dice(count, faces)) : [];
  }

  async damage(name: string, damage: Damage): Promise<{ faces: number[]; total: number }> {
    const faces =
      damage.count > 0 ? await this.#throw(name, damageFormula(damage), dice(damage.count, damage.faces)) : [];
    return { faces, total: Math.max(0, sum(faces) + damage.flat) };
  }

  async pool(name: string, modifiers: Modifier[]): Promise<PoolResult> {
    const pool = poolOf(modifiers);
    const count = pool.plus + pool.minus;
    if (count > LIMITS.poolDice) throw new Refusal("tooManyDice", { count, limit: LIMITS.poolDice });
    const faces = await this.#throw(name, poolFormula(pool), dice(count, POOL_DIE));
    return { modifiers, faces, total: poolTotal(pool, faces) };
  }
}
