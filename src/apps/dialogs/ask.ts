import { t } from "../../i18n.ts";
import { templatePath, WindowBase, type RenderContext, type RenderOptions } from "../base.ts";
import { answersOf, type Answers } from "../window/answers.ts";
import type { Field } from "../window/fields.ts";

export interface Answer extends Answers {
  /** The key of the footer button that was pressed, or `choose` for one inside the content. */
  action: string;
  button: HTMLElement;
}

interface Question {
  title: string;
  /** These three are shown in this order. `template` is a name below templates/. */
  hint?: string;
  template?: string;
  fields?: (Field | false)[];
  context?: Record<string, unknown>;
  /** Keys in lang/, the default first. Cancel is always added. */
  buttons?: string[];
  /** Throws a Refusal to keep the dialog open. A number that cannot be used does so by itself. */
  check?: (answer: Answer) => void;
  /** The first button loses something, so Cancel is the default, and nothing else can be used meanwhile. */
  destroys?: boolean;
  width?: number;
}

class QuestionDialog extends WindowBase {
  static override DEFAULT_OPTIONS = {
    tag: "dialog",
    classes: ["filed", "question"],
    window: { contentTag: "form", minimizable: false },
    form: {
      handler(this: QuestionDialog, { submitter }: SubmitEvent) {
        return submitter && this.#answer(submitter.getAttribute("value") ?? "", submitter);
      },
    },
    actions: {
      choose(this: QuestionDialog, _event: Event, button: HTMLElement) {
        return this.#answer("choose", button);
      },
      cancel(this: QuestionDialog) {
        return this.close({ animate: false });
      },
    },
  };

  static override PARTS = { question: { template: templatePath("dialogs/question") } };

  #given: Answer | null = null;

  constructor(
    readonly question: Question,
    readonly closed: (answer: Answer | null) => void,
  ) {
    super({ position: { width: question.width ?? 360 }, classes: question.destroys ? ["destroys"] : [] });
  }

  override get title(): string {
    return this.question.title;
  }

  override async _prepareContext(): Promise<RenderContext> {
    const { hint, template, fields = [], context = {}, buttons = [], destroys } = this.question;
    return {
      hint,
      destroys,
      fields: fields.filter(Boolean),
      content: template && (await foundry.applications.handlebars.renderTemplate(templatePath(template), context)),
      buttons: buttons.map((key) => ({ key, action: key.replace(/.*\./, ""), label: t(key) })),
    };
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    const { element } = this;
    if (element instanceof HTMLDialogElement) element[this.question.destroys ? "showModal" : "show"]();
    await super._onFirstRender(context, options);
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // Foundry would close every other window too.
      event.preventDefault();
      event.stopPropagation();
      void this.close({ animate: false });
    });
    const first = element.querySelector<HTMLInputElement>("input[type=text]");
    first?.focus();
    first?.select();
  }

  override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.closed(this.#given);
  }

  async #answer(action: string, button: HTMLElement): Promise<void> {
    if (!this.checkEntries()) return;
    const answer = { ...answersOf(this.form), action, button };
    await this.act(() => {
      this.question.check?.(answer);
      this.#given ??= answer;
      return this.close({ animate: false });
    });
  }
}

/** Opens a small dialog. Null means that it was cancelled. */
export function ask(question: Question): Promise<Answer | null> {
  return new Promise(
    (resolve, reject) => void new QuestionDialog(question, resolve).render({ force: true }).catch(reject),
  );
}
