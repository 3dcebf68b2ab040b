import { asText } from "../../common/objects.ts";
import { getProperty } from "../../data/utils.ts";
import { region } from "../dom.ts";
import { settings } from "../settings.ts";

const schemeOf = (part: string) =>
  asText(getProperty(settings.get("core", "uiConfig"), `colorScheme.${part}`)) || "dark";

/** Windows and the interface can differ, as they can in Foundry. */
export function applyTheme(): void {
  for (const [element, part] of [
    [document.body, "applications"],
    [region("interface"), "interface"],
  ] as const) {
    element.classList.remove("theme-light", "theme-dark");
    element.classList.add(`theme-${schemeOf(part)}`);
  }
}

export function switchTheme(): Promise<unknown> {
  const next = schemeOf("applications") === "dark" ? "light" : "dark";
  return settings.set("core", "uiConfig", { colorScheme: { applications: next, interface: next } });
}
