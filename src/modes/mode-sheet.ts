import { ActorSheetBase, type RenderContext, type RenderOptions } from "../apps/base.ts";

interface Playable {
  view(): RenderContext;
}

/** Only the window. The game itself is its controller, which is fetched when the sheet is first opened. */
export abstract class ModeSheet<Document, Controller extends Playable> extends ActorSheetBase<Document> {
  protected controller?: Controller;

  protected abstract loadController(): Promise<Controller>;

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    this.controller ??= await this.loadController();
    return { ...(await super._prepareContext(options)), ...this.controller.view() };
  }
}
