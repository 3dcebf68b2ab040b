import type { Data } from "../../common/objects.ts";
import { ApplicationV2, instances, showNodes, type ApplicationOptions } from "../apps/application.ts";
import { h, iconButton, region } from "../dom.ts";
import { Hooks } from "../hooks.ts";

const TABS = {
  chat: ["Chat", "comments"],
  combat: ["Combat", "hand-fist"],
  scenes: ["Scenes", "map"],
  actors: ["Actors", "user"],
  items: ["Items", "suitcase"],
  journal: ["Journal", "book-open"],
  tables: ["Roll tables", "table-list"],
  compendium: ["Compendiums", "book-atlas"],
  settings: ["Settings", "gears"],
} as const;

export const sidebar = {
  tabGroups: { primary: "chat" },
  expanded: true,
  expand(): void {},
  changeTab(tab: string): void {
    sidebar.tabGroups.primary = tab;
    for (const element of region("sidebar").querySelectorAll<HTMLElement>(".sidebar-tab, #sidebar-tabs button")) {
      const isActive = element.dataset.tab === tab;
      element.classList.toggle("active", isActive);
      if (element instanceof HTMLButtonElement) element.ariaPressed = String(isActive);
    }
    Hooks.callAll("changeSidebarTab", instances.get(tab));
  },
};

export function drawSidebar(): void {
  for (const [tab, [label, picture]] of Object.entries(TABS)) {
    const button = iconButton(label, picture, () => sidebar.changeTab(tab));
    button.dataset.tab = tab;
    region("sidebar-tabs").append(button);
    region("sidebar").append(h("section", { id: tab }));
  }
}

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  override _initializeApplicationOptions(options: Data): ApplicationOptions {
    return { ...super._initializeApplicationOptions(options), id: Reflect.get(this.constructor, "tabName") };
  }
  get active(): boolean {
    return sidebar.tabGroups.primary === this.id;
  }
  activate(): void {
    sidebar.changeTab(this.id);
  }
  override _insertElement(element: HTMLElement): void {
    element.dataset.tab = this.id;
    super._insertElement(element);
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    showNodes(result, content);
  }
}
