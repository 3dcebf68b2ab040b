import { SQUARE_FEET, sum, type Attribute } from "../basics.ts";
import { canDodge, copyFighter, FISTS, type Arm, type Fighter } from "../combat/fighter.ts";
import { attackRoll, COVERS, DODGE, profileAt, type Cover, type Profile } from "../combat/weapon.ts";
import { hasBadHands, presentParts, speedOf } from "../creature/body.ts";
import { isKeptFrom } from "../creature/conditions.ts";
import { traitsOf, type Part } from "../creature/parts.ts";
import { cellsOf, isOut, type Cell, type Reading } from "../creature/state.ts";
import { rollModifiers } from "../dice/check.ts";
import { expectedDamage, hitChances, successChance } from "../dice/odds.ts";
import { poolOf, type Pool } from "../dice/pool.ts";
import type { HeldPower, Power } from "../powers/power.ts";
import { readyPowers } from "../powers/ready.ts";
import type { Square } from "./arena.ts";
import type { Entrant, Setup } from "./setup.ts";
import { harmOf, hasWorth } from "./worth.ts";

/** One weapon at one distance and cover, as a contestant weighs it. */
export interface Prospect {
  /** The weapon's place among the contestant's. */
  slot: number;
  feet: number;
  cover: Cover;
  profile: Profile;
  pool: Pool;
  chance: number;
  worth: Map<Contestant, number>;
}

const armsOf = ({ guns, melee }: Fighter): Arm[] => [...guns, ...melee, FISTS];

/** An entrant in the middle of a fight. It is reset between fights, and keeps only the sums that it has done. */
export class Contestant {
  /** The powers that it can choose to use, and that could matter in a fight. */
  readonly ploys: readonly HeldPower[];
  /** As it was when the fight began. */
  readonly #fresh: Fighter;
  readonly #cells: { cell: Cell; atStart: Reading }[];
  readonly #weakSpot: Part | undefined;
  readonly #prospects: Prospect[] = [];
  readonly #chances: Partial<Record<Attribute, number[]>> = {};

  readonly fighter: Fighter;
  readonly arms: readonly Arm[];
  down = false;
  roundsFired = 0;
  #square: Square;
  #hurtHands = false;

  /** `id` stands in for the token of a creature that has none. */
  constructor(
    readonly entrant: Entrant,
    id: string,
    readonly start: Square,
    readonly setup: Setup,
  ) {
    const { fighter } = entrant;
    const placed = fighter.token ? {} : { token: id, subject: { ...fighter.subject, uuid: id } };
    this.#fresh = { ...fighter, ...placed, hidden: false, stream: null, turn: null };
    this.fighter = copyFighter(this.#fresh);
    this.#cells = cellsOf(this.fighter).map((cell) => ({ cell, atStart: cell.get() }));
    this.arms = armsOf(this.fighter);
    this.#square = start;
    start.crowd++;
    this.ploys = fighter.powers.filter((power) => power.trigger === "use" && hasWorth(power));
    this.#weakSpot = presentParts(fighter).find((part) => traitsOf(fighter, part).weak);
  }

  partToHit(other: Contestant | null): Part {
    const aiming = this.setup.aims[this.entrant.side];
    return aiming === "weakSpot" ? ((other && other.#weakSpot) ?? "head") : aiming;
  }

  get square(): Square {
    return this.#square;
  }

  set square(to: Square) {
    this.#square.crowd--;
    to.crowd++;
    this.#square = to;
  }

  /** In place: a new fighter for each fight keeps throwing away the engine's compiled code. */
  reset(): void {
    for (const { cell, atStart } of this.#cells) cell.set(atStart);
    this.fighter.powers = this.#fresh.powers;
    this.square = this.start;
    this.roundsFired = 0;
    this.feelWounds();
  }

  countRounds(rounds: number): void {
    this.roundsFired += rounds;
  }

  feelWounds(): void {
    this.down = isOut(this.fighter);
    this.#hurtHands = hasBadHands(this.fighter);
  }

  get speed(): number {
    return isKeptFrom(this.fighter, "pinned") ? 0 : speedOf(this.entrant.speed, this.fighter, false);
  }

  /** Only for choosing what to do, so it leaves out conditions. The resolver works out the real roll. */
  prospect(slot: number, feet: number, cover: Cover): Prospect {
    const situation = (feet / SQUARE_FEET) * COVERS.length + COVERS.indexOf(cover);
    const key = (situation * 2 + (this.#hurtHands ? 1 : 0)) * this.arms.length + slot;
    return (this.#prospects[key] ??= this.#weigh(slot, feet, cover));
  }

  #weigh(slot: number, feet: number, cover: Cover): Prospect {
    const [{ rulings }, weapon] = [this.setup, this.arms[slot] ?? FISTS];
    const profile = profileAt(weapon, feet, rulings);
    const kind = attackRoll(weapon, profile, { part: this.partToHit(null), cover, dark: this.entrant.dark }, rulings);
    const pool = poolOf(rollModifiers({ ...this.#fresh, body: this.fighter.body, conditions: [] }, kind));
    const { randomPart, chosenPart } = hitChances(profile, pool);
    return { slot, feet, cover, profile, pool, chance: randomPart + chosenPart, worth: new Map() };
  }

  /** Of passing a check, as it was when the fight began. */
  chanceOf(attribute: Attribute, targetNumber: number): number {
    const chances = (this.#chances[attribute] ??= []);
    return (chances[targetNumber] ??= successChance(poolOf(rollModifiers(this.#fresh, { attribute })), targetNumber));
  }

  /** The chance that it fails to resist a power. */
  riskFrom({ resist }: Power): number {
    return resist ? 1 - this.chanceOf(resist.attribute, resist.targetNumber) : 1;
  }

  /** The damage to be expected and the powers that come with it, with the weapon and the target as they were when the fight began. */
  worth(prospect: Prospect, other: Contestant): number {
    let worth = prospect.worth.get(other);
    if (worth === undefined) {
      const { profile, pool, slot } = prospect;
      const [weapon = FISTS, target] = [armsOf(this.#fresh)[slot], other.#fresh];
      const dodge = canDodge(target) ? poolOf(rollModifiers(target, DODGE)) : null;
      const riders = readyPowers(this.#fresh, "hit", weapon.id)
        .filter((power) => power.target !== "self")
        .map((power) => prospect.chance * other.riskFrom(power) * harmOf(power, target, prospect.feet));
      worth = expectedDamage({ weapon, profile, pool, part: this.partToHit(other), target, dodge }) + sum(riders);
      prospect.worth.set(other, worth);
    }
    return worth;
  }
}
