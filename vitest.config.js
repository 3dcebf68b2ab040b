import { defineConfig } from "vitest/config";

const browser = {
  name: "browser",
  include: ["test/browser/**/*.test.js"],
  globalSetup: "test/support/global-setup.js",
  setupFiles: "test/support/fail-on-errors.js",
  testTimeout: 120_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [{ test: { name: "unit", include: ["test/unit/**/*.test.js"], testTimeout: 30_000 } }, { test: browser }],
  },
});
