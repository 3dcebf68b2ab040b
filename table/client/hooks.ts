type Handler = (...args: never[]) => unknown;

interface Entry {
  id: number;
  fn: Handler;
  once: boolean;
}

let lastId = 0;

function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(hook, entry.id);
  return logErrors(() => Reflect.apply(entry.fn, undefined, args));
}

/** Foundry logs an error in a hook or in data preparation, and carries on. */
export function logErrors<T>(task: () => T): T | undefined {
  try {
    return task();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

/** Hooks are synchronous: an async handler is not awaited (community wiki, api/hooks). */
export class Hooks {
  static readonly events: Record<string, Entry[]> = {};

  static on(hook: string, fn: Handler, { once = false } = {}): number {
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  }
  static once(hook: string, fn: Handler): number {
    return Hooks.on(hook, fn, { once: true });
  }
  static off(hook: string, which: number | Handler): void {
    Hooks.events[hook] = Hooks.events[hook]?.filter(({ id, fn }) => id !== which && fn !== which) ?? [];
  }
  static call(hook: string, ...args: unknown[]): boolean {
    return Hooks.events[hook]?.every((entry) => run(hook, entry, args) !== false) ?? true;
  }
  static callAll(hook: string, ...args: unknown[]): true {
    for (const entry of Hooks.events[hook] ?? []) run(hook, entry, args);
    return true;
  }
  static onError(location: string, error: unknown): void {
    console.error(location, error);
  }
}

/** Listens to the creation, update and deletion of some kinds of document. */
export function onAnyChange(names: readonly string[], handler: Handler): void {
  for (const name of names) for (const action of ["create", "update", "delete"]) Hooks.on(action + name, handler);
}
