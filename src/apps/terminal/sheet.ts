import { PageSheetBase, templatePath, type RenderContext, type RenderOptions } from "../base.ts";
import { actionsOf } from "../window/controller.ts";
import type { FormController } from "./controller.ts";
import { loadTerminal } from "./open.ts";

const ACTIONS = [
  "logIn",
  "addEntry",
  "raiseEntry",
  "deleteEntry",
  "deletePassword",
  "addSwitch",
  "deleteSwitch",
  "placePower",
  "unplacePower",
] as const;

/** The GM's form. Inside a journal it is a way in to the screen, and tells a player nothing more. */
export class TerminalSheet extends PageSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["filed", "terminal-form"],
    position: { width: 620, height: 640 },
    form: { submitOnChange: false },
    actions: actionsOf<FormController>(ACTIONS),
  };

  static TABS = {
    primary: {
      tabs: [{ id: "files" }, { id: "commands" }, { id: "security" }],
      initial: "files",
      labelPrefix: "TERMINALS.Terminal.tab",
    },
  };

  static EDIT_PARTS = {
    form: { template: templatePath("terminal/form"), templates: ["parts/prose", "parts/tabs"].map(templatePath) },
  };
  static VIEW_PARTS = { content: { template: templatePath("terminal/page") } };

  /** A command chooses among the world's items, and its item is often made while the form is open. */
  override readonly watches = this.isView ? [] : (["createItem", "updateItem", "deleteItem"] as const);

  controller?: FormController;

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    this.controller ??= new (await loadTerminal()).FormController(this);
    return { ...(await super._prepareContext(options)), ...(await this.controller.view()) };
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.controller?.listen();
  }
}
