import type { AnyMutableObject } from "fvtt-types/utils";
import { FIRE_MODES, UNARMED, type Firearm, type MeleeWeapon } from "../rules/combat/weapon.ts";
import { SIZES, type Burden } from "../rules/creature/carrying.ts";
import { parseDamage } from "../rules/dice/damage.ts";
import { choice, damage, feet, fields, flag, gauge, text, whole } from "./fields.ts";
import { turnEffectIntoPowers } from "./format-2/powers.ts";
import { itemSchema } from "./item.ts";

// The damage field refuses what cannot be read, but an Active Effect can still write over it.
const readDamage = (typed: string) => parseDamage(typed) ?? UNARMED.damage;

function weaponSchema() {
  return {
    ...itemSchema(),
    damageKind: new fields.StringField({ required: true, nullable: false, blank: false, initial: "physical" }),
    piercing: whole(0),
    /** The path of a file that plays with each attack. */
    sound: text(),
  };
}

/** The usual values are left out, since every attack's card keeps them. */
const biteOf = ({ damageKind, piercing }: { damageKind: string; piercing: number }) => ({
  ...(damageKind !== "physical" && { damageKind }),
  ...(piercing > 0 && { piercing }),
});

function firearmSchema() {
  return {
    ...weaponSchema(),
    size: choice(SIZES, "light"),
    damage: damage("1d6"),
    mode: choice(FIRE_MODES, "single"),
    range: new fields.SchemaField({ min: feet(), max: feet(25) }),
    radius: feet(0),
    pistol: flag(),
    chainFire: flag(),
    /** The key of the ammunition that fits. */
    ammunition: text(),
    loaded: gauge(6),
    /** Part of its owner, as spit or spines are, and needs no ammunition. */
    natural: flag(),
  };
}

export class FirearmModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof firearmSchema>,
  Item.Implementation
> {
  static override defineSchema = firearmSchema;

  get burden(): Burden {
    return { size: this.natural ? "none" : this.size };
  }

  get weapon(): Firearm {
    const { mode, range, radius, pistol, chainFire, loaded } = this;
    const kind = "firearm";
    return {
      kind,
      ...biteOf(this),
      damage: readDamage(this.damage),
      mode,
      range: { ...range },
      radius,
      pistol,
      chainFire,
      loaded: { ...loaded },
    };
  }
}

function meleeSchema() {
  return {
    ...weaponSchema(),
    size: choice(SIZES, "light"),
    damage: damage("1-3"),
    reach: feet(),
  };
}

export class MeleeModel extends foundry.abstract.TypeDataModel<ReturnType<typeof meleeSchema>, Item.Implementation> {
  static override defineSchema = meleeSchema;

  static override migrateData(source: AnyMutableObject) {
    return super.migrateData(turnEffectIntoPowers(source, "melee"));
  }

  get burden(): Burden {
    return { size: this.size };
  }

  get weapon(): MeleeWeapon {
    return { kind: "melee", damage: readDamage(this.damage), reach: this.reach, ...biteOf(this) };
  }
}

function ammunitionSchema() {
  return { ...itemSchema(), rounds: gauge(6), loose: flag() };
}

export class AmmunitionModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof ammunitionSchema>,
  Item.Implementation
> {
  static override defineSchema = ammunitionSchema;

  get burden(): Burden {
    return { size: "none", magazine: !this.loose && this.rounds.value > 0 };
  }
}
