import type { Data } from "../../common/objects.ts";
import { h, iconButton } from "../dom.ts";

/** Rich text, edited as its HTML in a textarea. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  readonly #input = h("textarea", { "aria-label": "Text, as HTML", rows: 6 });

  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get value(): string {
    return this.#input.value;
  }
  set value(text: string) {
    this.#input.value = text;
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(isDisabled: boolean) {
    this.toggleAttribute("disabled", isDisabled);
  }

  formDisabledCallback(isDisabled: boolean): void {
    this.#input.disabled = isDisabled;
  }

  connectedCallback(): void {
    if (this.contains(this.#input)) return;
    this.value = this.getAttribute("value") ?? "";
    this.#input.addEventListener("change", (event) => {
      event.stopPropagation();
      this.dispatchEvent(new Event("change", { bubbles: true }));
    });
    if (!this.hasAttribute("toggled")) return this.replaceChildren(this.#input);
    const view = h("div", { class: "editor-content", tabindex: 0 }, ...this.childNodes);
    const toggle = iconButton("Edit text", "pen-to-square", () => {
      for (const element of [view, toggle, this.#input]) element.toggleAttribute("hidden");
      this.#input.focus();
    });
    toggle.classList.add("toggle");
    this.#input.hidden = true;
    this.replaceChildren(toggle, view, this.#input);
  }
}

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

const isField = (element: Element): element is Field => element.matches("input, select, textarea, prose-mirror");

function valueOf(field: Field): unknown {
  if (field instanceof HTMLSelectElement && field.multiple) return [...field.selectedOptions].map(({ value }) => value);
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    if (!field.hasAttribute("value")) return field.checked;
    if (!field.checked) return null;
  }
  const type = field.dataset.dtype ?? (field.matches("[type=number], [type=range]") ? "Number" : "String");
  if (type === "Number") return field.value.trim() === "" ? null : Number(field.value);
  if (type === "JSON") return JSON.parse(field.value);
  return type === "Boolean" ? field.value === "true" : field.value;
}

/** A form's values by input name, each of its own type. Inputs that share a name give a list. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false } = {}) {
    super();
    const fields = [...form.elements]
      .filter(isField)
      .filter((one) => one.name && (disabled || !one.matches(":disabled")));
    for (const name of new Set(fields.map((field) => field.name))) {
      const named = fields.filter((field) => field.name === name);
      const values = named.filter((field) => !field.matches("[type=radio]:not(:checked)")).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, values.join());
    }
  }
}
