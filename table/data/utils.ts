import { asText, deepClone, equal, isData, randomID, type Data } from "../common/objects.ts";
import { Collection } from "./collection.ts";

export function getProperty(object: unknown, path: string): unknown {
  if (isData(object) && path in object) return object[path];
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const [key = "", ...rest] = path.split(".");
  if (key === "__proto__") return false;
  if (!rest.length) return Reflect.set(object, key, value);
  const present: unknown = key in object ? Reflect.get(object, key) : undefined;
  const inner = typeof present === "object" && present !== null ? present : {};
  if (inner !== present) Reflect.set(object, key, inner);
  return setProperty(inner, rest.join("."), value);
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  return isData(value) ? expandObject(value) : value;
}

export function expandObject(object: Data): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) {
    const [present, inner] = [getProperty(expanded, path), expand(value)];
    setProperty(expanded, path, isData(present) && isData(inner) ? mergeObject(present, inner) : inner);
  }
  return expanded;
}

function flattenObject(object: Data): Data {
  const entries = Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
    isData(value) && Object.keys(value).length
      ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

type MergeOptions = Partial<Record<"insertKeys" | "insertValues" | "overwrite" | "recursive" | "inplace", boolean>>;

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const present = target[key];
    if (recursive && isData(present) && isData(value)) {
      mergeObject(present, value, { insertKeys: insertValues, insertValues, overwrite });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

function diffObject(original: Data, other: Data): Data {
  const entries = Object.entries(other).flatMap(([key, value]): [string, unknown][] => {
    const before = original[key];
    if (!isData(before) || !isData(value)) return equal(before, value) ? [] : [[key, value]];
    const inner = diffObject(before, value);
    return isEmpty(inner) ? [] : [[key, inner]];
  });
  return Object.fromEntries(entries);
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isData(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text: unknown): string => asText(text).replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? "");

/** Runs asynchronous tasks in order. Only the one-at-a-time form is imitated. */
export class Semaphore {
  #last: Promise<unknown> = Promise.resolve();

  add<A extends unknown[], R>(task: (...args: A) => R | Promise<R>, ...args: A): Promise<R> {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => undefined);
    return result;
  }
}

export class Color extends Number {
  static from(value: unknown): Color {
    return new Color(typeof value === "string" ? parseInt(value.replace("#", ""), 16) : Number(value));
  }
  get css(): string {
    return `#${this.valueOf().toString(16).padStart(6, "0")}`;
  }
  override toString(): string {
    return this.css;
  }
  toJSON(): string {
    return this.css;
  }
}

export const utils = {
  Collection,
  Color,
  Semaphore,
  debounce,
  deepClone,
  diffObject,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
  objectsEqual: equal,
  duplicate: (value: unknown): unknown => JSON.parse(JSON.stringify(value)),
  hasProperty: (object: unknown, path: string) => getProperty(object, path) !== undefined,
  isNewerVersion: (a: unknown, b: unknown) => asText(a).localeCompare(asText(b), "en", { numeric: true }) > 0,
};
