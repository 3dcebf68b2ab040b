import { ABILITY_EFFECTS, SENSES } from "../rules/abilities.ts";
import { ACCESS_LEVELS, LIMITS } from "../rules/basics.ts";
import { PURPOSES, SPECIALTY_LIMIT, SPECIALTY_MODIFIER } from "../rules/dice/check.ts";
import { choice, feet, fields, gauge, whole } from "./fields.ts";
import { itemSchema, uuids } from "./item.ts";

function specialtySchema() {
  return {
    ...itemSchema(),
    modifier: whole(SPECIALTY_MODIFIER, -LIMITS.score, LIMITS.score),
    purpose: choice(["none", ...PURPOSES], "none"),
  };
}

export class SpecialtyModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof specialtySchema>,
  Item.Implementation
> {
  static override defineSchema = specialtySchema;
}

function roleSchema() {
  return {
    ...itemSchema(),
    access: choice(ACCESS_LEVELS, "eta"),
    /** Each grant gives one of its options, so a grant with one option is no choice. */
    grants: new fields.ArrayField(new fields.SchemaField({ options: uuids() })),
    /** How many specialties the player picks freely. */
    freeSpecialties: whole(0, 0, SPECIALTY_LIMIT),
  };
}

export class RoleModel extends foundry.abstract.TypeDataModel<ReturnType<typeof roleSchema>, Item.Implementation> {
  static override defineSchema = roleSchema;
}

function abilitySchema() {
  return {
    ...itemSchema(),
    effect: choice(ABILITY_EFFECTS, "none"),
    /** Adrenaline gained, Sanity taken or penalty dice imposed, as the effect has it. */
    amount: whole(0, 0, LIMITS.score),
    radius: feet(0),
    /** Per rest. A maximum of 0 means no limit. */
    uses: gauge(0),
    sense: choice(SENSES, "sight"),
    /** The world time at which a bought hour ends. */
    until: new fields.NumberField({ required: true, nullable: true, initial: null }),
    /** Items that come with it, such as a natural weapon. */
    grants: uuids(),
  };
}

export class AbilityModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof abilitySchema>,
  Item.Implementation
> {
  static override defineSchema = abilitySchema;

  get running(): boolean {
    return this.until !== null && game.time.worldTime < this.until;
  }
}
