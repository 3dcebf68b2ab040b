import { type RenderOptions, templatePath } from "../../apps/base.ts";
import type { Entry } from "../../apps/window/answers.ts";
import { ModeSheet } from "../mode-sheet.ts";
import type { Controller } from "./controller.ts";
import { loadTunnel } from "./load.ts";
import type { Tunnel } from "./model.ts";

const PARTIALS = ["drawing", "diver", "chamber", "numbers"];

export class TunnelSheet extends ModeSheet<Tunnel, Controller> {
  static override DEFAULT_OPTIONS = {
    classes: ["flooded-tunnel"],
    // To the left, clear of the sidebar that divers and objects are dragged from.
    position: { left: 120, width: 880, height: 700 },
    window: { resizable: true },
    actions: {
      command(this: TunnelSheet, event: Event, button: HTMLElement) {
        return this.controller?.command(button, event);
      },
    },
  };

  static override PARTS = {
    tunnel: {
      template: templatePath("tunnel/sheet"),
      templates: PARTIALS.map((name) => templatePath(`tunnel/${name}`)),
    },
  };

  /** What the sheet shows also depends on these, which Foundry does not redraw it for. */
  override readonly watches = ["deleteActor", "deleteToken", "userConnected"] as const;

  override save(entry: Entry): unknown {
    return this.controller?.save(entry);
  }

  protected async loadController(): Promise<Controller> {
    const { Controller } = await loadTunnel();
    return new Controller(this);
  }

  override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.controller?.closed();
  }

  override async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<unknown> {
    return this.controller?.addDiver(actor.uuid);
  }

  override async _onDropFolder(_event: DragEvent, folder: Folder.Implementation): Promise<unknown> {
    return this.controller?.unpack(folder);
  }

  override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    return item.parent?.uuid === this.document.uuid ? super._onDropItem(event, item) : this.controller?.hide(item);
  }
}
