import { isData, type Data } from "../common/objects.ts";
import { deprecated, host } from "./host.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(this: void, value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** Rewrites v14's operators as v13's key prefixes, the one form that the table stores and sends. */
export function toPrefixes(changes: Data, { warn = true } = {}): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    if (warn && host.generation >= 14 && /^[-=]=/.test(key)) deprecated(`"${key}": use _del or _replace.`);
    return [key, isData(value) ? toPrefixes(value, { warn }) : value];
  });
  return Object.fromEntries(entries);
}
