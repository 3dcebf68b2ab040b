import { mkdir, writeFile } from "node:fs/promises";
import { configOf } from "../../../table/data/host.ts";
import type { Entry } from "./links.ts";

/** The weapons by key, as the rules see them. `terminals odds` reads this, since opening a pack would write to it. */
export async function writeWeapons(entries: readonly Entry[]): Promise<void> {
  const { documentClass } = configOf("Item");
  const weapons = entries
    .filter(({ document }) => document.type === "firearm" || document.type === "melee")
    .map(({ key, document }) => [key, Reflect.get(new documentClass(document), "system").weapon]);
  await mkdir("build", { recursive: true });
  await writeFile("build/weapons.json", JSON.stringify(Object.fromEntries(weapons)));
}
