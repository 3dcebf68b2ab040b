import * as v from "valibot";
import { COVERS } from "../../rules/combat/weapon.ts";
import { TRIGGERS } from "../../rules/creature/ammunition.ts";
import { BodyPart, Choices, Feet, Place } from "../schemas.ts";

/** An aim, and the token that it is taken from, or `""` off the map. */
export const AttackOrder = v.object({
  weapon: v.string(),
  token: v.string(),
  target: v.string(),
  point: v.nullable(Place),
  distance: Feet,
  typed: v.boolean(),
  part: BodyPart,
  trigger: v.picklist(TRIGGERS),
  cover: v.picklist(COVERS),
  dark: v.boolean(),
  choices: Choices,
  initial: v.boolean(),
  continues: v.boolean(),
  offer: v.optional(v.string()),
  ignoreWalls: v.optional(v.boolean()),
});
export type AttackOrder = v.InferOutput<typeof AttackOrder>;
