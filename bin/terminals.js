#!/usr/bin/env node
import { existsSync } from "node:fs";

const bundle = new URL("../build/cli.js", import.meta.url);
if (existsSync(bundle)) await import(bundle.href);
else {
  console.error('error: Terminals is not built yet. Run "npm run build" first.');
  process.exitCode = 1;
}
