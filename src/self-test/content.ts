import { t } from "../i18n.ts";
import { unavailable } from "../optional.ts";
import { expectEach, expectEqual, expectSoon, made } from "./expect.ts";
import { specimens } from "./stage.ts";

/** Start-up goes on past a feature that Foundry cannot host, so nothing else would show that one is missing. */
export function checkFeatures(): Promise<void> {
  return expectEach(
    unavailable,
    ([what]) => what,
    ([, error]) => Promise.reject(error),
  );
}

/** v14 moves a scene's map from `background` into a level, so it is looked for anywhere in the scene. */
function expectMaps({ scenes }: Adventure.Source): void {
  for (const scene of scenes) made(`${scene.name}: background`, JSON.stringify(scene).includes("/assets/maps/"));
}

export function openPacks(): Promise<void> {
  return expectEach(
    game.system.packs,
    ({ name }) => name,
    async ({ name }) => {
      const pack = made(name, game.packs.get(`${game.system.id}.${name}`));
      // An entry that fails validation is in the index, and is left out of the documents.
      const [indexed, documents] = [(await pack.getIndex()).size, await pack.getDocuments()];
      expectEqual("documents.length", documents.length, Math.max(1, indexed));
      for (const document of documents) if (document instanceof Adventure) expectMaps(document.toObject());
    },
  );
}

export function sheetOf(document: unknown): foundry.applications.api.ApplicationV2 {
  const sheet: unknown = Object(document).sheet;
  return made("sheet", sheet instanceof foundry.applications.api.ApplicationV2 ? sheet : null);
}

async function drawSheet(sheet: foundry.applications.api.ApplicationV2): Promise<void> {
  const draw = async () => {
    await sheet.render({ force: true });
    if (!sheet.rendered || !sheet.element.querySelector(".window-content > *"))
      throw new Error(t("SelfTest.Fault.notDrawn"));
    for (const text of sheet.element.querySelectorAll<HTMLElement>("prose-mirror .editor-content"))
      if (text.offsetParent && text.clientHeight === 0) throw new Error(t("SelfTest.Fault.flatEditor"));
  };
  const tabs = () => sheet.element.querySelectorAll<HTMLElement>("[data-action=tab]");
  try {
    await draw();
    for (let index = 0; index < tabs().length; index++) {
      tabs()[index]?.click();
      await draw();
      expectEqual("tab.ariaPressed", tabs()[index]?.ariaPressed, "true");
    }
  } finally {
    await sheet.close({ animate: false });
  }
}

/** A page's sheet is drawn a second way, with no frame, by its journal. */
async function drawInJournal({ parent }: JournalEntryPage.Implementation): Promise<void> {
  const journal = sheetOf(parent);
  try {
    await journal.render({ force: true });
    await expectSoon("VIEW_PARTS", () => journal.element.querySelector(".terminals [data-action]") !== null, true);
  } finally {
    await journal.close({ animate: false });
  }
}

export function drawSheets(): Promise<void> {
  return expectEach(
    specimens(),
    ({ type }) => type,
    async (specimen) => {
      const document = await specimen.make();
      await drawSheet(sheetOf(document));
      if (document instanceof JournalEntryPage) await drawInJournal(document);
    },
  );
}
