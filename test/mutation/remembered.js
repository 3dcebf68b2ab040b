const stryker = globalThis.__stryker__;

/** The mutants that some work reaches, and its result. */
function traced(work) {
  Object.assign(stryker, { currentTestId: "traced", uncounted: false });
  try {
    return { result: work(), reached: stryker.mutantCoverage.perTest.traced ?? {} };
  } finally {
    Object.assign(stryker, { currentTestId: undefined, uncounted: true });
    delete stryker.mutantCoverage.perTest.traced;
  }
}

/** Under mutation, a slow function of plain data is worked out once for all the mutants that it does not reach. */
export function remembered(make) {
  if (!stryker) return make;
  const known = new Map();
  return (...given) => {
    if (!stryker.uncounted) return make(...given);
    const key = JSON.stringify(given);
    const made = known.get(key) ?? traced(() => make(...given));
    if (stryker.activeMutant in made.reached) return known.has(key) ? make(...given) : made.result;
    known.set(key, made);
    return structuredClone(made.result);
  };
}
