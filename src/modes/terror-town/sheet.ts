import { templatePath, type RenderContext, type RenderOptions } from "../../apps/base.ts";
import { ModeSheet } from "../mode-sheet.ts";
import type { Controller } from "./controller.ts";
import type { Survivor } from "./model.ts";

const PARTIALS = ["start", "scene", "fight", "story", "beat", "records"];

export class SurvivorSheet extends ModeSheet<Survivor, Controller> {
  static override DEFAULT_OPTIONS = {
    classes: ["terror-town"],
    position: { width: 860, height: 700 },
    window: { resizable: true },
    actions: {
      command(this: SurvivorSheet, event: Event, button: HTMLElement) {
        return this.controller?.command(button.dataset, event);
      },
    },
  };

  static override PARTS = {
    town: {
      template: templatePath("terror-town/sheet"),
      templates: PARTIALS.map((name) => templatePath(`terror-town/${name}`)),
    },
  };

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // A click on × has closed the window, and taken its element away, by the time that it is heard here.
    const { element } = this;
    element.addEventListener("keydown", (event) => this.controller?.press(event));
    // The keys work only while the focus is in the window, and a click leaves none on a button or the title bar.
    element.addEventListener("click", () => {
      if (!element.matches(":focus-within"))
        element.querySelector<HTMLElement>("[data-keys]")?.focus({ preventScroll: true });
    });
  }

  protected async loadController(): Promise<Controller> {
    const { Controller } = await import("./controller.ts");
    return new Controller(this);
  }
}
