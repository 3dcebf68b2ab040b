import { existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm, symlink } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Command } from "commander";
import manifest from "../system.json" with { type: "json" };
import { checkDataFolder, findDataFolder, jsonField } from "./foundry-data.ts";
import { packagePath } from "./paths.ts";

/** Foundry locks and migrates the packs, and the manifest must go on matching them. */
const ALWAYS_COPIED = ["packs", "system.json"];
const SIGNS_OF_A_CHECKOUT = [".git", "package.json"];

/** Throws unless what is at `target` may go: nothing, an empty folder, a dead link, or an earlier copy. */
function checkReplaceable(target: string, built: string): void {
  if (!existsSync(target)) return;
  const entry = lstatSync(target);
  if (entry.isDirectory() && readdirSync(target).length === 0) return;
  if (jsonField(join(target, "system.json"), "id") !== manifest.id) {
    throw new Error(`${target} is not a copy of Terminals, so it was left alone. Move it away and try again.`);
  }
  if (entry.isSymbolicLink()) return;
  const holdsThisBuild = (realpathSync(built) + sep).startsWith(realpathSync(target) + sep);
  if (holdsThisBuild || SIGNS_OF_A_CHECKOUT.some((name) => existsSync(join(target, name)))) {
    throw new Error(`${target} holds source code, so it was left alone. Move it away and try again.`);
  }
}

async function assemble(built: string, folder: string, link: boolean): Promise<void> {
  await mkdir(folder);
  for (const entry of readdirSync(built, { withFileTypes: true })) {
    const [from, to] = [join(built, entry.name), join(folder, entry.name)];
    if (link && !ALWAYS_COPIED.includes(entry.name)) await symlink(from, to, entry.isDirectory() ? "junction" : "file");
    else await cp(from, to, { recursive: true });
  }
}

/** The new copy is complete before the old one goes. Neither `rename` nor `rm` follows a link. */
async function replace(systems: string, built: string, link: boolean): Promise<void> {
  const target = join(systems, manifest.id);
  await mkdir(systems, { recursive: true });
  const staging = await mkdtemp(join(systems, `.${manifest.id}-`));
  try {
    await assemble(built, join(staging, "new"), link);
    if (lstatSync(target, { throwIfNoEntry: false })) await rename(target, join(staging, "old"));
    await rename(join(staging, "new"), target);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

async function install({ dataPath, link = false }: { dataPath?: string; link?: boolean }): Promise<void> {
  const built = packagePath("dist");
  if (!existsSync(join(built, "system.json")))
    throw new Error('Terminals is not built yet. Run "npm run build" first.');
  const systems = join(dataPath === undefined ? findDataFolder() : checkDataFolder(dataPath), "Data", "systems");
  const target = join(systems, manifest.id);
  checkReplaceable(target, built);
  await replace(systems, built, link).catch((error: Error) => {
    throw new Error(`could not write ${target}. Close Foundry, and check that the folder is yours. (${error.message})`);
  });
  console.log(`Terminals ${manifest.version} is ${link ? "linked" : "installed"} in ${target}`);
  console.log("Restart Foundry, and create a world with the Terminals system.");
}

export function addInstall(program: Command): void {
  program
    .command("install")
    .description("put the system in Foundry's data folder, in place of any earlier copy")
    .option(
      "--data-path <folder>",
      "the folder that holds Foundry's Data folder; found by itself if it is the usual one",
    )
    .option("--link", "link to this build instead of copying it; the packs and the manifest are still copied")
    .action(install);
}
