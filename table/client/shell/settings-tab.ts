import type { Data } from "../../common/objects.ts";
import { DataField } from "../../data/fields/data-field.ts";
import { BooleanField, NumberField, StringField } from "../../data/fields/scalars.ts";
import { FormDataExtended } from "../apps/form-data.ts";
import { formGroup } from "../apps/form-inputs.ts";
import { button, closest, h } from "../dom.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { settings, type MenuConfig, type SettingConfig } from "../settings.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

function fieldOf({ type, choices, range }: SettingConfig): DataField {
  if (type instanceof DataField) return type;
  if (type === Boolean) return new BooleanField();
  return type === Number ? new NumberField({ choices, ...range }) : new StringField({ choices });
}

const menu = ({ label, hint, icon, type }: MenuConfig) =>
  h(
    "div",
    { class: "form-group stacked" },
    button(i18n.localize(label), () => new type().render({ force: true }), icon),
    hint && h("p", { class: "hint" }, i18n.localize(hint)),
  );

async function save(event: Event, form: HTMLFormElement): Promise<void> {
  const id = closest(event, "[name]")?.getAttribute("name") ?? "";
  const config = settings.settings.get(id);
  if (!config) return;
  await settings.set(config.namespace, config.key, new FormDataExtended(form).object[id]);
  if (config.requiresReload) location.reload();
}

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings";

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { isGM } = game.user;
    const offered = [...settings.settings]
      .reverse()
      .filter(([, { config, scope }]) => config && (isGM || scope !== "world"));
    const groups = (isCore: boolean) =>
      offered
        .filter(([, { namespace }]) => (namespace === "core") === isCore)
        .reverse()
        .map(([name, config]) => {
          const value = settings.get(config.namespace, config.key);
          const shown: Data = { label: config.name, hint: config.hint, choices: config.choices };
          return formGroup(fieldOf(config), { ...shown, name, value, rootId: "settings", localize: true });
        });
    const menus = [...settings.menus.values()].filter(({ restricted }) => isGM || !restricted).map(menu);
    const form: HTMLFormElement = h(
      "form",
      {
        class: "standard-form",
        onchange: (event: Event) => save(event, form),
        onsubmit: (event: Event) => event.preventDefault(),
      },
      h("section", { class: "settings standard-form" }, h("h2", {}, "System"), ...menus, ...groups(false)),
      h("section", { class: "info standard-form" }, h("h2", {}, "Table"), ...groups(true)),
    );
    return [form];
  }

  override async _onFirstRender(): Promise<void> {
    const isListed = ({ key }: { key: string }) => settings.settings.get(key)?.config;
    for (const hook of ["createSetting", "updateSetting"])
      Hooks.on(hook, (setting: { key: string }) => isListed(setting) && this.render());
  }
}
