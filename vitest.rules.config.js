import { defineConfig } from "vitest/config";

// For mutation testing: only the tests of src/rules/, none of which needs a build.
export default defineConfig({
  test: { include: ["test/unit/rules/**/*.test.js", "test/unit/{gm-rules,random}.test.js"], testTimeout: 30_000 },
});
