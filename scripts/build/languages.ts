import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import manifest from "../../system.json" with { type: "json" };
import { filesIn } from "./files.ts";

export interface Strings {
  [key: string]: string | Strings;
}

function merge(into: Strings, from: Strings, where: string): void {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    if (present === undefined) into[key] = value;
    else if (typeof present === "object" && typeof value === "object") merge(present, value, `${where} ${key}`);
    else throw new Error(`${where} ${key} is already defined in another file.`);
  }
}

/** A language is a folder of files, one per topic. */
export function readLanguage(lang: string): Strings {
  const strings: Strings = {};
  for (const file of filesIn(`lang/${lang}`)) merge(strings, JSON.parse(readFileSync(file, "utf8")), `${file}:`);
  return strings;
}

export async function writeLanguages(): Promise<void> {
  await mkdir("dist/lang", { recursive: true });
  for (const { lang, path } of manifest.languages) await writeFile(`dist/${path}`, JSON.stringify(readLanguage(lang)));
}
