import { registerSheet } from "../base.ts";
import { ContainerSheet } from "./container-sheet.ts";
import { watchForSuccessors } from "./dying.ts";

export function registerCampaign(): void {
  registerSheet(Actor, ContainerSheet, { types: ["container"], label: "TERMINALS.Sheet.label" });
  watchForSuccessors();
}
