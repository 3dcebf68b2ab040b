import type { AnyMutableObject } from "fvtt-types/utils";
import { ACCESS_LEVELS, LIMITS } from "../rules/basics.ts";
import { PURPOSES, SPECIALTY_LIMIT, SPECIALTY_MODIFIER } from "../rules/dice/check.ts";
import { SENSES } from "../rules/powers/power.ts";
import { choice, fields, whole } from "./fields.ts";
import { turnEffectIntoPowers } from "./format-2/powers.ts";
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
    /** What a power of its that travels by a sense travels by. */
    sense: choice(SENSES, "sight"),
    /** Items that come with it, such as a natural weapon. */
    grants: uuids(),
  };
}

export class AbilityModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof abilitySchema>,
  Item.Implementation
> {
  static override defineSchema = abilitySchema;

  static override migrateData(source: AnyMutableObject) {
    return super.migrateData(turnEffectIntoPowers(source, "ability"));
  }
}
