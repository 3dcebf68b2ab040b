import { build } from "vite";
import project from "../../package.json" with { type: "json" };

/** Bundles the command line and the table's server into build/. Only `dependencies` stay outside. */
export async function buildCli(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true, external: Object.keys(project.dependencies) },
    build: {
      ssr: true,
      target: "node20",
      outDir: "build",
      emptyOutDir: false,
      rolldownOptions: { input: { cli: "cli/main.ts" }, output: { chunkFileNames: "cli-[hash].js" } },
    },
  });
}
