type Run = (event: MouseEvent, element: HTMLElement) => unknown;

interface Look {
  style?: "primary" | "quiet";
  /** For a screen reader, where the label alone does not say whom it is for. */
  spoken?: string;
}

/** What templates/chat/buttons.hbs draws. */
export type Button = Look & { name: string; label: string; index: number };

/** The buttons of one drawing of a message. Each holds what it does, so no template names a command. */
export class Buttons {
  readonly #runs: Run[] = [];

  /** `name` only marks the element, for styles and tests. */
  readonly add = (name: string, label: string, run: Run, look: Look = {}): Button => ({
    ...look,
    name,
    label,
    index: this.#runs.push(run) - 1,
  });

  press(element: HTMLElement, event: MouseEvent): unknown {
    return this.#runs[Number(element.dataset.button)]?.(event, element);
  }
}

export type AddButton = Buttons["add"];

/** Leaves out those that are not offered. */
export const offered = (...buttons: (Button | false | null | undefined)[]): Button[] =>
  buttons.flatMap((button) => button || []);
