import { rm } from "node:fs/promises";
import { buildSystem } from "./build/system.ts";

await rm("dist", { recursive: true, force: true });
await buildSystem();
