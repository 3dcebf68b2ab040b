import { menuFor } from "../menu.ts";

export async function openHouseRules(): Promise<void> {
  const { houseRules } = await import("./window.ts");
  await houseRules.render({ force: true });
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
