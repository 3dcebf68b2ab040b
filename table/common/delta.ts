import { applyChanges, asData, asList, deepClone, type Data } from "./objects.ts";

function overlay(base: unknown, own: unknown): Data[] {
  const byId = new Map([...asList(base), ...asList(own)].map((entry) => [entry._id, entry]));
  return [...byId.values()].filter((entry) => !entry._tombstone);
}

/** An unlinked token's actor: its base actor, overlaid with what the token has changed, added or removed. */
export function applyDelta(base: Data, delta: unknown): Data {
  const { _id, items, effects, ...rest } = asData(delta);
  const changes = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== null));
  const lists = { items: overlay(base.items, items), effects: overlay(base.effects, effects) };
  return deepClone({ ...asData(applyChanges(base, changes)), ...lists });
}
