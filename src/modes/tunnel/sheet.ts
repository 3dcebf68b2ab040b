import { ActorSheetBase, type RenderContext, type RenderOptions, templatePath } from "../../apps/base.ts";
import type { Controller } from "./controller.ts";
import type { Tunnel } from "./model.ts";

const PARTIALS = ["drawing", "diver", "chamber", "numbers"];

/** Only the window. The game itself is fetched when a tunnel is first opened. */
export class TunnelSheet extends ActorSheetBase<Tunnel> {
  static override DEFAULT_OPTIONS = {
    classes: ["terminals", "flooded-tunnel"],
    // To the left, clear of the sidebar that divers and objects are dragged from.
    position: { left: 120, width: 880, height: 700 },
    window: { resizable: true },
    actions: {
      command(this: TunnelSheet, event: Event, button: HTMLElement) {
        return this.#controller?.command(button, event);
      },
    },
  };

  static override PARTS = {
    tunnel: {
      template: templatePath("tunnel/sheet"),
      templates: PARTIALS.map((name) => templatePath(`tunnel/${name}`)),
      scrollable: [".tunnel-divers", ".tunnel-side"],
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

  override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#controller?.closed();
  }

  override async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<unknown> {
    return this.#controller?.addDiver(actor.uuid);
  }

  override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    return item.parent?.uuid === this.document.uuid ? super._onDropItem(event, item) : this.#controller?.hide(item);
  }
}
