import { closest, h, icon, trackPointer } from "../dom.ts";
import { i18n } from "../i18n.ts";
import type { ApplicationV2 } from "./application.ts";

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
  onClick?: (event: Event) => unknown;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: "section";
  contentClasses: string[];
}

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export type Frame = Record<
  "header" | "title" | "icon" | "close" | "controls" | "controlsDropdown" | "content",
  HTMLElement
>;

const control = (action: string, label: string, picture: string) =>
  h(
    "button",
    { type: "button", class: "header-control icon-button", "data-action": action, "aria-label": label },
    icon(picture),
  );

export function controlEntry({ action, label, icon: picture, onClick }: HeaderControl): HTMLElement {
  const attributes = { type: "button", class: "control", "data-action": action, onclick: onClick };
  return h("li", { class: "header-control" }, h("button", attributes, icon(picture), i18n.localize(label)));
}

/** Fills a window with its header and content, and lets it be dragged and resized. */
export function buildFrame(app: ApplicationV2, element: HTMLElement): Frame {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const parts = {
    icon: h("i", { class: "window-icon", "aria-hidden": "true" }),
    title: h("h1", { class: "window-title" }),
    controls: control("toggleControls", "Window menu", "ellipsis-vertical"),
    close: control("close", "Close window", "xmark"),
    controlsDropdown: h("menu", { class: "controls-dropdown", hidden: true }),
    content: h(contentTag, { class: ["window-content", ...contentClasses].join(" ") }),
  };
  const onpointerdown = (event: PointerEvent) => {
    const { offsetLeft, offsetTop } = element;
    if (closest(event, "button")) return;
    trackPointer(event, (dx, dy) => app.setPosition({ left: offsetLeft + dx, top: offsetTop + dy }));
  };
  const ondblclick = (event: Event) =>
    minimizable && !closest(event, "button") && app[app.minimized ? "maximize" : "minimize"]();
  const resize = (event: PointerEvent) => {
    const { offsetWidth, offsetHeight } = element;
    event.preventDefault();
    trackPointer(event, (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy }));
  };
  const attributes = { class: "window-header", onpointerdown, ondblclick };
  const header = h("header", attributes, parts.icon, parts.title, parts.controls, parts.close);
  element.append(header, parts.controlsDropdown, parts.content);
  if (resizable) element.append(h("div", { class: "window-resize-handle", onpointerdown: resize }));
  element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  parts.controlsDropdown.addEventListener("click", () => (parts.controlsDropdown.hidden = true));
  return { ...parts, header };
}

/** Sizes a window, centres it over the map unless told otherwise, and keeps it on the screen. */
export function place(element: HTMLElement, position: Position): Position {
  const pixels = (size: Position["width"]) => (typeof size === "number" ? `${size}px` : "");
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const fit = (wanted: number | undefined, room: number) => Math.round(Math.max(0, Math.min(wanted ?? room / 2, room)));
  const mapWidth = innerWidth - (document.querySelector("#sidebar")?.clientWidth ?? 0);
  const left = fit(position.left ?? (mapWidth - element.offsetWidth) / 2, innerWidth - element.offsetWidth);
  const top = fit(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
