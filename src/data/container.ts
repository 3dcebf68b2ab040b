import { ACCESS_LEVELS, ATTRIBUTES, LIMITS } from "../rules/basics.ts";
import { choice, fields, flag, html, text, whole } from "./fields.ts";
import { SCHEMA_VERSION } from "./format.ts";

function containerSchema() {
  return {
    schemaVersion: whole(SCHEMA_VERSION),
    locked: flag(),
    lock: new fields.SchemaField({
      item: text(),
      access: new fields.StringField({ required: true, blank: true, choices: [...ACCESS_LEVELS], initial: "" }),
      attribute: choice(ATTRIBUTES, "manpower"),
      targetNumber: new fields.NumberField({
        required: true,
        nullable: true,
        integer: true,
        min: 1,
        max: LIMITS.amount,
        initial: null,
      }),
      failed: new fields.ArrayField(text()),
    }),
    description: html(),
    gmNotes: html(),
  };
}

/** A locker or a crate. Its items are what is in it. */
export class ContainerModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof containerSchema>,
  Actor.Implementation
> {
  static override defineSchema = containerSchema;
}
