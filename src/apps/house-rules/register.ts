import { WindowBase } from "../base.ts";

export async function openHouseRules(): Promise<void> {
  const { houseRules } = await import("./window.ts");
  await houseRules.render({ force: true });
}

/** A settings menu must name a window's class at start-up. This one only fetches the real window. */
class HouseRulesMenu extends WindowBase {
  override async render(): Promise<this> {
    await openHouseRules();
    return this;
  }
}

export function registerHouseRules(): void {
  game.settings.registerMenu("terminals", "houseRules", {
    name: "TERMINALS.Settings.houseNumbers.name",
    label: "TERMINALS.Settings.houseNumbers.name",
    hint: "TERMINALS.Settings.houseNumbers.hint",
    icon: "fa-solid fa-sliders",
    restricted: true,
    // Undoes the cast in base.ts: it really is an ApplicationV2.
    type: HouseRulesMenu as object as new () => foundry.applications.api.ApplicationV2,
  });
}
