export default {
  mutate: ["src/rules/**/*.ts"],
  plugins: ["./test/mutation/runner.js"],
  testRunner: "rules",
  testRunnerNodeArgs: ["--max-old-space-size=1024"],
  // A timeout counts as a kill, so it is far above the runner's own limit, which a busy machine must not trip.
  timeoutMS: 15_000,
  timeoutFactor: 0,
  ignorePatterns: ["/dist", "/build", "/release", "/docs/images", "/test-results"],
  // Stryker would rewrite tsconfig.json with an API that TypeScript 7 does not have. The tests check no types.
  tsconfigFile: "",
  disableTypeChecks: false,
  // A second run tries only the mutants whose code or tests have changed.
  incremental: true,
  incrementalFile: "test-results/mutation.json",
  tempDirName: "test-results/stryker",
  reporters: ["clear-text", "progress-append-only", "html"],
  clearTextReporter: { reportTests: false, logTests: false },
  htmlReporter: { fileName: "test-results/mutation.html" },
  thresholds: { high: 90, low: 80, break: 90 },
};
