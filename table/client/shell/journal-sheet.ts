import type { Data } from "../../common/objects.ts";
import { host } from "../../data/host.ts";
import { showNodes, type ApplicationV2, type RenderOptions } from "../apps/application.ts";
import { setDragData } from "../apps/drag-drop.ts";
import { JournalEntryPageHandlebarsSheet } from "../apps/page-sheets.ts";
import { sheetClassFor } from "../apps/sheet-registry.ts";
import { DocumentSheetV2 } from "../apps/sheets.ts";
import { enriched } from "../apps/text-editor.ts";
import { JournalEntry, type JournalEntryPage } from "../documents/library.ts";
import { button, h } from "../dom.ts";
import { game } from "../game.ts";
import { createDialog } from "./document-dialogs.ts";

/** Text and image pages can only be read here. A page of the system's own type is drawn and edited by its sheet. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    window: { resizable: true, contentClasses: ["reader"] },
    position: { width: 860, height: 640 },
  };
  #pageId: unknown;
  readonly #views = new Map<JournalEntryPage, ApplicationV2>();

  /** Any other kind of sheet leaves the whole journal unable to render (core issue 11546). */
  async #viewOf(page: JournalEntryPage): Promise<HTMLElement | null> {
    const Sheet = sheetClassFor(page);
    if (!Sheet) return null;
    if (!(Sheet.prototype instanceof JournalEntryPageHandlebarsSheet))
      throw new Error(`${Sheet.name} must extend one of Foundry's page sheets.`);
    const frameless = { id: "{id}-view", tag: "div", mode: "view", window: { frame: false, positioned: false } };
    const view = this.#views.get(page) ?? new Sheet({ document: page, ...frameless });
    this.#views.set(page, view);
    return (await view.render({ force: true })).element;
  }

  async #article(page: JournalEntryPage): Promise<HTMLElement> {
    const view = await this.#viewOf(page);
    const attributes = { class: "journal-entry-page", "data-page-id": page.id, tabindex: 0 };
    const edit = () => page.sheet?.render({ force: true });
    if (view) return h("article", attributes, this.isEditable && button("Edit page", edit, "pen-to-square"), view);
    return h(
      "article",
      attributes,
      page.title.show && h("h1", {}, page.name),
      page.src && h("img", { src: page.src, alt: page.name }),
      h("section", { class: "journal-page-content" }, await enriched(page.text.content, page)),
    );
  }

  override async _renderHTML(_context: Data, { pageId }: RenderOptions): Promise<unknown> {
    const all = this.document instanceof JournalEntry ? this.document.pages.contents : [];
    const pages = all.filter((page) => page.testUserPermission(game.user, "OBSERVER")).sort((a, b) => a.sort - b.sort);
    this.#pageId = pageId ?? this.#pageId;
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const link = (page: JournalEntryPage) =>
      Object.assign(
        button(page.name, () => this.render({ pageId: page.id })),
        {
          ariaCurrent: String(page === shown),
          draggable: true,
          ondragstart: (event: DragEvent) => setDragData(event, page.toDragData()),
        },
      );
    const mayAdd = this.isEditable && Boolean(host.manifest.documentTypes?.JournalEntryPage);
    const add = mayAdd && button("Add page", () => createDialog("JournalEntryPage", this.document), "plus");
    const contents = h("nav", { class: "toc", "aria-label": "Pages" }, ...pages.map(link), add);
    return [contents, shown && (await this.#article(shown))];
  }

  override _toggleDisabled(): void {}
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    showNodes(result, content);
  }
  override _onClose(options: Data): void {
    super._onClose(options);
    for (const view of this.#views.values()) void view.close();
    this.#views.clear();
  }
}
