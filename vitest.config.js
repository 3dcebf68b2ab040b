import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// No test replaces a module, so files can share a worker and load their libraries once.
const unit = { name: "unit", include: ["test/unit/**/*.test.js"], isolate: false, testTimeout: 30_000 };
const integration = { ...unit, name: "integration", include: ["test/integration/**/*.test.js"] };

const browser = {
  name: "browser",
  include: ["test/browser/**/*.test.js"],
  globalSetup: "test/support/global-setup.js",
  setupFiles: "test/support/fail-on-errors.js",
  testTimeout: 120_000,
  isolate: false,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    // A browser test keeps about two cores busy.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    projects: [{ test: unit }, { test: integration }, { test: browser }],
  },
});
