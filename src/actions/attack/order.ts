import * as v from "valibot";
import { TRIGGERS } from "../../rules/creature/ammunition.ts";
import { COVERS } from "../../rules/combat/weapon.ts";
import { BodyPart, Choices, Feet, Place } from "../schemas.ts";

/** All that a player chooses or measures for one attack. */
export const AttackOrder = v.object({
  /** An item's UUID, or `""` for unarmed. */
  weapon: v.string(),
  /** The attacker's token, or `""` off the map. */
  token: v.string(),
  /** A token's or an actor's UUID, or `""` for a point or for no one. */
  target: v.string(),
  point: v.nullable(Place),
  distance: Feet,
  /** The distance was typed rather than measured. */
  typed: v.boolean(),
  part: BodyPart,
  trigger: v.picklist(TRIGGERS),
  cover: v.picklist(COVERS),
  dark: v.boolean(),
  choices: Choices,
  /** No roll: the GM says hit or miss. */
  initial: v.boolean(),
  /** It keeps a stream going, at most once in a round. */
  continues: v.boolean(),
  /** The id of the card that offers it as a parting attack. */
  offer: v.optional(v.string()),
});
export type AttackOrder = v.InferOutput<typeof AttackOrder>;
