import { Argument, Command } from "commander";
import { buildAll, STEPS } from "./build/all.ts";

async function build(chosen: string[]): Promise<void> {
  if (chosen.length === 0) return buildAll();
  for (const [name, step] of Object.entries(STEPS)) if (chosen.includes(name)) await step();
}

await new Command("npm run build --")
  .description("build the system into dist/, and the practice table and the command line into build/")
  .addArgument(new Argument("[steps...]", "only these, over the last build").choices(Object.keys(STEPS)))
  .action(build)
  .parseAsync();
