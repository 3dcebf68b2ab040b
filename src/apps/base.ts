// The base of every sheet and dialog. docs/windows.md says how to build on it.
import { saveField, type Editable } from "./sheets/editing.ts";
import type { Control, Entry } from "./window/answers.ts";
import { withBehavior } from "./window/behavior.ts";
import type {
  ActorSheetMembers,
  RenderContext,
  RenderOptions,
  SheetMembers,
  WindowClass,
  WindowMembers,
} from "./window/members.ts";

export type { Part, RenderContext, RenderOptions } from "./window/members.ts";

const { api, sheets } = foundry.applications;
// Each of Foundry's bases is cast once to the members that we use.
const withHandlebars = api.HandlebarsApplicationMixin as unknown as (base: unknown) => WindowClass<WindowMembers>;

export const WindowBase = withBehavior(withHandlebars(api.ApplicationV2));
type OurWindow = InstanceType<typeof WindowBase>;

function sheetOn(base: WindowClass<WindowMembers>) {
  const Base = withBehavior(base) as unknown as WindowClass<OurWindow & SheetMembers<Editable>>;
  return class TerminalsSheet extends Base {
    /** The document that a control edits. Its path there is its `data-field`, or else its name. */
    documentOf(_control: Control): Editable | undefined {
      return this.document;
    }

    override save(entry: Entry): unknown {
      const { control } = entry;
      const [document, path] = [this.documentOf(control), control.dataset.field ?? control.name];
      return this.isEditable && document && path && saveField(document, path, entry);
    }

    /** Each field is stored as it is left, so submitting the whole form has nothing to add. */
    _processFormData(): object {
      return {};
    }

    /** Foundry disables every control for a viewer who may not edit, but some are still theirs to use. */
    override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      if (this.isEditable) return;
      for (const control of this.element.querySelectorAll(":is([data-viewing], [data-viewing] *):disabled"))
        control.removeAttribute("disabled");
    }
  };
}

export interface Sheet<Document> extends OurWindow, SheetMembers<Document> {
  documentOf(control: Control): Editable | undefined;
  save(entry: Entry): unknown;
}
type Statics = Pick<WindowClass<unknown>, "DEFAULT_OPTIONS" | "PARTS">;

export const ItemSheetBase = sheetOn(withHandlebars(sheets.ItemSheetV2)) as unknown as WindowClass<
  Sheet<Item.Implementation>
>;
export const ActorSheetBase = sheetOn(withHandlebars(sheets.ActorSheetV2)) as unknown as Statics &
  (new <Document>(options: object) => Sheet<Document> & ActorSheetMembers);

/** Foundry has mixed Handlebars into this one already. Its parts are `EDIT_PARTS` and `VIEW_PARTS`. */
const pageSheet = sheets.journal.JournalEntryPageHandlebarsSheet as unknown as WindowClass<WindowMembers>;
export const PageSheetBase = sheetOn(pageSheet) as unknown as WindowClass<
  Sheet<JournalEntryPage.Implementation> & { readonly isView: boolean }
>;

interface SheetRegistration {
  types: string[];
  label: string;
}

export function registerSheet(
  documentClass: typeof Actor | typeof Item | typeof JournalEntryPage,
  sheet: object,
  options: SheetRegistration,
): void {
  // The cast undoes the one above: the sheet really is a DocumentSheetV2.
  const sheetClass = sheet as foundry.applications.api.DocumentSheetV2.AnyConstructor;
  foundry.applications.apps.DocumentSheetConfig.registerSheet(documentClass, "terminals", sheetClass, {
    ...options,
    makeDefault: true,
  });
}

export const templatePath = (name: string): string => `systems/terminals/templates/${name}.hbs`;
