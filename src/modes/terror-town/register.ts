import { registerSheet } from "../../apps/base.ts";
import { isImportedGame } from "../sharing.ts";
import { SurvivorModel } from "./model.ts";
import { SurvivorSheet } from "./sheet.ts";

export function registerTerrorTown(): void {
  Object.assign(CONFIG.Actor.dataModels, { survivor: SurvivorModel });
  registerSheet(Actor, SurvivorSheet, { types: ["survivor"], label: "TERMINALS.Town.title" });
  // A survivor that is made by hand is one person's own. The pack's is for any player.
  Hooks.on("preCreateActor", (actor) => {
    if (actor.type === "survivor" && isImportedGame(actor))
      actor.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  });
}
