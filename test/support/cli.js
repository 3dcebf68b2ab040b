import { spawnSync } from "node:child_process";
import { expect } from "vitest";

/** Runs the built command line. */
export function terminals(args, env = {}) {
  return spawnSync(process.execPath, ["bin/terminals.js", ...args], {
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
}

export function expectRefusal({ status, stdout, stderr }, message) {
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  expect(stderr).toMatch(message);
  expect(stdout).toBe("");
  expect(status).toBe(1);
}
