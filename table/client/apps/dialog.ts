import { asData, asText, type Data } from "../../common/objects.ts";
import { cleanHTML, h, icon, parseHTML } from "../dom.ts";
import { i18n } from "../i18n.ts";
import { ApplicationV2, showNodes } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

interface Choice {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

type Listener = (event: Event, dialog: DialogV2) => unknown;

interface DialogOptions extends Data {
  buttons?: Choice[];
  rejectClose?: boolean;
  render?: Listener;
  close?: Listener;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
    window: { minimizable: false },
  };

  /** Closing resolves to null, and a nullish result becomes the button's action (community wiki, api/dialogv2). */
  static wait({ rejectClose, render, close, ...options }: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, from: DialogV2) => {
        await options.submit?.(result, from);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was closed without an answer."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const agree = { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...asData(yes) };
    const refuse = { action: "no", label: "No", icon: "fa-solid fa-xmark", callback: () => false, ...asData(no) };
    return this.wait({
      position: { width: 400 },
      ...options,
      buttons: [agree, { default: !asData(yes).default, ...refuse }, ...buttons],
    });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const agree = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...asData(ok) };
    return this.wait({ position: { width: 400 }, ...options, buttons: [agree, ...buttons] });
  }

  static input({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    const callback = (_: Event, { form }: HTMLButtonElement) => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...asData(ok) } });
  }

  get #config(): DialogOptions {
    return this.options;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { buttons = [], content } = this.#config;
    if (!buttons.length) throw new Error("A dialog needs at least one button.");
    const preferred = buttons.find((choice) => choice.default) ?? buttons[0];
    const draw = (choice: Choice) => {
      const onclick = (event: Event) => this.#choose(choice, event, element);
      const type = choice === preferred ? "submit" : "button";
      const state = { class: choice.class, disabled: choice.disabled, autofocus: choice === preferred };
      const label = i18n.localize(choice.label);
      const element: HTMLButtonElement = h(
        "button",
        { type, "data-action": choice.action, ...state, onclick },
        choice.icon && icon(choice.icon),
        label,
      );
      return element;
    };
    const html = content instanceof HTMLElement ? content.innerHTML : cleanHTML(asText(content));
    const body = h("div", { class: "dialog-content standard-form" }, parseHTML(html));
    const footer = h("footer", { class: "form-footer" }, ...buttons.map(draw));
    return h("form", { class: "dialog-form standard-form", autocomplete: "off" }, body, footer);
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    showNodes(result, content);
  }

  override async _onFirstRender(): Promise<void> {
    if (this.element instanceof HTMLDialogElement) this.element[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("close", () => void this.close());
  }

  async #choose(choice: Choice, event: Event, button: HTMLButtonElement): Promise<void> {
    event.preventDefault();
    event.stopPropagation();
    const result = (await choice.callback?.(event, button, this)) ?? choice.action;
    await this.#config.submit?.(result, this);
    if (this.options.form.closeOnSubmit !== false) await this.close({ submitted: true });
  }
}
