// Reading what was put in a window's fields.
import { Refusal } from "../../i18n.ts";
import { LIMITS } from "../../rules/basics.ts";
import { readWithin, type Bounds, type Typed } from "../../rules/numbers.ts";

/** Selects and the rich text editor are read through the same members. */
export type Control = HTMLInputElement;

/** What a field held when it was left. By the time that it is stored, a redraw may have changed the control. */
export interface Entry {
  control: Control;
  value: string;
  checked: boolean;
}

const NUMERIC = "input[inputmode=numeric]";
const LONGEST_QUOTE = 40;

export const labelOf = (control: Control): string =>
  control.ariaLabel ?? control.labels?.[0]?.textContent.trim() ?? control.name;

/** Reads a typed number, or refuses it by the name of its field. */
export function numberFrom(text: string, field: string, bounds: Bounds): Typed {
  const read = readWithin(text, bounds);
  if (typeof read !== "string") return read;
  const typed = text.trim().slice(0, LONGEST_QUOTE);
  throw new Refusal(typed ? read : "needsNumber", { field, typed, min: bounds.min, max: bounds.max });
}

export function boundsOf({ dataset }: Control): Bounds {
  return {
    min: Number(dataset.min ?? 0),
    max: Number(dataset.max ?? LIMITS.amount),
    fractions: "fractions" in dataset,
  };
}

/** Null if the field is blank, and may be. */
function numberIn(control: Control): number | null {
  if (!control.required && control.value.trim() === "") return null;
  return numberFrom(control.value, labelOf(control), boundsOf(control)).number;
}

function problemWith(control: Control): string {
  try {
    numberIn(control);
    return "";
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** In a window that has an `<output data-problem>`, marks each number that cannot be used and says why. Returns the first. */
export function markProblems(window: HTMLElement): Control | undefined {
  const output = window.querySelector<HTMLElement>("output[data-problem]");
  if (!output) return undefined;
  const problems = new Map<Control, string>();
  for (const control of window.querySelectorAll<Control>(NUMERIC)) {
    const problem = problemWith(control);
    control.ariaInvalid = problem ? "true" : null;
    if (problem) problems.set(control, problem);
  }
  const text = [...problems.values()].join("\n");
  if (output.textContent !== text) output.textContent = text;
  return [...problems.keys()][0];
}

/** A form's fields by name, as they are at this moment. Before a window is first drawn, all are blank. */
export function answersOf(form?: HTMLFormElement | null) {
  const data = new FormData(form ?? undefined);
  const all = (name: string) => data.getAll(name).filter((value) => typeof value === "string");
  const numeric = [...(form?.querySelectorAll<Control>(NUMERIC) ?? [])];
  return {
    all,
    text: (name: string): string => all(name)[0]?.trim() ?? "",
    ticked: (name: string): boolean => data.has(name),
    choice: <Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined =>
      choices.find((choice) => choice === data.get(name)),
    /** Null if it is blank. One that cannot be used is refused. */
    number: (name: string): number | null => {
      const control = numeric.find((each) => each.name === name);
      return control ? numberIn(control) : null;
    },
  };
}
export type Answers = ReturnType<typeof answersOf>;
