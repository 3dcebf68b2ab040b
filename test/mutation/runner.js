// A test runner for Stryker. Its Vitest runner imports the tests again for every mutant, which takes seconds.
// This one keeps them in memory, and tries the likeliest first.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import fc from "fast-check";
import { bundledTests } from "./bundle.js";
import { collect } from "./vitest.js";

/** A mutant meets only the tests that fit in this much CPU time. So the limit can only lower the score. */
const LIMIT_MS = Number(process.env.MUTANT_MS ?? 1000);
/** What the run without mutants learnt of each test, for the other workers. */
const PROFILE = "rules-tests.json";
const RECENT_KILLERS = 12;

const stryker = (globalThis.__stryker__ ??= {});
stryker.mutantCoverage ??= { static: {}, perTest: {} };
const cpuMs = () => Object.values(process.cpuUsage()).reduce((user, system) => user + system) / 1000;
fc.configureGlobal({ endOnFailure: true });

class Runner {
  #killers = [];
  #loaders;
  #files;
  #profile;

  capabilities = () => ({ reloadEnvironment: true });

  async #reload() {
    this.#loaders = await (await bundledTests())();
    this.#files = new Map();
  }

  async #testsIn(file) {
    if (!this.#files.has(file)) this.#files.set(file, await collect(this.#loaders[file]));
    return this.#files.get(file);
  }

  async dryRun() {
    await this.#reload();
    const [tests, profile] = [[], []];
    for (const file of Object.keys(this.#loaders)) {
      for (const [index, { name, run }] of (await this.#testsIn(file)).entries()) {
        const [id, start, began] = [`${tests.length}`, cpuMs(), performance.now()];
        const result = { id, name, fileName: resolve(file), status: 0 };
        stryker.currentTestId = id;
        try {
          run();
        } catch (error) {
          Object.assign(result, { status: 1, failureMessage: error.stack });
        }
        stryker.currentTestId = undefined;
        const [cost, covers] = [cpuMs() - start, Object.keys(stryker.mutantCoverage.perTest[id] ?? {}).map(Number)];
        tests.push({ ...result, timeSpentMs: performance.now() - began });
        profile.push({ id, file, index, cost, covers });
      }
    }
    writeFileSync(PROFILE, JSON.stringify(profile.sort((a, b) => a.cost - b.cost)));
    return { status: "complete", tests, mutantCoverage: stryker.mutantCoverage };
  }

  /** Mutants are numbered in the order of the source, so a test that reaches a near number runs code near this one. */
  #inOrder(mutant, wanted) {
    this.#profile ??= JSON.parse(readFileSync(PROFILE, "utf8"));
    const gap = ({ covers }) => covers.reduce((least, other) => Math.min(least, Math.abs(other - mutant)), Infinity);
    const tests = wanted
      ? this.#profile.filter(({ id }) => wanted.has(id))
      : this.#profile.map((test) => ({ ...test, rank: (gap(test) + 1) * test.cost })).sort((a, b) => a.rank - b.rank);
    const isLikely = ({ id, cost }) => this.#killers.includes(id) && cost < LIMIT_MS / RECENT_KILLERS;
    return [...tests.filter(isLikely), ...tests.filter((test) => !isLikely(test))];
  }

  /** An earlier mutant may have spoilt something that a module remembers. Then a failure says nothing of this one. */
  async #failsAnyway({ file, index }) {
    stryker.activeMutant = undefined;
    try {
      (await this.#testsIn(file))[index].run();
      return false;
    } catch {
      return true;
    }
  }

  async mutantRun(options) {
    const { activeMutant, mutantActivation, testFilter, reloadEnvironment, hitLimit } = options;
    const atLoad = mutantActivation === "static";
    Object.assign(stryker, {
      activeMutant: atLoad ? activeMutant.id : undefined,
      hitCount: 0,
      hitLimit,
      uncounted: true,
    });
    let [spent, nrOfTests, current] = [0, 0, undefined];
    try {
      if (reloadEnvironment || !this.#files) await this.#reload();
      for (current of this.#inOrder(Number(activeMutant.id), testFilter && new Set(testFilter))) {
        if (nrOfTests > 0 && spent + current.cost > LIMIT_MS) continue;
        if (!atLoad) stryker.activeMutant = undefined;
        const { run } = (await this.#testsIn(current.file))[current.index];
        const start = cpuMs();
        stryker.activeMutant = activeMutant.id;
        nrOfTests++;
        run();
        spent += cpuMs() - start;
      }
      return { status: "survived", nrOfTests };
    } catch (error) {
      if (stryker.hitCount > hitLimit) return { status: "timeout", reason: error.message };
      if (!current) throw error;
      if (!atLoad && !reloadEnvironment && (await this.#failsAnyway(current)))
        return this.mutantRun({ ...options, reloadEnvironment: true });
      this.#killers = [...new Set([current.id, ...this.#killers])].slice(0, RECENT_KILLERS);
      return { status: "killed", killedBy: [current.id], failureMessage: `${error?.message}`.slice(0, 200), nrOfTests };
    }
  }
}

export const strykerPlugins = [{ kind: "TestRunner", name: "rules", injectableClass: Runner }];
