import type { Spare } from "../creature/ammunition.ts";
import {
  attackRoll,
  COVERS,
  DODGE,
  profileAt,
  UNARMED,
  type Cover,
  type Profile,
  type Weapon,
} from "../combat/weapon.ts";
import { impairments, isDown, rerollTable, speedOf, type Part } from "../creature/body.ts";
import { rollModifiers, type RollKind } from "../dice/check.ts";
import { copyCreature, type Creature } from "../creature/harm.ts";
import { expectedDamage, hitChances } from "../dice/odds.ts";
import { poolOf, type Pool } from "../dice/pool.ts";
import type { Square } from "./arena.ts";
import type { Entrant, Setup } from "./setup.ts";

/** A weapon in hand. It is a working copy, whose rounds are spent and put back. */
export interface Arm {
  weapon: Weapon;
  spares: readonly Spare[];
  shots: Map<number, Shot>;
}

/** One weapon at one distance and cover. */
export interface Shot {
  arm: Arm;
  profile: Profile;
  pool: Pool;
  chance: number;
  worth: Map<Fighter, number>;
}

/** An entrant in the middle of a fight. It is reset between fights, and keeps only the sums that it has done. */
export class Fighter {
  readonly arms: readonly Arm[];
  readonly aim: Part;
  readonly locations: readonly Part[];
  readonly dodge: Pool | null;
  readonly #refills: (() => void)[];

  creature: Creature;
  square: Square;
  down = false;
  speed = 0;
  stream: { arm: Arm; target: Fighter } | null = null;
  roundsFired = 0;
  #hurtHands = false;

  constructor(
    readonly entrant: Entrant,
    readonly start: Square,
    readonly setup: Setup,
  ) {
    const spares = entrant.spares.map((spare) => ({ ...spare, rounds: { ...spare.rounds } }));
    this.arms = [...entrant.weapons, { weapon: UNARMED, ammunition: "" }].map(({ weapon, ammunition }) => ({
      weapon: weapon.kind === "firearm" ? { ...weapon, loaded: { ...weapon.loaded } } : weapon,
      spares: spares.filter(({ key }) => key === ammunition),
      shots: new Map(),
    }));
    const loads = this.arms.flatMap(({ weapon }) => (weapon.kind === "firearm" ? weapon.loaded : []));
    this.#refills = [...loads, ...spares.map(({ rounds }) => rounds)].map((gauge) => {
      const full = { ...gauge };
      return () => Object.assign(gauge, full);
    });
    this.creature = entrant.creature;
    this.square = start;
    this.aim = setup.aims[entrant.side];
    this.locations = rerollTable(entrant.creature);
    this.dodge = entrant.dodges ? this.#pool(DODGE) : null;
  }

  reset(): void {
    for (const refill of this.#refills) refill();
    this.creature = copyCreature(this.entrant.creature);
    this.square = this.start;
    this.stream = null;
    this.roundsFired = 0;
    this.feelWounds();
  }

  feelWounds(): void {
    const { body } = this.creature;
    this.down = isDown(body);
    this.speed = speedOf(this.entrant.speed, body, false);
    this.#hurtHands = impairments(body).hands;
  }

  shot(arm: Arm, feet: number, cover: Cover): Shot {
    const key = (feet * COVERS.length + COVERS.indexOf(cover)) * 2 + Number(this.#hurtHands);
    let shot = arm.shots.get(key);
    if (!shot) {
      const { rulings } = this.setup;
      const profile = profileAt(arm.weapon, feet, rulings);
      const pool = this.#pool(
        attackRoll(arm.weapon, profile, { part: this.aim, cover, dark: this.entrant.dark }, rulings),
      );
      const { randomPart, chosenPart } = hitChances(profile, pool);
      arm.shots.set(key, (shot = { arm, profile, pool, chance: randomPart + chosenPart, worth: new Map() }));
    }
    return shot;
  }

  /** The damage to be expected of a shot, with the weapon and the target as they were when the fight began. */
  worth(shot: Shot, target: Fighter): number {
    let worth = shot.worth.get(target);
    if (worth === undefined) {
      const weapon = this.entrant.weapons[this.arms.indexOf(shot.arm)]?.weapon ?? UNARMED;
      const { profile, pool } = shot;
      const { dodge, entrant } = target;
      worth = expectedDamage({ weapon, profile, pool, part: this.aim, target: entrant.creature, dodge });
      shot.worth.set(target, worth);
    }
    return worth;
  }

  #pool(kind: RollKind): Pool {
    return poolOf(rollModifiers({ ...this.entrant.roller, body: this.creature.body }, kind));
  }
}
