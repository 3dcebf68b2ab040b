import type { DocumentName } from "../../common/hierarchy.ts";
import { asData, type Data } from "../../common/objects.ts";
import { DocumentCollection } from "../../data/base-document.ts";
import { configOf, host } from "../../data/host.ts";
import type { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class WorldCollection<T extends ClientDocument> extends DocumentCollection<T> {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  get documentClass(): unknown {
    return configOf(this.documentName).documentClass;
  }

  /** A stored document that fails validation drops out of its collection (community wiki, api/game). */
  load(source: Data): T | undefined {
    try {
      const document: T = Reflect.construct(Object(this.documentClass), [source]);
      this.set(String(source._id), document);
      return document;
    } catch (error) {
      this.invalidDocumentIds.add(String(source._id));
      console.error(error);
      return undefined;
    }
  }

  fromCompendium(document: T, { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = {}) {
    const source = document.toObject();
    if (document.pack) source._stats = { ...asData(source._stats), compendiumSource: document.uuid };
    const cleared = { _id: !keepId, folder: clearFolder, sort: clearSort };
    for (const [key, isCleared] of Object.entries(cleared)) if (isCleared) delete source[key];
    // An import is given the default level None (core 13554).
    if (clearOwnership && source.ownership) source.ownership = { default: 0 };
    return source;
  }

  async importFromCompendium(pack: CompendiumCollection, id: string, changes: Data = {}, options: Data = {}) {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no document "${id}".`);
    const source = WorldCollection.prototype.fromCompendium(document, { ...options, clearFolder: true });
    return document.constructor.create({ ...source, ...changes }, options);
  }
}

export class Users extends WorldCollection<User> {
  get current(): User | undefined {
    return this.get(host.userId);
  }
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
  get activeGM(): User | null {
    return this.find((user) => user.active && user.isGM) ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  viewedId: string | null = null;

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
  get viewed(): Scene | undefined {
    return this.find((scene) => scene.isView);
  }
  /** The viewed scene, or the active one when there is no canvas. */
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  /** The encounter that this seat's tracker was last turned to. */
  chosen: Combat | null = null;

  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene === combat.scene.collection.current);
  }
  get active(): Combat | undefined {
    return this.combats.findLast((combat) => combat.active);
  }
  get viewed(): Combat | null {
    const { combats } = this;
    return combats.find((combat) => combat === this.chosen) ?? this.active ?? combats[0] ?? null;
  }
}
