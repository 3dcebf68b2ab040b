import { LIMITS } from "../rules/basics.ts";
import type { Bounds } from "../rules/numbers.ts";
import { fields } from "./fields.ts";

/** The field one step down, through a schema, a list or a record. `holder` is the data that has the key. */
export function fieldBelow(field: unknown, key: string, holder: unknown): unknown {
  const { element, types }: { element?: unknown; types?: Record<string, unknown> } = Object(field);
  const schema = types?.[String(Object(holder).type)] ?? field;
  return schema instanceof fields.SchemaField ? schema.getField(key) : element;
}

/** Null for anything but a number's field. An end that the schema leaves open is `far` from 0. */
export function boundsIn(field: unknown, far: number = LIMITS.amount): Bounds | null {
  if (!(field instanceof fields.NumberField)) return null;
  return { min: field.min ?? -far, max: field.max ?? far, fractions: !field.integer };
}
