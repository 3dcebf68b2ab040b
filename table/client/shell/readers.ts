import type { Data } from "../../common/objects.ts";
import { isEmpty } from "../../data/utils.ts";
import { showNodes, type RenderOptions } from "../apps/application.ts";
import { DocumentSheetConfig } from "../apps/sheet-registry.ts";
import { DocumentSheetV2 } from "../apps/sheets.ts";
import { TextEditor } from "../apps/text-editor.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { ActiveEffect } from "../documents/item.ts";
import { Adventure, JournalEntry, Macro, RollTable, type JournalEntryPage } from "../documents/library.ts";
import { button, cleanHTML, h, parseHTML } from "../dom.ts";
import { game } from "../game.ts";
import { ActiveEffectConfig } from "./effect-sheet.ts";
import { notifications } from "./notifications.ts";

const enriched = async (html: string, relativeTo: ClientDocument) =>
  parseHTML(await TextEditor.implementation.enrichHTML(cleanHTML(html), { secrets: relativeTo.isOwner, relativeTo }));

/** Shows a document that the system brings no sheet for. It cannot be edited here. */
class Reader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    window: { resizable: true, contentClasses: ["reader"] },
    position: { width: 520 },
  };

  override _toggleDisabled(): void {}
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    showNodes(result, content);
  }

  override async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    const { document } = this;
    if (document instanceof Macro)
      return [h("pre", {}, document.command), button("Run", () => document.execute(), "play")];
    if (document instanceof RollTable) {
      const rows = document.results.map(async (result) =>
        h(
          "tr",
          {},
          h("th", {}, [...new Set(result.range)].join("–")),
          h("td", {}, await enriched(await result.getHTML(), document)),
        ),
      );
      const table = h("table", {}, h("tbody", {}, ...(await Promise.all(rows))));
      return [
        h("div", {}, await enriched(document.description, document)),
        button("Roll", () => document.draw(), "dice"),
        table,
      ];
    }
    if (!(document instanceof Adventure)) return [];
    const bringIn = () =>
      document
        .import()
        .then(({ created }) => !isEmpty(created) && notifications.info(`${document.name} is now in the world.`));
    return [
      h("div", {}, await enriched(document.description, document)),
      game.user.isGM && button("Import", bringIn, "download"),
    ];
  }
}

class JournalEntrySheet extends Reader {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    position: { width: 860, height: 640 },
  };
  #pageId: unknown;

  override async _renderHTML(_context: Data, { pageId }: RenderOptions): Promise<unknown> {
    const all = this.document instanceof JournalEntry ? this.document.pages.contents : [];
    const pages = all.filter((page) => page.testUserPermission(game.user, "OBSERVER")).sort((a, b) => a.sort - b.sort);
    this.#pageId = pageId ?? this.#pageId;
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const link = (page: JournalEntryPage) =>
      Object.assign(
        button(page.name, () => this.render({ pageId: page.id })),
        { ariaCurrent: String(page === shown) },
      );
    const article =
      shown &&
      h(
        "article",
        { class: "journal-entry-page", "data-page-id": shown.id, tabindex: 0 },
        shown.title.show && h("h1", {}, shown.name),
        shown.src && h("img", { src: shown.src, alt: shown.name }),
        h("section", { class: "journal-page-content" }, await enriched(shown.text.content, shown)),
      );
    return [h("nav", { class: "toc", "aria-label": "Pages" }, ...pages.map(link)), article];
  }
}

export function registerCoreSheets(): void {
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  for (const kind of [RollTable, Macro, Adventure]) DocumentSheetConfig.registerSheet(kind, "core", Reader);
}
