import type { Data } from "../../common/objects.ts";
import { isEmpty } from "../../data/utils.ts";
import { showNodes, type RenderOptions } from "../apps/application.ts";
import { DocumentSheetConfig } from "../apps/sheet-registry.ts";
import { DocumentSheetV2 } from "../apps/sheets.ts";
import { enriched } from "../apps/text-editor.ts";
import { ActiveEffect } from "../documents/item.ts";
import { Adventure, JournalEntry, Macro, RollTable } from "../documents/library.ts";
import { button, h } from "../dom.ts";
import { game } from "../game.ts";
import { ActiveEffectConfig } from "./effect-sheet.ts";
import { JournalEntrySheet } from "./journal-sheet.ts";
import { notifications } from "./notifications.ts";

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

export function registerCoreSheets(): void {
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  for (const kind of [RollTable, Macro, Adventure]) DocumentSheetConfig.registerSheet(kind, "core", Reader);
}
