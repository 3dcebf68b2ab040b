/** Reads a form's fields by name. */
export function answersOf(form?: HTMLFormElement) {
  const data = new FormData(form);
  const text = (name: string): string =>
    data
      .getAll(name)
      .find((value) => typeof value === "string")
      ?.trim() ?? "";
  return {
    text,
    all: (name: string): unknown[] => data.getAll(name),
    ticked: (name: string): boolean => data.has(name),
    /** Null if it is blank. */
    number: (name: string): number | null => (text(name) === "" ? null : Number(text(name))),
  };
}
export type Answers = ReturnType<typeof answersOf>;

/** Puts a number field's last good value back when it is left holding a bad one. */
export function guardNumbers(form: HTMLElement): void {
  form.addEventListener(
    "change",
    () => {
      for (const input of form.querySelectorAll<HTMLInputElement>("input[type=number]")) {
        if (input.validity.valid) input.defaultValue = input.value;
        else input.value = input.defaultValue;
      }
    },
    { capture: true },
  );
}
