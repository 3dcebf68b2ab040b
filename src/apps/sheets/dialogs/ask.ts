import { Refusal, t } from "../../../i18n.ts";
import { templatePath } from "../../base.ts";
import { readWhole } from "../typed.ts";

export interface Answer {
  /** The footer button that was pressed, or `choose` for one inside the content. */
  action: string;
  button: HTMLElement;
  form: FormData;
}

interface Question {
  title: string;
  /** A template in templates/actor/dialogs/. */
  template: string;
  context?: Record<string, unknown>;
  /** Keys below `Sheet`, the default first. Cancel is always added. */
  buttons?: string[];
  width?: number;
}

const { api, handlebars } = foundry.applications;

/** Opens a small dialog. Null means that it was cancelled. */
export async function ask({ title, template, context = {}, buttons = [], width = 340 }: Question) {
  // An element, because a string would be sanitised and lose the body's drawing.
  const content = document.createElement("div");
  content.innerHTML = await handlebars.renderTemplate(templatePath(`actor/dialogs/${template}`), context);
  const answers: Answer[] = [];
  const record = (action: string, button: HTMLElement) =>
    void answers.push({ action, button, form: new FormData(button.closest("form") ?? undefined) });
  const options = {
    classes: ["terminals", "filed", "question"],
    window: { title },
    position: { width },
    content,
    buttons: [
      ...buttons.map((action, index) => ({
        action,
        label: t(`Sheet.${action}`),
        default: index === 0,
        class: index === 0 ? "primary" : "",
        callback: (_event: Event, button: HTMLElement) => record(action, button),
      })),
      { action: "cancel", label: t("Sheet.cancel") },
    ],
    actions: {
      choose(this: { close(): Promise<unknown> }, _event: Event, button: HTMLElement) {
        record("choose", button);
        void this.close();
      },
    },
    render(_event: Event, dialog: { element: HTMLElement }) {
      const first = dialog.element.querySelector<HTMLInputElement>("input[type=text]");
      first?.focus();
      first?.select();
    },
  };
  await api.DialogV2.wait(options);
  return answers[0] ?? null;
}

export function textIn({ form }: Answer, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value.trim() : "";
}

export function amountIn(answer: Answer): number {
  const typed = textIn(answer, "amount");
  const read = readWhole(typed);
  if (!read) throw new Refusal("notWhole", { field: t("Field.amount"), typed });
  return read.number;
}

/** Asks which of several things is meant, and gives its `value`. */
export async function pick(
  title: string,
  hint: string,
  choices: { value: string; name: string; img?: string | null }[],
) {
  const answer = await ask({ title, template: "pick", context: { hint, choices } });
  return answer?.button.dataset.value;
}

export async function confirmDeletion(name: string): Promise<boolean> {
  const context = { hint: t("Sheet.deleteHint", { name }) };
  return (await ask({ title: t("Sheet.delete"), template: "pick", context, buttons: ["delete"] })) !== null;
}
