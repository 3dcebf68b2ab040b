/** Names that the language, test runners and template engines probe on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "length", "asymmetricMatch", "$$typeof"]);

function refuse(owner: string, key: string | symbol, optional: readonly string[]): undefined {
  if (typeof key === "symbol" || PROBES.has(key) || key.startsWith("__") || optional.includes(key)) return undefined;
  throw new Error(`The practice table has no ${owner}.${key}. If Foundry does, add it to the table.`);
}

/** Reading a member that the object lacks throws, unless it is optional or belongs to the other generation. */
export function strict<T extends object>(name: string, target: T, optional: readonly string[] = []): T {
  return new Proxy(target, {
    get: (object, key) => (key in object ? Reflect.get(object, key) : refuse(name, key, optional)),
  });
}

/** The same for every instance of a class and of its subclasses. */
export function strictInstances(base: { prototype: object }, optional: readonly string[] = []): void {
  const end = new Proxy<object>(Object.create(Object.getPrototypeOf(base.prototype)), {
    get: (object, key, instance: object) =>
      key in object ? Reflect.get(object, key, instance) : refuse(instance.constructor.name, key, optional),
  });
  Object.setPrototypeOf(base.prototype, end);
}
