import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { zipSync, type Zippable } from "fflate";
import { filesIn } from "./files.ts";

/** The folder on the web that will hold the release, with or without its last slash or the manifest's name. */
export function parseBaseUrl(typed: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new Error(`"${typed}" is not a web address such as https://example.com/terminals.`);
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new Error(
      "the base URL must have no login, query or fragment: everyone who installs the system will see it.",
    );
  }
  url.pathname = url.pathname.replace(/\/system\.json$/, "").replace(/\/*$/, "/");
  return url;
}

/** Writes the manifest and the zip of a built system, and returns the manifest's URL and the paths of both. */
export async function writeRelease(built: string, output: string, base: URL, zipBase = base) {
  const system = JSON.parse(await readFile(join(built, "system.json"), "utf8"));
  const zipName = `${system.id}-${system.version}.zip`;
  const links = { manifest: new URL("system.json", base).href, download: new URL(zipName, zipBase).href };
  const manifest = Buffer.from(`${JSON.stringify({ ...system, ...links }, null, 2)}\n`);

  const contents: Zippable = {};
  for (const file of filesIn(built)) contents[relative(built, file).replaceAll(sep, "/")] = await readFile(file);
  contents["system.json"] = manifest;

  const files = { manifest: join(output, "system.json"), zip: join(output, zipName) };
  await mkdir(output, { recursive: true });
  await writeFile(files.manifest, manifest);
  await writeFile(files.zip, zipSync(contents, { level: 9 }));
  return { url: links.manifest, files };
}
