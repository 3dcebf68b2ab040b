import { t } from "../../i18n.ts";
import { LIMITS } from "../../rules/basics.ts";
import { attempt } from "../attempt.ts";
import { menuFor } from "../menu.ts";
import { numberFrom } from "../window/answers.ts";
import { houseRules } from "./window.ts";

export async function openHouseRules(): Promise<void> {
  await houseRules().render({ force: true });
}

/** A setting's range only shapes its slider. Foundry would store any number. */
function mayStore({ key }: { key: string }, value: unknown): boolean {
  if (key !== "terminals.attributeCap") return true;
  try {
    numberFrom(String(value), t("Settings.attributeCap.name"), { min: 0, max: LIMITS.score });
    return true;
  } catch (error) {
    void attempt(() => Promise.reject(error));
    return false;
  }
}

export function registerHouseRules(): void {
  Hooks.on("preCreateSetting", (setting) => mayStore(setting, setting.value));
  Hooks.on("preUpdateSetting", (setting, { value }) => value === undefined || mayStore(setting, value));
  game.settings.registerMenu("terminals", "houseRules", {
    name: "TERMINALS.Settings.houseNumbers.name",
    label: "TERMINALS.Settings.houseNumbers.name",
    hint: "TERMINALS.Settings.houseNumbers.hint",
    icon: "fa-solid fa-sliders",
    restricted: true,
    type: menuFor(openHouseRules),
  });
}
