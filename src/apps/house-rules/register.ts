import { menuFor } from "../menu.ts";
import { houseRules } from "./window.ts";

export async function openHouseRules(): Promise<void> {
  await houseRules().render({ force: true });
}

export function registerHouseRules(): void {
  game.settings.registerMenu("terminals", "houseRules", {
    name: "TERMINALS.Settings.houseNumbers.name",
    label: "TERMINALS.Settings.houseNumbers.name",
    hint: "TERMINALS.Settings.houseNumbers.hint",
    icon: "fa-solid fa-sliders",
    restricted: true,
    type: menuFor(openHouseRules),
  });
}
