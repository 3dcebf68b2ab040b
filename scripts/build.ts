import { rm } from "node:fs/promises";
import { buildCli } from "./build/cli.ts";
import { buildPacks } from "./build/packs.ts";
import { buildSystem } from "./build/system.ts";
import { buildTable } from "./build/table.ts";

for (const folder of ["dist", "build"]) await rm(folder, { recursive: true, force: true });
await buildSystem();
await buildPacks();
await Promise.all([buildTable(), buildCli()]);
