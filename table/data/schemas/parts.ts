import type { DocumentName } from "../../common/hierarchy.ts";
import { ObjectField, SchemaField, TypedObjectField, type Schema } from "../fields/containers.ts";
import { TypeDataField } from "../fields/models.ts";
import { BooleanField, DocumentIdField, FilePathField, NumberField, StringField } from "../fields/scalars.ts";
import { host } from "../host.ts";

export const text = (initial = "") => new StringField({ required: true, initial });
export const title = () => new StringField({ required: true, blank: false });
export const flag = (initial = false) => new BooleanField({ initial });
export const number = (initial: number, options = {}) =>
  new NumberField({ required: true, nullable: false, initial, ...options });
export const maybeNumber = () => new NumberField({ required: true });
export const oneOf = (choices: Record<string, number>, initial: number) =>
  number(initial, { choices: Object.values(choices) });
export const image = (initial: string | null = null) => new FilePathField({ categories: ["IMAGE", "VIDEO"], initial });

/** An id that reads as the document it names. */
export class ForeignDocumentField extends DocumentIdField {
  static resolve: (name: DocumentName, id: unknown) => unknown = (_name, id) => id;

  constructor(
    readonly documentName: DocumentName,
    options = {},
  ) {
    super(options);
  }
  override initialize(id: unknown): unknown {
    return () => ForeignDocumentField.resolve(this.documentName, id);
  }
  override toObject(value: unknown): unknown {
    return this.clean(value);
  }
}

export const author = () => new ForeignDocumentField("User", { initial: () => host.userId });
export const ownership = (level = 0) =>
  new TypedObjectField(number(0, { choices: [-1, 0, 1, 2, 3] }), { initial: { default: level } });

export function common(): Schema {
  const texts = ["coreVersion", "systemId", "systemVersion", "compendiumSource", "duplicateSource", "lastModifiedBy"];
  const names = Object.fromEntries(texts.map((name) => [name, new StringField({ required: true, nullable: true })]));
  return {
    _id: new DocumentIdField(),
    flags: new ObjectField(),
    _stats: new SchemaField({ ...names, createdTime: maybeNumber(), modifiedTime: maybeNumber() }),
  };
}

export function listed(): Schema {
  const folder = new ForeignDocumentField("Folder");
  return { ...common(), name: title(), folder, sort: number(0), ownership: ownership() };
}

function typesOf(name: DocumentName, builtIn: string[]): string[] {
  return [...builtIn, ...Object.keys(host.manifest.documentTypes?.[name] ?? {})];
}

/** A subtype that the manifest does not declare is invalid (foundryvtt.com/article/system-data-models). */
export function typed(name: DocumentName, builtIn: string[] = ["base"]): Schema {
  const type = new StringField({ required: true, initial: builtIn[0], choices: () => typesOf(name, builtIn) });
  return { type, system: new TypeDataField(name) };
}
