// Stands in for Vitest in the bundle of the rules' tests: its own matchers, and tests that are collected and not run.
import { format } from "node:util";
import * as matchers from "@vitest/expect";

const { chai } = matchers;
for (const plugin of [matchers.JestExtend, matchers.JestChaiExpect, matchers.JestAsymmetricMatchers]) chai.use(plugin);

export const expect = Object.assign((value, message) => chai.expect(value, message), chai.expect);
globalThis[matchers.GLOBAL_EXPECT] = expect;

let tests = [];
let titles = [];
const cleanups = [];

function withEach(declare) {
  const each = (rows) => (title, body) => {
    for (const row of rows) {
      const values = Array.isArray(row) ? row : [row];
      declare(format(title, ...values.slice(0, title.split("%").length - 1)), () => body(...values));
    }
  };
  return Object.assign(declare, { each });
}

export const describe = withEach((title, body) => {
  titles.push(title);
  body();
  titles.pop();
});

export const test = withEach((title, body) => {
  const run = () => {
    try {
      if (body() instanceof Promise) throw new Error("A test of the rules cannot be asynchronous.");
    } finally {
      for (const cleanup of cleanups.splice(0)) cleanup();
    }
  };
  tests.push({ name: [...titles, title].join(" "), run });
});

export const onTestFinished = (cleanup) => cleanups.push(cleanup);

/** The tests that a file declares while it loads. */
export async function collect(load) {
  [tests, titles] = [[], []];
  await load();
  return tests;
}
