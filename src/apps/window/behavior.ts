import { attempt } from "../attempt.ts";
import { changedControl } from "./helpers.ts";
import { markProblems, type Control, type Entry } from "./answers.ts";
import type { RenderContext, RenderOptions, WindowClass, WindowMembers } from "./members.ts";
import { identify, morph, resetControl } from "./morph.ts";
import { watchPresses } from "./press.ts";

export type Watched =
  | `${"create" | "update" | "delete"}${"Actor" | "Item" | "ActiveEffect" | "Token" | "Wall"}`
  | "updateScene"
  | "updateJournalEntryPage"
  | "canvasReady"
  | "userConnected"
  | "terminals.settingChanged";

/** One change often fires several hooks. */
const REDRAW_MS = 30;

/** What every window of ours does. docs/windows.md describes it. */
export function withBehavior(Base: WindowClass<WindowMembers>) {
  return class TerminalsWindow extends Base {
    static override DEFAULT_OPTIONS: object = { classes: ["terminals"] };

    /** Hooks on which the window is drawn again, while it is open. */
    readonly watches: readonly Watched[] = [];

    #pressed?: () => Promise<void> | undefined;
    #saving: Promise<unknown> = Promise.resolve();
    readonly #redraw = foundry.utils.debounce(() => void this.render(), REDRAW_MS);

    /** Stores one field as it is left. A window that has this shows only what is stored. */
    save?(entry: Entry): unknown;

    /** Runs what a button asked for, after what was typed just before it has been stored, and shows any refusal. */
    async act<Result>(run: () => Result, event?: Event): Promise<Awaited<Result> | undefined> {
      await this.#saving;
      return attempt(run, event);
    }

    /** Like `act`, but each change starts from the last one's result. All else in the window waits for it. */
    change<Result>(run: () => Result, event?: Event): Promise<Awaited<Result> | undefined> {
      const result = this.act(run, event);
      this.#saving = Promise.allSettled([result]);
      return result;
    }

    /** False if a number cannot be used. Its field is then marked, and takes the focus. */
    checkEntries(): boolean {
      const unusable = markProblems(this.element);
      unusable?.focus();
      return !unusable;
    }

    /** Only the open tab need be drawn. */
    override changeTab(tab: string, group: string, options?: object): void {
      super.changeTab(tab, group, options);
      void this.render();
    }

    override async _renderHTML(context: RenderContext, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const parts = await super._renderHTML(context, options);
      await this.#pressed?.();
      return parts;
    }

    override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      const undrawn: Record<string, HTMLElement> = {};
      for (const [name, fresh] of Object.entries(parts)) {
        identify(fresh, `${this.id}-${name}`);
        const live = content.querySelector<HTMLElement>(`[data-application-part="${name}"]`);
        if (live) morph(live, fresh);
        else undrawn[name] = fresh;
      }
      super._replaceHTML(undrawn, content, options);
      markProblems(content);
    }

    override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      const { element } = this;
      this.#pressed = watchPresses(element);
      element.addEventListener("input", () => markProblems(element));
      element.querySelector<HTMLElement>("[autofocus]")?.focus({ preventScroll: true });
      for (const hook of this.watches) Hooks.on(hook, this.#redraw);
    }

    override _onClose(options: RenderOptions): void {
      super._onClose(options);
      for (const hook of this.watches) Hooks.off(hook, this.#redraw);
    }

    override _onChangeForm(formConfig: unknown, event: Event): void {
      super._onChangeForm(formConfig, event);
      if (this.save) void this.#store(changedControl(event));
    }

    /** Whether it was stored or refused, the field ends up showing what is stored, unless it has been typed in since. */
    async #store(control: Control): Promise<void> {
      const { value, checked } = control;
      try {
        await this.change(() => this.save?.({ control, value, checked }));
      } finally {
        await this.render();
        if (control.value === value && control.checked === checked) resetControl(control);
      }
    }
  };
}
