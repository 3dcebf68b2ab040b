import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InvalidArgumentError, Option, type Command } from "commander";
import { packagePath } from "./paths.ts";

const DEFAULT_PORT = 30013;

interface PlayOptions {
  port: number;
  data: string;
  foundry: string;
  empty?: boolean;
  open: boolean;
}

function defaultDataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === "win32") return join(LOCALAPPDATA ?? homedir(), "terminals");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "terminals");
  return join(XDG_DATA_HOME || join(homedir(), ".local", "share"), "terminals");
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

async function play(options: PlayOptions): Promise<void> {
  // Loaded here so that the other commands start without LevelDB's native module.
  const { startTable } = await import("../table/server/index.ts");
  const table = await startTable({
    system: packagePath("dist"),
    client: packagePath("build/table"),
    data: resolve(options.data),
    port: options.port,
    generation: options.foundry === "14" ? 14 : 13,
    empty: options.empty,
  });
  console.log(`The practice table is at ${table.url}`);
  console.log(`It stands in for Foundry v${options.foundry}, and keeps its world in ${resolve(options.data)}`);
  console.log("Press Ctrl+C to stop.");
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.close());
  if (!options.open) return;
  const { default: open } = await import("open");
  const advise = () => console.log("No browser could be opened. Go to the address above.");
  await open(table.url).then((browser) => browser.on("error", advise), advise);
}

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("try the system in your browser, on a practice table that needs no Foundry licence")
    .option("--port <number>", "the port to listen on; 0 picks a free one", parsePort, DEFAULT_PORT)
    .option("--data <folder>", "where the world is kept", defaultDataFolder())
    .addOption(new Option("--foundry <generation>", "the Foundry to imitate").choices(["13", "14"]).default("13"))
    .option("--empty", "start a new world without the adventure")
    .option("--no-open", "do not open a browser")
    .action(play);
}
