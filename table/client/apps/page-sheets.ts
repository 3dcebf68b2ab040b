import { deepClone, type Data } from "../../common/objects.ts";
import { HandlebarsApplicationMixin, type Part } from "./handlebars-application.ts";
import { DocumentSheetV2 } from "./sheets.ts";

class JournalEntryPageSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry-page"],
    mode: "edit",
    viewPermission: "OBSERVER",
    window: { resizable: true },
    position: { width: 600, height: 680 },
    form: { submitOnChange: true },
  };
}

/** One class is both a page's form and, with no frame, its view inside the journal (dnd5e, spells-page-sheet.mjs). */
export class JournalEntryPageHandlebarsSheet extends HandlebarsApplicationMixin(JournalEntryPageSheet) {
  static EDIT_PARTS: Record<string, Part> = {};
  static VIEW_PARTS: Record<string, Part> = {};

  get isView(): boolean {
    return this.options.mode === "view";
  }

  override _configureRenderParts(): Record<string, Part> {
    return deepClone(Reflect.get(this.constructor, this.isView ? "VIEW_PARTS" : "EDIT_PARTS"));
  }
}
