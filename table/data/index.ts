import type { DocumentName } from "../common/hierarchy.ts";
import type { Data } from "../common/objects.ts";
import type { Manifest } from "../common/protocol.ts";
import { BaseDocument } from "./base-document.ts";
import { CONST } from "./constants.ts";
import { DataModel, TypeDataModel } from "./data-model.ts";
import { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./fields/containers.ts";
import { DataField } from "./fields/data-field.ts";
import { EmbeddedDataField } from "./fields/models.ts";
import * as scalars from "./fields/scalars.ts";
import { configOf, host } from "./host.ts";
import { SCHEMAS } from "./schemas/index.ts";
import { strict } from "./strict.ts";
import { utils } from "./utils.ts";

export const fields = {
  ...scalars,
  ArrayField,
  DataField,
  EmbeddedDataField,
  ObjectField,
  SchemaField,
  SetField,
  TypedObjectField,
};

const isDocumentName = (name: string): name is DocumentName => name in SCHEMAS;

/** What Foundry adds to the language's own objects, as far as a system commonly leans on it. */
export function extendPrimitives(): void {
  Object.assign(Math, {
    clamp: (value: number, min: number, max: number) => Math.min(max, Math.max(min, value)),
    toDegrees: (radians: number) => (radians * 180) / Math.PI,
    toRadians: (degrees: number) => (degrees * Math.PI) / 180,
    normalizeDegrees: (degrees: number) => ((degrees % 360) + 360) % 360,
  });
  Object.defineProperty(Set.prototype, "first", {
    configurable: true,
    value(this: Set<unknown>) {
      return this.values().next().value;
    },
  });
}

/**
 * Installs `foundry`, `CONST` and `CONFIG` in Node, with enough in them to define and run data models.
 * Import the models afterwards, and put them in `CONFIG.Actor.dataModels` and so on.
 */
export function installDataLayer(manifest: Pick<Manifest, "id" | "documentTypes">): void {
  host.manifest = { title: "", version: "", ...manifest };
  for (const name of Object.keys(SCHEMAS).filter(isDocumentName)) {
    const documentClass = class extends BaseDocument {
      static override documentName = name;
    };
    host.documents[name] = {
      documentClass: Object.defineProperty(documentClass, "name", { value: name }),
      dataModels: {},
    };
  }
  extendPrimitives();
  Object.assign(globalThis, {
    CONST: strict("CONST", CONST),
    CONFIG: strict("CONFIG", host.documents),
    foundry: strict("foundry", {
      abstract: strict("foundry.abstract", { DataModel, TypeDataModel }),
      data: strict("foundry.data", { fields: strict("foundry.data.fields", fields) }),
      utils: strict("foundry.utils", utils),
    }),
  });
}

/** Returns a document's source as Foundry would clean it, or throws an error that names every bad field. */
export function validateDocument(name: DocumentName, source: Data): Data {
  return new (configOf(name).documentClass)(source).toObject();
}
