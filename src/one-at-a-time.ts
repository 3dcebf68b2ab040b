const latest = new WeakMap<object, Promise<unknown>>();

/** For writes that skip the writer: on this page, each job on a thing sees what the one before it left. */
export function oneAtATime<Result>(thing: object, job: () => Promise<Result>): Promise<Result> {
  const result = (latest.get(thing) ?? Promise.resolve()).then(job, job);
  latest.set(thing, result);
  return result;
}
