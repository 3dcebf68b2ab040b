import { Command } from "commander";
import { messageOf } from "../table/common/objects.ts";
import { buildAll } from "./build/all.ts";
import { parseBaseUrl, writeRelease } from "./build/release.ts";

async function release(typed: string, { out, zipUrl = typed }: { out: string; zipUrl?: string }): Promise<void> {
  const [base, zipBase] = [parseBaseUrl(typed), parseBaseUrl(zipUrl)];
  await buildAll();
  const { url, files } = await writeRelease("dist", out, base, zipBase);
  console.log(`Upload ${files.manifest} to ${base.href} and ${files.zip} to ${zipBase.href}`);
  console.log(`The manifest URL to paste into Foundry is ${url}`);
}

const program = new Command("npm run release --")
  .description("build the system, and make the zip and the manifest that Foundry installs from")
  .argument("<base-url>", "the folder on the web where both will be hosted")
  .option("--zip-url <url>", "the zip's folder on the web, if it is another")
  .option("--out <folder>", "where to write them", "release")
  .action(release);

await program.parseAsync().catch((error: unknown) => program.error(`error: ${messageOf(error)}`));
