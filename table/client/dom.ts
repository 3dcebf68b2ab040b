type Child = Node | string | null | undefined | false;
type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);

/** Builds an element. Strings become text, never markup, and `onname` attributes become listeners. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), (event) => Reflect.apply(value, element, [event]));
    } else if (value || value === 0 || value === "") element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

export const icon = (name: string): HTMLElement =>
  h("i", { class: name.includes("fa-") ? name : `fa-solid fa-${name}`, "aria-hidden": "true" });

export function button(label: string, onclick: (event: MouseEvent) => unknown, picture?: string): HTMLButtonElement {
  return h("button", { type: "button", onclick }, picture && icon(picture), label);
}

export function iconButton(label: string, picture: string, onclick: (event: MouseEvent) => unknown, pressed?: boolean) {
  const attributes = { type: "button", class: "icon-button", title: label, "aria-label": label, onclick };
  return h("button", { ...attributes, "aria-pressed": pressed?.toString() }, icon(picture));
}

export function parseHTML(html: string): DocumentFragment {
  return Object.assign(h("template"), { innerHTML: html }).content;
}

export function toHTML(fragment: DocumentFragment): string {
  const template = h("template");
  template.content.append(fragment);
  return template.innerHTML;
}

/** Foundry's server strips scripts from stored HTML. Here it is done where the HTML is shown. */
export function cleanHTML(html: string): string {
  const fragment = parseHTML(html);
  for (const element of fragment.querySelectorAll("*")) {
    if (element.matches("script, style, iframe, object, embed, link, meta, base")) element.remove();
    for (const { name, value } of Array.from(element.attributes)) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return toHTML(fragment);
}

export const closest = (event: Event, selector: string): HTMLElement | null =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

export const region = (id: string): HTMLElement => document.getElementById(id) ?? document.body;

/** Follows the pointer from a press to its release, reporting how far it has gone. */
export function trackPointer(
  start: { clientX: number; clientY: number },
  onMove: (dx: number, dy: number, event: PointerEvent) => void,
  onEnd?: (event: PointerEvent) => void,
): void {
  const tracking = new AbortController();
  const move = (event: PointerEvent) => onMove(event.clientX - start.clientX, event.clientY - start.clientY, event);
  const end = (event: PointerEvent) => {
    tracking.abort();
    onEnd?.(event);
  };
  window.addEventListener("pointermove", move, tracking);
  window.addEventListener("pointerup", end, tracking);
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  URL.revokeObjectURL(href);
}
