import { t } from "../../i18n.ts";
import { confirmLoss } from "../dialogs/confirm.ts";

/** Importing again would overwrite a game in progress, so that is asked first. */
async function mayImport({ actors, journal, scenes }: Adventure.Source): Promise<boolean> {
  const clashes = [
    ...actors.map(({ _id }) => game.actors.has(_id ?? "")),
    ...journal.map(({ _id }) => game.journal.has(_id ?? "")),
    ...scenes.map(({ _id }) => game.scenes.has(_id ?? "")),
  ];
  return !clashes.includes(true) || confirmLoss("Welcome.import", t("Welcome.overwrite"));
}

/** Our adventures ask in the same words from the compendium as from the welcome card. */
export function askBeforeImporting(): void {
  CONFIG.Adventure.documentClass = class TerminalsAdventure extends CONFIG.Adventure.documentClass {
    override async import(options?: Adventure.ImportOptions): Promise<Adventure.ImportResult> {
      if (!this.pack?.startsWith("terminals.") || options?.dialog === false) return super.import(options);
      if (await mayImport(this.toObject())) return super.import({ ...options, dialog: false });
      return { created: {}, updated: {} };
    }
  };
}
