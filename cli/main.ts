import { Command } from "commander";
import manifest from "../system.json" with { type: "json" };
import { addInstall } from "./install.ts";
import { addOdds } from "./odds.ts";
import { addPlay } from "./play.ts";
import { addSimulate } from "./simulate.ts";

const oneLine = (text: string) => `${text.trim().replace(/\s*\n\s*/g, " ")}\n`;

const program = new Command("terminals")
  .description("Terminals for Foundry VTT")
  .version(manifest.version)
  .configureOutput({ outputError: (text, write) => write(oneLine(text)) });

addPlay(program);
addSimulate(program);
addInstall(program);
addOdds(program);

// A command reports a failure by throwing an Error.
await program.parseAsync().catch((error: unknown) => {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
});
