import type { DocumentName } from "../../common/hierarchy.ts";
import { asData, asList, asText, deepClone, isData, randomID, type Data } from "../../common/objects.ts";
import { DataModel } from "../data-model.ts";
import { configOf } from "../host.ts";
import { ObjectField, plain, SchemaField } from "./containers.ts";
import type { FieldContext, FieldOptions } from "./data-field.ts";

const adopted = (model: typeof DataModel, source: unknown, parent: object) =>
  new model(source, { parent: parent instanceof DataModel ? parent : null, adopt: true });

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: FieldOptions = {},
  ) {
    super(model.defineSchema(), options);
  }
  override initialize(value: unknown, parent: object): unknown {
    return isData(value) ? adopted(this.model, value, parent) : value;
  }
  protected override cast(value: unknown): Data {
    return this.model.sourceFrom(value);
  }
}

/** A document's `system`, shaped by the data model that is registered for its type. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }
  modelFor(source: Data | undefined): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[asText(source?.type)];
  }
  override initialize(value: unknown, parent: object): unknown {
    const model = parent instanceof DataModel ? this.modelFor(parent._source) : undefined;
    return model ? adopted(model, value, parent) : deepClone(value);
  }
  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value.toObject(false) : deepClone(value);
  }
  protected override cast(value: unknown, { source }: FieldContext): unknown {
    return this.modelFor(source)?.sourceFrom(value) ?? asData(value);
  }
  protected override innerProblems(value: unknown, path: string, { source }: FieldContext): string[] {
    return this.modelFor(source)?.problemsIn(asData(value), path) ?? [];
  }
}

/** A list of whole documents, as an Adventure holds them. */
export class DocumentListField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }
  override initialize(value: unknown, _parent: object): unknown {
    return new Set(asList(value).map((source) => new (configOf(this.documentName).documentClass)(source)));
  }
  override toObject(value: unknown): unknown {
    const documents = typeof value === "object" && value && Symbol.iterator in value ? Array.from(Object(value)) : [];
    return documents.map((document) => (document instanceof DataModel ? document.toObject(false) : document));
  }
  protected override emptyValue(): unknown {
    return [];
  }
  protected override cast(value: unknown): Data[] {
    const { documentClass } = configOf(this.documentName);
    const sources = asList(Array.isArray(value) ? value.map(plain) : []);
    return sources.map((source) => documentClass.sourceFrom({ ...source, _id: source._id ?? randomID() }));
  }
  protected override innerProblems(value: unknown, path: string): string[] {
    const { documentClass } = configOf(this.documentName);
    return asList(value).flatMap((source) => documentClass.problemsIn(source, `${path}.${asText(source._id)}`));
  }
}
