import { rm } from "node:fs/promises";
import { buildPacks } from "./build/packs.ts";
import { buildSystem } from "./build/system.ts";

await rm("dist", { recursive: true, force: true });
await buildSystem();
await buildPacks();
