const latest = new WeakMap<Actor.Implementation, Promise<unknown>>();

/** For an owner's own writes, which skip the writer: on this page, each sees what the one before it left. */
export function oneAtATime<Result>(actor: Actor.Implementation, job: () => Promise<Result>): Promise<Result> {
  const result = (latest.get(actor) ?? Promise.resolve()).then(job, job);
  latest.set(actor, result);
  return result;
}
