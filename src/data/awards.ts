import { AWARD_KINDS } from "../rules/campaign/awards.ts";
import { choice, fields, text, whole } from "./fields.ts";

/** By id. One that is undone is marked `withdrawn`, since a token's delta cannot record a deletion. */
export function awardsField() {
  const award = new fields.SchemaField({
    kind: choice(AWARD_KINDS, "either"),
    /** The GM's words on what it was for. */
    reason: text(),
    /** Its place among the character's awards. */
    order: whole(0, 0, Number.MAX_SAFE_INTEGER),
    state: choice(["open", "taken", "declined", "withdrawn"], "open"),
    /** What it was spent on: an attribute's key, or the names of a specialty and of any that made way for it. */
    attribute: text(),
    specialty: text(),
    replaced: text(),
  });
  return new fields.TypedObjectField(award);
}
