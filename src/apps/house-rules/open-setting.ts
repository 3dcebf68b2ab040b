import { openOwnConditions } from "../conditions/window.ts";
import { openHouseRules } from "./register.ts";

/** The settings that have a window of their own. */
const MENUS: Record<string, () => Promise<unknown>> = { houseNumbers: openHouseRules, conditions: openOwnConditions };

/** The keys of the system's settings that a GM can reach. */
export function shownSettings(): string[] {
  const listed = [...game.settings.settings.values()].filter(
    ({ namespace, config }) => namespace === "terminals" && config,
  );
  return [...Object.keys(MENUS), ...listed.map(({ key }) => key)];
}

/** Opens the settings with one of ours in focus. */
export async function openSetting(key: string): Promise<unknown> {
  const openMenu = MENUS[key];
  if (openMenu) return openMenu();
  const { sheet } = game.settings;
  await sheet.render({ force: true });
  const input = sheet.element.querySelector<HTMLElement>(`[name="terminals.${key}"]`);
  const { tab, group } = input?.closest<HTMLElement>(".tab[data-group]")?.dataset ?? {};
  if (tab && group) sheet.changeTab(tab, group);
  return input?.focus();
}
