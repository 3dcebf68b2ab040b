/** Plain, JSON-like data. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isData) : []);
export const asText = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? String(value) : "";
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : asText(error));

export function mapValues<A, B>(record: Record<string, A>, map: (value: A, key: string) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** Copies plain objects and arrays, and shares everything else. */
export function deepClone<T>(value: T): T;
export function deepClone(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(deepClone);
  return isData(value) ? mapValues(value, deepClone) : value;
}

export function equal(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equal(item, b[i]));
  if (isData(a) && isData(b)) return Object.keys({ ...a, ...b }).every((key) => equal(a[key], b[key]));
  return a === b;
}

/** Objects merge and arrays are replaced. "-=key" deletes a key, and "==key" replaces it without merging. */
export function applyChanges(original: unknown, changes: unknown): unknown {
  if (!isData(changes)) return deepClone(changes);
  const result = { ...asData(original) };
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) delete result[key.slice(2)];
    else if (key.startsWith("==")) result[key.slice(2)] = deepClone(value);
    else if (value !== undefined) result[key] = applyChanges(result[key], value);
  }
  return result;
}

/** The least changes for which applyChanges turns one object into the other. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [from, to] = [before[key], after[key]];
    if (equal(from, to)) continue;
    if (to === undefined) changes[`-=${key}`] = null;
    else changes[key] = isData(from) && isData(to) ? changesBetween(from, to) : deepClone(to);
  }
  return changes;
}

/** A list of embedded documents is changed by id: entries are merged or added, and never removed. */
export function mergeById(original: unknown, changes: unknown): Data[] {
  const merged = new Map(asList(original).map((entry) => [entry._id, entry]));
  for (const entry of asList(changes)) {
    const _id = entry._id ?? randomID();
    merged.set(_id, asData(applyChanges(merged.get(_id), { ...entry, _id })));
  }
  return [...merged.values()];
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_LETTERS.charAt(Math.random() * ID_LETTERS.length)).join("");
}

export const isId = (value: unknown): value is string => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);
