import type { WorldName } from "../../common/hierarchy.ts";
import { asText, type Data } from "../../common/objects.ts";
import { ApplicationV2, showNodes } from "../apps/application.ts";
import { setDragData } from "../apps/drag-drop.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { Scene } from "../documents/scene.ts";
import { button, h, icon, iconButton } from "../dom.ts";
import { game, world, worldCollection } from "../game.ts";
import { Hooks, onAnyChange } from "../hooks.ts";
import { createDialog, importDialog, ownershipDialog } from "./document-dialogs.ts";
import { notifications } from "./notifications.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

function row(
  { _id, name, img }: Data,
  open: () => unknown,
  drag: Data,
  ...tools: (HTMLElement | false)[]
): HTMLElement {
  const ondragstart = (event: DragEvent) => setDragData(event, drag);
  const entry = h(
    "button",
    { type: "button", class: "entry-name", onclick: open },
    !!img && h("img", { src: asText(img), alt: "", draggable: "false" }),
    asText(name),
  );
  return h(
    "li",
    { class: "directory-item", "data-entry-id": asText(_id), draggable: "true", ondragstart },
    entry,
    ...tools,
  );
}

/** Entries under their folders' names. Folders are not nested here. */
function list(entries: Data[], folders: ClientDocument[], draw: (entry: Data) => HTMLElement): HTMLElement {
  const sorted = entries.toSorted(
    (a, b) => Number(a.sort ?? 0) - Number(b.sort ?? 0) || asText(a.name).localeCompare(asText(b.name)),
  );
  const inside = (folder?: ClientDocument) =>
    sorted.filter((entry) => folders.find(({ id }) => id === entry.folder) === folder).map(draw);
  const groups = folders.flatMap((folder) => {
    const rows = inside(folder);
    const ondragstart = (event: DragEvent) => setDragData(event, folder.toDragData());
    const heading = h("li", { class: "folder", draggable: "true", ondragstart }, icon("folder-open"), folder.name);
    return rows.length ? [heading, ...rows] : [];
  });
  return h("ol", { class: "directory-list" }, ...inside(), ...groups);
}

const header = (title: string, ...actions: (HTMLElement | false)[]) =>
  h(
    "header",
    { class: "directory-header" },
    h("h2", {}, title),
    h("div", { class: "header-actions action-buttons" }, ...actions),
  );

function tools(document: ClientDocument): HTMLElement {
  const isPortable = ["Actor", "Item"].includes(document.documentName);
  return h(
    "span",
    { class: "entry-tools" },
    document instanceof Scene
      ? iconButton("Activate for everyone", "bullseye", () => document.activate(), document.active)
      : iconButton("Ownership", "user-lock", () => ownershipDialog(document)),
    isPortable && iconButton("Export", "file-export", () => document.exportToJSON()),
    isPortable && iconButton("Import", "file-import", () => importDialog(document)),
    iconButton("Delete", "trash", () => document.deleteDialog()),
  );
}

/** The class is named as Foundry's is, since a render hook takes its name from it. */
function directory(name: WorldName, className: string, tabName: string, title: string): typeof AbstractSidebarTab {
  class Directory extends AbstractSidebarTab {
    static override tabName = tabName;

    override async _renderHTML(): Promise<HTMLElement[]> {
      const documents = worldCollection(name)?.filter((document) => document.visible) ?? [];
      const draw = (source: Data) => {
        const document = worldCollection(name)?.get(asText(source._id));
        const open = () => (document instanceof Scene ? document.view() : document?.sheet?.render({ force: true }));
        return row(source, open, document?.toDragData() ?? {}, game.user.isGM && !!document && tools(document));
      };
      const mayCreate = game.user.isGM && name !== "RollTable";
      return [
        header(title, mayCreate && button(`Create ${name.replace("Entry", "")}`, () => createDialog(name), "plus")),
        list(
          documents.map(({ _source }) => _source),
          world.folders.contents,
          draw,
        ),
        h("footer", { class: "directory-footer action-buttons" }),
      ];
    }

    override async _onFirstRender(): Promise<void> {
      const listed = ["name", "img", "folder", "sort", "ownership", "active"];
      onAnyChange([name, "Folder"], (document: ClientDocument, changes: Data) => {
        if (!document.parent && ("action" in changes || listed.some((key) => key in changes))) void this.render();
      });
    }
  }
  return Object.defineProperty(Directory, "name", { value: className });
}

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium"],
    window: { resizable: true },
    position: { width: 320, height: 560, left: 720 },
  };

  constructor(readonly pack: CompendiumCollection) {
    super({ id: `compendium-${pack.metadata.name}`, window: { title: pack.title } });
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { pack } = this;
    const collection = game.user.isGM ? worldCollection(pack.documentName) : undefined;
    return list(pack.index.contents, pack.folders.contents, (entry) => {
      const open = async () => (await pack.getDocument(asText(entry._id)))?.sheet?.render({ force: true });
      const bringIn = async () => {
        await collection?.importFromCompendium(pack, asText(entry._id));
        notifications.info(`${asText(entry.name)} is now in the world.`);
      };
      return row(
        entry,
        open,
        { type: pack.documentName, uuid: entry.uuid },
        !!collection && iconButton("Import", "download", bringIn),
      );
    });
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    showNodes(result, content);
  }
}

class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";

  override async _renderHTML(): Promise<HTMLElement[]> {
    const packs = game.packs.filter((pack) => pack.visible);
    const rows = packs.map((pack) => row({ _id: pack.collection, name: pack.title }, () => pack.render(true), {}));
    return [header("Compendiums"), h("ol", { class: "directory-list" }, ...rows)];
  }
  override async _onFirstRender(): Promise<void> {
    const windows = new Map(game.packs.map((pack) => [pack, new Compendium(pack)]));
    Hooks.on("table.openPack", (pack: CompendiumCollection) => windows.get(pack)?.render({ force: true }));
  }
}

export const DIRECTORIES = {
  scenes: directory("Scene", "SceneDirectory", "scenes", "Scenes"),
  actors: directory("Actor", "ActorDirectory", "actors", "Actors"),
  items: directory("Item", "ItemDirectory", "items", "Items"),
  journal: directory("JournalEntry", "JournalDirectory", "journal", "Journal"),
  tables: directory("RollTable", "RollTableDirectory", "tables", "Roll tables"),
  compendium: CompendiumDirectory,
};
