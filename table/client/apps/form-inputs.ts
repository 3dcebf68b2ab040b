import { asText, type Data } from "../../common/objects.ts";
import type { DataField } from "../../data/fields/data-field.ts";
import { BooleanField, NumberField } from "../../data/fields/scalars.ts";
import { getProperty } from "../../data/utils.ts";
import { h } from "../dom.ts";
import { i18n } from "../i18n.ts";

const localized = (text: unknown, { localize }: Data) => (localize ? i18n.localize(asText(text)) : asText(text));

export function selectOptions(choices: unknown, config: Data): HTMLOptionElement[] {
  if (typeof choices !== "object" || choices === null) throw new Error("selectOptions needs an object or an array.");
  const { selected, valueAttr = "value", labelAttr = "label", blank, sort } = config;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(asText);
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const hasValue = Array.isArray(choices) || "valueAttr" in config;
    const value = asText((hasValue ? getProperty(choice, asText(valueAttr)) : undefined) ?? key);
    const label = localized(getProperty(choice, asText(labelAttr)) ?? choice, config);
    return h("option", { value, selected: chosen.includes(value), disabled: !!getProperty(choice, "disabled") }, label);
  });
  if (sort) options.sort((a, b) => a.text.localeCompare(b.text));
  return typeof blank === "string" ? [h("option", { value: "" }, localized(blank, config)), ...options] : options;
}

function withAttributes(element: HTMLElement, config: Data, names: string[]): HTMLElement {
  for (const name of ["name", "id", "placeholder", ...names]) {
    if (asText(config[name])) element.setAttribute(name, asText(config[name]));
  }
  for (const name of ["disabled", "readonly", "required", "autofocus"]) element.toggleAttribute(name, !!config[name]);
  for (const [key, value] of Object.entries(Object(config.aria))) element.setAttribute(`aria-${key}`, asText(value));
  if (config.classes ?? config.class) element.className = asText(config.classes ?? config.class);
  Object.assign(element.dataset, config.dataset);
  return element;
}

const numberInput = (config: Data): HTMLElement =>
  withAttributes(h("input", { type: "number" }), { step: "any", ...config }, ["value", "min", "max", "step"]);

function formInput(field: DataField, given: Data): HTMLElement {
  const config: Data = { ...given, name: given.name ?? field.fieldPath };
  const listed = field.listChoices();
  const choices = config.options ?? config.choices ?? (listed && Object.fromEntries(listed));
  const { min, max, step, integer, blank } = field.options;
  if (choices) {
    const mayBeBlank = field instanceof NumberField ? field.nullable : blank || field.nullable;
    const options = selectOptions(choices, { blank: mayBeBlank ? "" : undefined, ...config, selected: config.value });
    return withAttributes(
      h("select", { "data-dtype": field instanceof NumberField && "Number" }, ...options),
      config,
      [],
    );
  }
  if (field instanceof BooleanField) return formFields.createCheckboxInput(config);
  if (field instanceof NumberField) return numberInput({ min, max, step: step ?? (integer ? 1 : "any"), ...config });
  return formFields.createTextInput(config);
}

export function formGroup(field: DataField, { classes, stacked, ...config }: Data): HTMLElement {
  const id =
    asText(config.id) || (config.rootId ? `${asText(config.rootId)}-${asText(config.name ?? field.fieldPath)}` : "");
  const words = { label: config.label ?? (field.label || field.fieldPath), hint: config.hint ?? field.hint };
  return createFormGroup({ ...config, ...words, classes, stacked, input: formInput(field, { ...config, id }) });
}

/** The label is tied to its input only if that has an id (API FormGroupConfig, rootId). */
function createFormGroup({ input, classes, stacked, ...config }: Data): HTMLElement {
  if (!(input instanceof HTMLElement)) throw new Error("A form group needs an input.");
  const hint = localized(config.hint, config);
  return h(
    "div",
    { class: `form-group ${stacked ? "stacked" : ""} ${asText(classes)}`.trim() },
    h("label", { for: input.id || null }, localized(config.label, config)),
    h("div", { class: "form-fields" }, input),
    hint && h("p", { class: "hint" }, hint),
  );
}

/** foundry.applications.fields, as Draw Steel uses it. */
export const formFields = {
  createFormGroup,
  createTextInput: (config: Data) => withAttributes(h("input", { type: "text" }), config, ["value"]),
  createCheckboxInput: (config: Data) =>
    withAttributes(h("input", { type: "checkbox", checked: !!config.value }), config, []),
  createSelectInput: (config: Data) =>
    withAttributes(
      h("select", {}, ...selectOptions(config.options, { ...config, selected: config.value })),
      config,
      [],
    ),
};
