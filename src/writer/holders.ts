/** An item is stored in its actor, and an unlinked actor in its token. */
const holderOf = (uuid: string): string => /^(?:Scene\.\w+\.Token|\w+)\.\w+/.exec(uuid)?.[0] ?? uuid;

/** Foundry has lost writes to an actor and its items that were made at once, so each group is written in turn. */
export function byHolder<Thing extends { uuid: string }>(things: readonly Thing[]): Map<string, Thing[]> {
  const groups = new Map<string, Thing[]>();
  for (const thing of things) groups.set(holderOf(thing.uuid), [...(groups.get(holderOf(thing.uuid)) ?? []), thing]);
  return groups;
}
