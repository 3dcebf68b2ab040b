import { powersProblem } from "../rules/powers/power.ts";
import { fields, gauge, html, record, text, whole } from "./fields.ts";
import { SCHEMA_VERSION } from "./format.ts";

function powersField() {
  return new fields.ArrayField(record(), {
    validate(stored: unknown) {
      const problem = powersProblem(stored);
      if (problem) throw new Error(`"${problem.value}" will not do for ${problem.field || "the number of powers"}`);
    },
  });
}

/** What every item has. `key` is its identity, and survives renaming. */
export function itemSchema() {
  return {
    schemaVersion: whole(SCHEMA_VERSION),
    key: text(),
    description: html(),
    gmNotes: html(),
    /** Kept as they were written, so that a module's own fields outlast its being switched off. */
    powers: powersField(),
    /** Per rest. A maximum of 0 means no limit. */
    uses: gauge(0),
    /** The world time until which a power has switched it on. */
    until: new fields.NumberField({ required: true, nullable: true, initial: null }),
  };
}

export const uuids = () => new fields.ArrayField(text());
