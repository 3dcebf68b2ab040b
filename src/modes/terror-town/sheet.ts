import { ActorSheetBase, type RenderContext, type RenderOptions, templatePath } from "../../apps/base.ts";
import type { Controller } from "./controller.ts";
import type { Survivor } from "./model.ts";

const PARTIALS = ["start", "scene", "fight", "story", "beat", "records"];

/** Only the window. The game itself is fetched when a survivor is first opened. */
export class SurvivorSheet extends ActorSheetBase<Survivor> {
  static override DEFAULT_OPTIONS = {
    classes: ["terminals", "terror-town"],
    position: { width: 860, height: 700 },
    window: { resizable: true },
    actions: {
      command(this: SurvivorSheet, _event: Event, button: HTMLElement) {
        return this.#controller?.command(button.dataset);
      },
    },
  };

  static override PARTS = {
    town: {
      template: templatePath("terror-town/sheet"),
      templates: PARTIALS.map((name) => templatePath(`terror-town/${name}`)),
      scrollable: [".town-arms"],
    },
  };

  #controller?: Controller;

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { Controller } = await import("./controller.ts");
    this.#controller ??= new Controller(this);
    return { ...(await super._prepareContext(options)), ...this.#controller.view() };
  }

  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#controller?.rendered();
  }
}
