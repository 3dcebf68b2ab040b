import { armorAgainst, armsOf, type Fight, type Game, KNIFE, shotsAllowed, type Weapon } from "./game.ts";
import { fleeOdds, type Harm, mauling, volley } from "./odds.ts";
import { afterFiring, chanceOf, features, type Firepower, totalFirepower, winOdds } from "./prospects.ts";

/** How many rounds of a fight are played ahead. */
const HORIZON = 4;

/** Firing so many shots: the damage, and the factor by which the lost ammunition cuts the odds of winning. */
interface Volley {
  weapon: Weapon;
  harm: Harm;
  cost: number;
}

/** Plays a fight a few rounds ahead, and values each way out of it by the Life and firepower left. */
export class Lookahead {
  readonly #game: Game;
  readonly #fight: Fight;
  readonly #weights: readonly number[];
  readonly #firepower: Firepower;
  /** The chance of getting away before being cornered, for one who keeps running. */
  readonly #getaway: number;
  /** By the number of blows taken: the chance of being alive, and the odds of winning on leaving then. */
  readonly #mauled: { alive: number; odds: number }[] = [];
  /** What later rounds are fought with: the strongest weapons, at full blast. */
  readonly #reserves: Volley[];

  constructor(game: Game, fight: Fight, weights: readonly number[]) {
    const { away, cornered } = fleeOdds(game.escape, fight.monster);
    this.#game = game;
    this.#fight = fight;
    this.#weights = weights;
    this.#firepower = totalFirepower(game);
    this.#getaway = away / (away + cornered);
    for (let blows = 0; blows <= HORIZON; blows++) {
      const harm = mauling(fight.monster, blows);
      const life = Math.max(1, harm.leaves(game.life));
      this.#mauled.push({ alive: 1 - harm.kills(game.life), odds: this.#odds(life, this.#firepower) });
    }
    this.#reserves = this.#strongest().map((weapon) => this.#volley(weapon, shotsAllowed(weapon)));
  }

  harm(weapon: Weapon, shots: number): Harm {
    return volley(weapon.kind, shots, armorAgainst(weapon.kind, this.#fight.monster, this.#game.keys));
  }

  /** The chance of winning the game after this attack. */
  attack(weapon: Weapon, shots: number): number {
    const plan = [this.#volley(weapon, shots)];
    for (const reserve of this.#reserves) if (reserve.weapon !== weapon) plan.push(reserve);
    // Shots kept back from the Mayor are for another day: firing them a round later can only be worse than now.
    const keptBack = this.#fight.monster === "darkMayor" && shots < shotsAllowed(weapon);
    if (plan.length < HORIZON && shots < weapon.shots && !keptBack) {
      const rest = { kind: weapon.kind, shots: weapon.shots - shots };
      plan.push(this.#volley(rest, shotsAllowed(rest)));
    }
    return this.#fire(plan, 0, this.#fight.life, 1);
  }

  /** The chance of winning the game by running, given the chance once the monster forces a fight. */
  flee(ifCornered: number, blows = 0, cost = 1): number {
    return this.#getaway * this.#leave(blows, cost) + (1 - this.#getaway) * ifCornered;
  }

  #odds(life: number, firepower: Firepower): number {
    return winOdds(features(this.#game, life, firepower), this.#weights);
  }

  #leave(blows: number, cost: number): number {
    const { alive = 0, odds = 0 } = this.#mauled[blows] ?? {};
    return alive * chanceOf(odds * cost);
  }

  #strongest(): Weapon[] {
    const top: { weapon: Weapon; mean: number }[] = [];
    for (const weapon of armsOf(this.#game)) {
      const { mean } = this.harm(weapon, shotsAllowed(weapon));
      if (mean <= (top[HORIZON - 1]?.mean ?? -1)) continue;
      top.splice(top.findLastIndex((other) => other.mean >= mean) + 1, 0, { weapon, mean });
    }
    return top.slice(0, HORIZON).map(({ weapon }) => weapon);
  }

  #volley(weapon: Weapon, shots: number): Volley {
    const { life, keys } = this.#game;
    const odds = this.#odds(life, afterFiring(this.#firepower, weapon, shots, keys));
    return { weapon, harm: this.harm(weapon, shots), cost: Math.min(1, odds / (this.#mauled[0]?.odds ?? 1)) };
  }

  #fire(plan: Volley[], round: number, monsterLife: number, costSoFar: number): number {
    const alive = this.#mauled[round]?.alive ?? 0;
    if (round === HORIZON || alive < 1e-9) return 0;
    const { harm, cost: ownCost } = plan[round] ?? { harm: this.harm(KNIFE, KNIFE.shots), cost: 1 };
    const cost = costSoFar * ownCost;
    const kill = harm.kills(monsterLife);
    const ifKilled = this.#fight.monster === "darkMayor" ? alive : this.#leave(round, cost);
    const mean = harm.leaves(monsterLife);
    // An average wound flatters a weak opening shot, so the first round tries a light one and a heavy one.
    const scatter = round === 0 ? harm.scatter(monsterLife) : 0;
    const light = this.#carryOn(plan, round + 1, Math.min(monsterLife, mean + scatter), cost);
    const heavy = scatter > 0 ? this.#carryOn(plan, round + 1, mean - scatter, cost) : light;
    return kill * ifKilled + ((1 - kill) * (light + heavy)) / 2;
  }

  /** After a round that did not kill, the survivor flees or fires again, whichever is worth more. */
  #carryOn(plan: Volley[], round: number, monsterLife: number, cost: number): number {
    const fightOn = this.#fire(plan, round, Math.max(1, Math.round(monsterLife)), cost);
    return Math.max(fightOn, this.flee(fightOn, round, cost));
  }
}
