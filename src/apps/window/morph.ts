/*
 * Foundry redraws a window by replacing its HTML, which loses the caret, half-typed text and an open editor. In a
 * fight someone else causes a redraw every few seconds, so our windows keep their elements and change what differs.
 */
import { Idiomorph } from "idiomorph";

// By name, since `instanceof` fails in a window that has been popped out.
const isInput = (node: Node): node is HTMLInputElement => node.nodeName === "INPUT";
const isSelect = (node: Node): node is HTMLSelectElement => node.nodeName === "SELECT";
const isEditor = (node: Node): boolean => node.nodeName === "PROSE-MIRROR";

const KEYED = "[data-key], [data-item-id]";
const IDENTIFIED = `${KEYED}, button, input, select, textarea`;

/** What tells an element from its neighbours: its key, its name, or what its button does. */
function signatureOf(element: HTMLElement): string {
  const key = element.getAttribute("data-key") ?? element.getAttribute("data-item-id");
  if (key !== null) return key;
  const name = element.getAttribute("name");
  if (name === null) return Object.values(element.dataset).join("-") || element.localName;
  return element.matches("button, [type=radio], [type=checkbox]") ? `${name}-${element.getAttribute("value")}` : name;
}

/** Idiomorph knows an element by its id, so each control gets one that says what it is and not where it stands. */
export function identify(part: HTMLElement, prefix: string): void {
  part.id ||= prefix;
  const seen = new Map<string, number>();
  for (const element of part.querySelectorAll<HTMLElement>(IDENTIFIED)) {
    if (element.id) continue;
    const id = `${element.parentElement?.closest(KEYED)?.id ?? prefix}-${signatureOf(element).replace(/\s/g, "_")}`;
    const twins = seen.get(id) ?? 0;
    seen.set(id, twins + 1);
    element.id = twins > 0 ? `${id}~${twins}` : id;
  }
  for (const label of part.querySelectorAll<HTMLLabelElement>(".form-group > label"))
    label.htmlFor ||= label.parentElement?.querySelector("input, select")?.id ?? "";
}

const drawnChoice = ({ options }: HTMLSelectElement): string =>
  ([...options].find((option) => option.defaultSelected) ?? options[0])?.value ?? "";

/** Text that Tab has selected stays selected, so that typing still replaces it. */
function show(input: HTMLInputElement, text: string): void {
  if (input.value === text) return;
  const selected = input.matches(":focus") && input.selectionStart === 0 && input.selectionEnd === input.value.length;
  input.value = text;
  if (selected) input.select();
}

/** Puts back what the control was last drawn with. */
export function resetControl(control: Element): void {
  if (isSelect(control)) control.value = drawnChoice(control);
  if (!isInput(control)) return;
  if (control.type === "checkbox") control.checked = control.defaultChecked;
  else show(control, control.defaultValue);
}

// A control keeps what a person put in it until it is drawn with another value. Half-typed text outlasts even that.

function carryInput(live: HTMLInputElement, fresh: HTMLInputElement): void {
  if (live.type === "checkbox" || live.type === "radio") {
    if (live.defaultChecked === fresh.defaultChecked) fresh.checked = live.checked;
    return;
  }
  const halfTyped = live.matches(":focus") && live.value !== live.defaultValue;
  if (!halfTyped && live.defaultValue !== fresh.defaultValue) show(live, fresh.defaultValue);
  // Idiomorph empties an input that has no such attribute.
  fresh.setAttribute("value", fresh.defaultValue);
  fresh.value = live.value;
}

function carrySelect(live: HTMLSelectElement, fresh: HTMLSelectElement): void {
  const offered = [...fresh.options].some(({ value }) => value === live.value);
  const chosen = offered && drawnChoice(live) === drawnChoice(fresh) ? live.value : drawnChoice(fresh);
  if (live.innerHTML !== fresh.innerHTML) live.replaceChildren(...fresh.cloneNode(true).childNodes);
  live.value = chosen;
}

function beforeNodeMorphed(live: Element, fresh: Node): boolean {
  if (live.isEqualNode(fresh) || live.nodeName === "OUTPUT") return false;
  if (isInput(live) && isInput(fresh)) carryInput(live, fresh);
  if (isSelect(live) && isSelect(fresh)) carrySelect(live, fresh);
  return true;
}

/** Without these an element would lose the focus, or fold shut. */
const beforeAttributeUpdated = (name: string, _element: Element, change: string): boolean =>
  change === "update" || (name !== "tabindex" && name !== "open");

/** An editor builds its own content, so it is kept or replaced whole. One that is being written in is kept. */
function placeEditor(home: Element | null, fresh: HTMLElement): void {
  const live = home?.querySelector<HTMLElement & { value: string }>("prose-mirror");
  const { source } = fresh.dataset;
  if (!live) home?.append(fresh);
  else if (live.dataset.source !== source && (live.value === source || !live.matches(":focus-within")))
    live.replaceWith(fresh);
}

/** Makes `live` look like `fresh`, which is used up. The content of an `<output>` is left to whoever writes it. */
export function morph(live: HTMLElement, fresh: HTMLElement): void {
  const editors = new Map<string | undefined, HTMLElement>();
  for (const editor of fresh.querySelectorAll<HTMLElement>("prose-mirror")) {
    editors.set(editor.parentElement?.id, editor);
    editor.remove();
  }
  const beforeNodeRemoved = (node: Element) => !isEditor(node) || !editors.has(node.parentElement?.id);
  void Idiomorph.morph(live, fresh, { callbacks: { beforeNodeMorphed, beforeAttributeUpdated, beforeNodeRemoved } });
  for (const [id = "", editor] of editors) placeEditor(live.ownerDocument.getElementById(id), editor);
}
