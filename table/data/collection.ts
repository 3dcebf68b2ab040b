/** A Map that iterates over its values, as Foundry's does. */
export class Collection<T> {
  protected readonly byKey: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.byKey = new Map(entries);
  }

  get size(): number {
    return this.byKey.size;
  }
  get contents(): T[] {
    return [...this.byKey.values()];
  }
  [Symbol.iterator](): MapIterator<T> {
    return this.byKey.values();
  }
  keys(): MapIterator<string> {
    return this.byKey.keys();
  }
  values(): MapIterator<T> {
    return this.byKey.values();
  }
  entries(): MapIterator<[string, T]> {
    return this.byKey.entries();
  }
  has(key: string): boolean {
    return this.byKey.has(key);
  }
  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.byKey.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key "${key}" does not exist in this collection.`);
    return value;
  }
  getName(name: string): T | undefined {
    return this.find((entry) => Reflect.get(Object(entry), "name") === name);
  }
  set(key: string, value: T): this {
    this.byKey.set(key, value);
    return this;
  }
  delete(key: string): boolean {
    return this.byKey.delete(key);
  }
  clear(): void {
    this.byKey.clear();
  }
  find(test: (entry: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (entry: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (entry: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }
  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }
  reduce<U>(step: (total: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }
  forEach(visit: (entry: T) => void): void {
    this.contents.forEach((entry) => visit(entry));
  }
  toJSON(): T[] {
    return this.contents;
  }
}
