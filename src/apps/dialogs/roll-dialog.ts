import { changesTo } from "../../change-hooks.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { Refusal, t } from "../../i18n.ts";
import { LIMITS } from "../../rules/basics.ts";
import { preselectedSpecialty, TARGET_PRESETS, type Purpose, type RollChoices } from "../../rules/dice/check.ts";
import { poolFormula, poolOf, type Modifier } from "../../rules/dice/pool.ts";
import { templatePath, WindowBase, type RenderContext, type RenderOptions } from "../base.ts";
import { modifierRows, withSign } from "../dice.ts";
import { answersOf, type Answers } from "../window/answers.ts";
import { numberField, selectField, type Field } from "../window/fields.ts";
import { changedControl } from "../window/helpers.ts";

export interface Preview {
  attribute: string;
  modifiers: Modifier[];
  lines?: string[];
  warning?: string;
  odds: { label: string; value: string }[];
}

export interface RollAnswers extends Answers {
  /** Whether the person has set this field. Until then it follows what is measured. */
  touched(name: string): boolean;
}

interface Setup {
  fields: (Field | false)[];
  /** The body to aim at. */
  aim?: object;
  canPlace?: boolean;
}

/** What differs between a check, a dodge and an attack. */
export interface Prompt {
  actor: CreatureActor;
  title: string;
  button: string;
  purpose?: Purpose;
  /** The key of the specialty to begin with, in place of the one that suits the purpose. */
  specialty?: string;
  width?: number;
  /** The fields that this roll has besides its dice. It is asked again at each redraw. */
  setup?(answers: RollAnswers): Setup;
  preview(choices: RollChoices, answers: RollAnswers): Preview;
  roll(choices: RollChoices, answers: RollAnswers): Promise<unknown>;
  place?(): unknown;
  closed?(): void;
}

/** The id of the list of usual target numbers. */
export const PRESETS = "terminals-target-numbers";

/** In the middle of the screen the dialog would hide the range squares, which the open sheet leaves in view. */
function overSheet({ sheet }: CreatureActor) {
  if (!(sheet instanceof foundry.applications.api.ApplicationV2) || !sheet.rendered) return {};
  const { left, top } = sheet.element.getBoundingClientRect();
  return { left: left + 100, top: top + 100 };
}

function diceFields({ actor, purpose, specialty }: Prompt) {
  const { roller, adrenaline } = actor.system;
  const dice = (name: string, label: string, max: number) =>
    numberField({ name, label, max, value: 0, placeholder: 0, optional: true });
  // The marks keep a right-to-left name from pulling its number across.
  const known = roller.specialties.map(({ key, name, modifier }) => ({
    value: key,
    label: `\u2068${name}\u2069 (${withSign(modifier)})`,
  }));
  return {
    specialty: selectField({
      name: "specialty",
      label: t("Modifier.specialty"),
      options: [{ value: "", label: t("Check.noSpecialty") }, ...known],
      value: specialty ?? preselectedSpecialty(roller, purpose)?.key,
    }),
    dice: [
      dice("bonus", t("Modifier.bonus"), LIMITS.score),
      dice("penalty", t("Modifier.penalty"), LIMITS.score),
      dice("adrenaline", t("Check.adrenaline", { left: adrenaline.value }), adrenaline.value),
    ],
  };
}

/** The odds and the roll read the same fields in the same way, and both follow the world while the dialog is open. */
export class RollDialog extends WindowBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["roll-dialog"],
    form: { handler: RollDialog.#submit },
    actions: { aim: RollDialog.#aim, place: RollDialog.#place },
  };

  static override PARTS = { roll: { template: templatePath("dialogs/roll"), templates: [templatePath("parts/body")] } };

  static #open: RollDialog | undefined;

  override readonly watches = [
    "updateActor",
    ...changesTo("Item", "ActiveEffect", "Token"),
    "updateWall",
    "updateScene",
    "terminals.settingChanged",
  ] as const;

  readonly #prompt: Prompt;
  readonly #touched = new Set<string>();
  /** Kept here, since the list of modifiers goes away while an entry cannot be used. */
  readonly #switchedOff = new Set<string>();
  #rolling = false;

  constructor(prompt: Prompt) {
    super({ position: { width: prompt.width ?? 360, ...overSheet(prompt.actor) } });
    this.#prompt = prompt;
  }

  /** There is only ever one, so a second click on Attack cannot leave two shots waiting. */
  static async show(prompt: Prompt): Promise<void> {
    const [earlier, dialog] = [RollDialog.#open, new RollDialog(prompt)];
    RollDialog.#open = dialog;
    await earlier?.close({ animate: false });
    // The odds are read from the fields, which must be there first.
    await dialog.render({ force: true });
    await dialog.render();
  }

  override get title(): string {
    return this.#prompt.title;
  }

  get #answers(): RollAnswers {
    return { ...answersOf(this.form), touched: (name) => this.#touched.has(name) };
  }

  #read(): [RollChoices, RollAnswers] {
    const answers = this.#answers;
    const dice = (name: string) => answers.number(name) ?? 0;
    const extra = { bonus: dice("bonus"), penalty: dice("penalty"), adrenaline: dice("adrenaline") };
    return [{ ...extra, specialty: answers.text("specialty"), without: [...this.#switchedOff] }, answers];
  }

  /** An entry that cannot be used has no odds. The reason is beside the button already. */
  #preview() {
    if (!this.form || this.form.querySelector("[aria-invalid]")) return null;
    try {
      const { modifiers, attribute, ...rest } = this.#prompt.preview(...this.#read());
      return { ...rest, modifiers: modifierRows(modifiers, attribute), formula: poolFormula(poolOf(modifiers)) };
    } catch (error) {
      if (error instanceof Refusal) return { problem: error.message };
      throw error;
    }
  }

  override async _prepareContext(): Promise<RenderContext> {
    const { fields = [], ...setup } = this.#prompt.setup?.(this.#answers) ?? {};
    return {
      ...setup,
      ...diceFields(this.#prompt),
      fields: fields.filter(Boolean),
      presets: { id: PRESETS, numbers: TARGET_PRESETS },
      button: this.#prompt.button,
      preview: this.#preview(),
    };
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      const { name, value, checked } = changedControl(event);
      this.#touched.add(name);
      if (name === "modifier") this.#switchedOff[checked ? "delete" : "add"](value);
      void this.render();
    });
  }

  /** What the roll spends is not shown as if it were missing for that roll. */
  override render(options?: Partial<RenderOptions>): Promise<this> {
    return this.#rolling ? Promise.resolve(this) : super.render(options);
  }

  override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#prompt.closed?.();
  }

  static #aim(this: RollDialog, _event: Event, button: HTMLElement): void {
    this.element.querySelector("[name=part]")?.setAttribute("value", button.dataset.part ?? "");
    void this.render();
  }

  static async #place(this: RollDialog, event: Event): Promise<void> {
    await this.close({ animate: false });
    await this.act(() => this.#prompt.place?.(), event);
  }

  /** A roll that is refused or fails leaves the dialog open, with all that was chosen. */
  static async #submit(this: RollDialog): Promise<void> {
    if (this.#rolling || !this.checkEntries()) return;
    this.#rolling = true;
    try {
      if (await this.act(() => this.#prompt.roll(...this.#read()))) await this.close({ animate: false });
    } finally {
      this.#rolling = false;
      void this.render();
    }
  }
}
