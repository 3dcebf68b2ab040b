/*
 * Foundry redraws a window by replacing its HTML, which loses the caret, half-typed text, an open editor and a click
 * that is under way. In a fight someone else causes a redraw every few seconds, so our sheets keep their elements
 * and change only what differs.
 */

const IDENTITY = ["data-key", "data-item-id", "data-action", "name"];

const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
const isInput = (element: Element): element is HTMLInputElement => element.localName === "input";
const isSelect = (element: Element): element is HTMLSelectElement => element.localName === "select";

/** Siblings with the same identity are paired in order. */
function identityOf(element: Element): string {
  const mark = IDENTITY.find((name) => element.hasAttribute(name));
  return `${element.localName} ${mark ? element.getAttribute(mark) : element.classList[0]}`;
}

function patchAttributes(live: Element, fresh: Element): void {
  for (const name of live.getAttributeNames()) if (!fresh.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (live.getAttribute(name) !== value) live.setAttribute(name, value);
}

function patchChildren(live: Element, fresh: Element): void {
  const unpaired = new Map<string, Element[]>();
  for (const child of live.children) {
    const identity = identityOf(child);
    unpaired.set(identity, [...(unpaired.get(identity) ?? []), child]);
  }
  const wanted = Array.from(fresh.childNodes, (node): Node => {
    if (!isElement(node)) return node;
    const twin = unpaired.get(identityOf(node))?.shift();
    if (twin) patch(twin, node);
    return twin ?? node;
  });
  const kept = new Set(wanted);
  for (const node of Array.from(live.childNodes)) if (!kept.has(node)) node.remove();

  // Moving an element would blur it, so those that are in order stay where they are.
  let cursor = live.firstChild;
  for (const node of wanted) {
    if (node === cursor) cursor = cursor.nextSibling;
    else live.insertBefore(node, cursor);
  }
}

/** Makes `live` look like `fresh`, which is used up. */
function patch(live: Element, fresh: Element): void {
  // The editor builds its own content. Its `data-key` holds the stored text, so a new text makes a new editor.
  if (live.localName === "prose-mirror" || live.isEqualNode(fresh)) return;
  const halfTyped = isInput(live) && live.matches(":focus") && live.value !== live.defaultValue;
  const chosen = isSelect(fresh) ? fresh.value : "";
  patchAttributes(live, fresh);
  patchChildren(live, fresh);
  if (isSelect(live)) live.value = chosen;
  if (!isInput(live) || halfTyped) return;
  live.checked = live.defaultChecked;
  if (live.value !== live.defaultValue) live.value = live.defaultValue;
}

/** Patches a window's one part. False means that it has not been drawn yet. */
export function patchSheet(parts: Record<string, HTMLElement>, content: HTMLElement): boolean {
  const live = content.querySelector(".sheet-root");
  if (live && parts.sheet) patch(live, parts.sheet);
  return live !== null;
}
