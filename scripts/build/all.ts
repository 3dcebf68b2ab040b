import { rm } from "node:fs/promises";
import { buildCli } from "./cli.ts";
import { buildPacks } from "./packs.ts";
import { buildSystem } from "./system.ts";
import { buildTable } from "./table.ts";

/** In the order in which they must run. */
export const STEPS = { system: buildSystem, packs: buildPacks, table: buildTable, cli: buildCli };

export async function buildAll(): Promise<void> {
  for (const folder of ["dist", "build"]) await rm(folder, { recursive: true, force: true });
  for (const step of Object.values(STEPS)) await step();
}
