import type { CreatureActor } from "../../data/guards.ts";
import { Refusal } from "../../i18n.ts";
import { LIMITS } from "../../rules/basics.ts";
import { preselectedSpecialty, type Purpose, type RollChoices } from "../../rules/dice/check.ts";
import { poolFormula, poolOf, type Modifier } from "../../rules/dice/pool.ts";
import { attempt } from "../attempt.ts";
import { templatePath, WindowBase, type RenderContext, type RenderOptions } from "../base.ts";
import { modifierRows } from "../dice.ts";
import { answersOf, guardNumbers, type Answers } from "./form.ts";

export interface Preview {
  attribute: string;
  modifiers: Modifier[];
  lines?: string[];
  warning?: string;
  odds: { label: string; value: string }[];
}

/** What differs between a check, a dodge and an attack. */
export interface Prompt {
  actor: CreatureActor;
  title: string;
  button: string;
  purpose?: Purpose;
  /** Turns on the fields of templates/dialogs/setup.hbs that this roll has. */
  setup: { check?: object; attack?: object };
  preview(choices: RollChoices, answers: Answers): Preview;
  roll(choices: RollChoices, answers: Answers): Promise<unknown>;
  place?(): unknown;
  closed?(): void;
}

const part = (name: string, templates: string[] = []) => ({
  template: templatePath(`dialogs/${name}`),
  templates: templates.map(templatePath),
});

/** In the middle of the screen the dialog would hide the range squares, which the open sheet leaves in view. */
function overSheet({ sheet }: CreatureActor) {
  if (!(sheet instanceof foundry.applications.api.ApplicationV2) || !sheet.rendered) return {};
  const { left, top } = sheet.element.getBoundingClientRect();
  return { left: left + 100, top: top + 100 };
}

/** Only the preview is redrawn as the fields change, so typing and a click on the button are never lost. */
export class RollDialog extends WindowBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["terminals", "roll-dialog"],
    form: { handler: RollDialog.#submit },
    actions: { aim: RollDialog.#aim, place: RollDialog.#place },
  };

  static override PARTS = { setup: part("setup", ["parts/body"]), preview: part("preview"), footer: part("footer") };

  static #open: RollDialog | undefined;

  readonly #prompt: Prompt;
  #rolling = false;

  constructor(prompt: Prompt) {
    super({ position: { width: prompt.setup.attack ? 640 : 360, ...overSheet(prompt.actor) } });
    this.#prompt = prompt;
  }

  /** There is only ever one, so a second click on Attack cannot leave two shots waiting. */
  static async show(prompt: Prompt): Promise<void> {
    const [earlier, dialog] = [RollDialog.#open, new RollDialog(prompt)];
    RollDialog.#open = dialog;
    await earlier?.close({ animate: false });
    await dialog.render({ force: true });
    await dialog.render({ parts: ["preview"] });
    dialog.element.querySelector<HTMLElement>("button[type=submit]")?.focus();
  }

  override get title(): string {
    return this.#prompt.title;
  }

  #read(): [RollChoices, Answers] | null {
    const form = this.element?.querySelector("select")?.form;
    if (!form) return null;
    const answers = answersOf(form);
    const dice = (name: string) => Math.max(0, Math.min(LIMITS.poolDice, Math.trunc(answers.number(name) ?? 0)));
    const without = [...form.querySelectorAll<HTMLInputElement>("[data-modifier]:not(:checked)")].map(
      ({ value }) => value,
    );
    return [
      {
        specialty: answers.text("specialty"),
        bonus: dice("bonus"),
        penalty: dice("penalty"),
        adrenaline: dice("adrenaline"),
        without,
      },
      answers,
    ];
  }

  #preview() {
    const read = this.#read();
    try {
      const { modifiers = [], attribute = "", ...rest } = (read && this.#prompt.preview(...read)) ?? {};
      return { ...rest, modifiers: modifierRows(modifiers, attribute), formula: poolFormula(poolOf(modifiers)) };
    } catch (error) {
      if (error instanceof Refusal) return { problem: error.message };
      throw error;
    }
  }

  override async _prepareContext(): Promise<RenderContext> {
    const { actor, purpose, setup, button } = this.#prompt;
    const { roller, adrenaline } = actor.system;
    const preselected = preselectedSpecialty(roller, purpose);
    return {
      ...setup,
      id: this.id,
      button,
      adrenaline: adrenaline.value,
      limit: LIMITS.score,
      specialties: roller.specialties.map((specialty) => ({ ...specialty, selected: specialty === preselected })),
      preview: this.#preview(),
    };
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    guardNumbers(this.element);
    for (const event of ["input", "change"]) this.element.addEventListener(event, () => this.#refresh());
  }

  override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#prompt.closed?.();
  }

  #refresh(): void {
    if (!this.#rolling) void this.render({ parts: ["preview"] });
  }

  static #aim(this: RollDialog, _event: Event, button: HTMLElement): void {
    for (const other of this.element.querySelectorAll("[data-part]")) other.ariaPressed = String(other === button);
    this.element.querySelector("[name=part]")?.setAttribute("value", button.dataset.part ?? "");
    this.#refresh();
  }

  static async #place(this: RollDialog, event: Event): Promise<void> {
    await this.close({ animate: false });
    await attempt(() => this.#prompt.place?.(), event);
  }

  /** A roll that is refused or fails leaves the dialog open, with all that was chosen. */
  static async #submit(this: RollDialog): Promise<void> {
    const read = this.#read();
    if (!read || this.#rolling) return;
    this.#rolling = true;
    try {
      if (await attempt(() => this.#prompt.roll(...read))) await this.close({ animate: false });
    } finally {
      this.#rolling = false;
    }
  }
}
