// Form fields, made by Foundry. A template draws one with {{{group}}}, or with {{{input}}} to leave out its label.
import { t } from "../../i18n.ts";
import { LIMITS } from "../../rules/basics.ts";
import type { Bounds } from "../../rules/numbers.ts";

export interface Field {
  readonly group: string;
  readonly input: string;
}

export interface FieldConfig {
  name: string;
  label: string;
  /** What it belongs to, where several fields have the same label. It is read out, and named in a refusal. */
  of?: string;
  hint?: string;
  /** What Active Effects make of the value. It is shown beside the field. */
  affected?: string;
  dataset?: Record<string, string>;
}

export interface TextConfig extends FieldConfig {
  value?: string | number | null;
  placeholder?: string | number;
  required?: boolean;
  maxLength?: number;
  /** The id of a datalist. */
  list?: string;
}

export interface NumberConfig extends Omit<TextConfig, "required" | "maxLength">, Partial<Bounds> {
  /** It may be left blank. */
  optional?: boolean;
}

export interface Option {
  value: string;
  label: string;
}

/** Each value, labelled by its key in lang/ below `prefix`. */
export const optionsOf = (values: readonly string[], prefix: string): Option[] =>
  values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));

/** The entries of one of the records that modules add to. */
export const optionsIn = (record: Record<string, { name: string }>): Option[] =>
  Object.entries(record).map(([value, { name }]) => ({ value, label: game.i18n.localize(name) }));

const { fields } = foundry.applications;

function noteOn(value: string): HTMLElement {
  const note = Object.assign(document.createElement("span"), { className: "affected" });
  note.dataset.tooltip = "TERMINALS.Sheet.affectedHint";
  note.append(t("Sheet.affected", { value }));
  return note;
}

function fieldOf(input: HTMLElement, { label, of, hint, affected, dataset }: FieldConfig): Field {
  Object.assign(input.dataset, dataset);
  input.ariaLabel = of ? `${of}: ${label}` : label;
  const notes = affected === undefined ? [] : [noteOn(affected)];
  return {
    get input() {
      return [input, ...notes].map(({ outerHTML }) => outerHTML).join("");
    },
    get group() {
      const group = fields.createFormGroup({ label, input, ...(hint && { hint }) });
      input.before(...notes);
      return group.outerHTML;
    },
  };
}

function textInput({ name, value, placeholder = "", required = false, maxLength, list }: TextConfig): HTMLElement {
  const input = fields.createTextInput({ name, value: String(value ?? ""), placeholder: `${placeholder}`, required });
  if (maxLength) input.maxLength = maxLength;
  if (list) input.setAttribute("list", list);
  return input;
}

export const textField = (config: TextConfig): Field => fieldOf(textInput(config), config);

/** A text box, since a browser's own number box misreads `+2` and `1,000`, and hides its digits under a spinner. */
export function numberField(config: NumberConfig): Field {
  const { min = 0, max = LIMITS.amount, fractions, optional } = config;
  const input = textInput({ ...config, required: !optional });
  input.inputMode = "numeric";
  Object.assign(input.dataset, { min, max }, fractions && { fractions: "" });
  return fieldOf(input, config);
}

export const flagField = (config: FieldConfig & { value?: boolean }): Field =>
  fieldOf(fields.createCheckboxInput({ name: config.name, value: config.value ?? false }), config);

export function selectField(config: FieldConfig & { options: Option[]; value?: string }): Field {
  const { name, options, value = "" } = config;
  return fieldOf(fields.createSelectInput({ name, options, value }), config);
}
