import { ItemSheetBase, templatePath, type RenderContext, type RenderOptions } from "../../base.ts";
import type { Entry } from "../../window/answers.ts";
import { actionsOf } from "../../window/controller.ts";
import type { ItemController } from "./controller.ts";

const PARTIALS = ["parts/portrait", "parts/prose", "item/grants", "item/powers", "item/power"];
const ACTIONS = [
  "pickImage",
  "toggleCover",
  "addPower",
  "editPower",
  "removePower",
  "removeOutcome",
  "removeGrant",
] as const;

/** The sheet of all eight item types. */
export class RecordSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["filed"],
    position: { width: 620, height: 640 },
    window: { resizable: true },
    actions: actionsOf<ItemController>(ACTIONS),
  };

  static override PARTS = { sheet: { template: templatePath("item/sheet"), templates: PARTIALS.map(templatePath) } };

  controller?: ItemController;

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    this.controller ??= new (await import("./controller.ts")).ItemController(this);
    return { ...(await super._prepareContext(options)), ...(await this.controller.view()) };
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.controller?.listen();
  }

  override save(entry: Entry): unknown {
    return this.controller?.handles(entry.control) ? this.controller.save(entry) : super.save(entry);
  }
}
