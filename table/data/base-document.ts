import { embeddedField, embeddedIn, type DocumentName } from "../common/hierarchy.ts";
import { asList, asText, isData, mapValues, mergeById, type Data } from "../common/objects.ts";
import { Collection } from "./collection.ts";
import { DataModel, type ModelContext } from "./data-model.ts";
import type { Schema } from "./fields/containers.ts";
import { DocumentListField } from "./fields/models.ts";
import { configOf } from "./host.ts";
import { SCHEMAS } from "./schemas/index.ts";

export class DocumentCollection<T extends BaseDocument> extends Collection<T> {
  /** Stored documents that failed validation, and so were left out. */
  readonly invalidDocumentIds = new Set<string>();

  get documentsByType(): Record<string, T[]> {
    const groups: Record<string, T[]> = {};
    for (const document of this) (groups[asText(document._source.type)] ??= []).push(document);
    return groups;
  }

  toObject(): Data[] {
    return this.map((document) => document.toObject());
  }
}

class EmbeddedCollectionField extends DocumentListField {
  override initialize(_value: unknown, parent: object): unknown {
    return parent instanceof BaseDocument ? parent.syncEmbedded(this.name, { all: true }) : undefined;
  }
}

/** A document as data: its schema and what is embedded in it. Writing to the world is the client's part. */
export class BaseDocument extends DataModel {
  declare ["constructor"]: typeof BaseDocument;
  declare _id: string | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, DocumentCollection<BaseDocument>>;

  static documentName: DocumentName;

  static override defineSchema(): Schema {
    const embedded = mapValues(embeddedIn(this.documentName), (name) => new EmbeddedCollectionField(name));
    return { ...SCHEMAS[this.documentName](), ...embedded };
  }

  get documentName(): DocumentName {
    return this.constructor.documentName;
  }

  get id(): string | null {
    return this._id;
  }

  protected override _configure({ pack = null, parent }: ModelContext): void {
    Object.defineProperties(this, {
      pack: { value: parent instanceof BaseDocument ? parent.pack : pack },
      collections: { value: mapValues(embeddedIn(this.documentName), () => new DocumentCollection()) },
    });
  }

  getEmbeddedCollection(name: string): DocumentCollection<BaseDocument> {
    return this.collections[embeddedField(this.documentName, name)] ?? new DocumentCollection();
  }

  /** Brings a collection in line with the source. A document that is still there stays the same object. */
  syncEmbedded(field: string, { all = false } = {}): DocumentCollection<BaseDocument> {
    const collection = this.getEmbeddedCollection(field);
    const { documentClass } = configOf(embeddedIn(this.documentName)[field] ?? this.documentName);
    const known = new Map(collection.entries());
    collection.clear();
    for (const source of asList(this._source[field])) {
      const present = known.get(asText(source._id));
      collection.set(asText(source._id), present ?? new documentClass(source, { parent: this, adopt: true }));
      if (!present || (present._source === source && !all)) continue;
      present._source = source;
      present._initialize();
    }
    return collection;
  }

  /** A data model's migrateData also sees partial changes (core issue 14482). */
  protected override migrateChanges(changes: Data): Data {
    const migrated = super.migrateChanges(changes);
    const model = configOf(this.documentName).dataModels[asText(migrated.type ?? this._source.type)];
    if (model && isData(migrated.system)) migrated.system = model.migrateDataSafe(migrated.system);
    return migrated;
  }

  protected override mergeField(name: string, change: unknown): unknown {
    return name in this.collections ? mergeById(this._source[name], change) : super.mergeField(name, change);
  }
}
