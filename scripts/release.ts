import { Command } from "commander";
import { messageOf } from "../table/common/objects.ts";
import { parseBaseUrl, writeRelease } from "./build/release.ts";

async function release(typed: string, { out }: { out: string }): Promise<void> {
  const base = parseBaseUrl(typed);
  await import("./build.ts");
  const { url, files } = await writeRelease("dist", out, base);
  console.log(`Upload ${files.manifest} and ${files.zip} to ${base.href}`);
  console.log(`The manifest URL to paste into Foundry is ${url}`);
}

const program = new Command("npm run release --")
  .description("build the system, and make the zip and the manifest that Foundry installs from")
  .argument("<base-url>", "the folder on the web where both will be hosted")
  .option("--out <folder>", "where to write them", "release")
  .action(release);

await program.parseAsync().catch((error: unknown) => program.error(`error: ${messageOf(error)}`));
