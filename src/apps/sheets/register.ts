import { ITEM_TYPES, itemsOf } from "../../data/guards.ts";
import { registerSheet } from "../base.ts";
import { watchDying } from "../campaign/dying.ts";
import { watchConditions } from "../conditions/watch.ts";
import { CreatureSheet } from "./actor/sheet.ts";
import { RecordSheet } from "./item/sheet.ts";

function redraw(isStale: (sheet: CreatureSheet) => boolean): void {
  const windows: unknown[] = [...foundry.applications.instances.values()];
  for (const sheet of windows) if (sheet instanceof CreatureSheet && isStale(sheet)) void sheet.render();
}

export function registerSheets(): void {
  registerSheet(Actor, CreatureSheet, { types: ["character", "npc"], label: "TERMINALS.Sheet.label" });
  registerSheet(Item, RecordSheet, { types: [...ITEM_TYPES], label: "TERMINALS.Sheet.label" });
  Hooks.on("terminals.threatsChanged", () => redraw(({ document }) => document.isOwner));
  watchConditions(() => redraw(({ document }) => document.isOwner));
  watchDying(() => redraw(({ document }) => document.isOwner));
  // A round can be passed only outside a fight.
  for (const hook of ["combatTurnChange", "deleteCombat"] as const)
    Hooks.on(hook, () => redraw(({ document }) => game.user.isGM && document.system.conditions.length > 0));
  Hooks.on("terminals.settingChanged", (key) => redraw(() => key === "houseNumbers" || key === "dying"));
  Hooks.on("updateWorldTime", () =>
    redraw(({ document }) => itemsOf(document, ...ITEM_TYPES).some(({ system }) => system.until !== null)),
  );
}
