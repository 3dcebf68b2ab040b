import { registerSheet } from "../../apps/base.ts";
import { SurvivorModel } from "./model.ts";
import { SurvivorSheet } from "./sheet.ts";

export function registerTerrorTown(): void {
  Object.assign(CONFIG.Actor.dataModels, { survivor: SurvivorModel });
  registerSheet(Actor, SurvivorSheet, { types: ["survivor"], label: "TERMINALS.Town.title" });
}
