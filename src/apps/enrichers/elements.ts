export function span(className: string, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement("span"), { className });
  element.append(...children);
  return element;
}

/** A link that acts as a button. `data` becomes its dataset. */
export function pressable(data: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const link = Object.assign(document.createElement("a"), { className: "terminals inline-command", tabIndex: 0 });
  link.setAttribute("role", "button");
  Object.assign(link.dataset, data);
  link.append(...children);
  return link;
}

export function icon(name: string): HTMLElement {
  const element = Object.assign(document.createElement("i"), { className: `fa-solid fa-${name}` });
  element.setAttribute("aria-hidden", "true");
  return element;
}
