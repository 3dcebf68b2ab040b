import { t } from "../../i18n.ts";
import { LIMITS } from "../../rules/basics.ts";
import { attempt } from "../attempt.ts";
import { menuFor } from "../menu.ts";
import { numberFrom } from "../window/answers.ts";
import { openHouseRules, openOwnConditions } from "./open.ts";

/** The settings that have a window of their own. */
const MENUS: Record<string, { menu: string; icon: string; open: () => Promise<unknown> }> = {
  houseNumbers: { menu: "houseRules", icon: "fa-solid fa-sliders", open: openHouseRules },
  conditions: { menu: "ownConditions", icon: "fa-solid fa-biohazard", open: openOwnConditions },
};

/** The keys of the system's settings that a GM can reach. */
export function shownSettings(): string[] {
  const listed = [...game.settings.settings.values()].filter(
    ({ namespace, config }) => namespace === "terminals" && config,
  );
  return [...Object.keys(MENUS), ...listed.map(({ key }) => key)];
}

/** Opens the settings with one of ours in focus. */
export async function openSetting(key: string): Promise<unknown> {
  const openMenu = MENUS[key]?.open;
  if (openMenu) return openMenu();
  const { sheet } = game.settings;
  await sheet.render({ force: true });
  const input = sheet.element.querySelector<HTMLElement>(`[name="terminals.${key}"]`);
  const { tab, group } = input?.closest<HTMLElement>(".tab[data-group]")?.dataset ?? {};
  if (tab && group) sheet.changeTab(tab, group);
  return input?.focus();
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

export function registerSettingWindows(): void {
  Hooks.on("preCreateSetting", (setting) => mayStore(setting, setting.value));
  Hooks.on("preUpdateSetting", (setting, { value }) => value === undefined || mayStore(setting, value));
  for (const [key, { menu, icon, open }] of Object.entries(MENUS)) {
    const [name, hint] = [`TERMINALS.Settings.${key}.name`, `TERMINALS.Settings.${key}.hint`];
    game.settings.registerMenu("terminals", menu, {
      name,
      label: name,
      hint,
      icon,
      restricted: true,
      type: menuFor(open),
    });
  }
}
