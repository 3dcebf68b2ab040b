import type { DocumentName } from "../common/hierarchy.ts";
import type { Generation, Manifest } from "../common/protocol.ts";
import type { BaseDocument } from "./base-document.ts";
import type { DataModel } from "./data-model.ts";

export interface DocumentConfig {
  documentClass: typeof BaseDocument;
  dataModels: Record<string, typeof DataModel | undefined>;
}

/** What the data layer must know of the place where it runs: a seat, or the pack build. */
export const host: {
  generation: Generation;
  manifest: Manifest;
  userId: string | null;
  documents: Partial<Record<DocumentName, DocumentConfig>>;
} = { generation: 13, manifest: { id: "", title: "", version: "" }, userId: null, documents: {} };

export function configOf(name: DocumentName): DocumentConfig {
  const config = host.documents[name];
  if (!config) throw new Error(`The practice table has no ${name} documents.`);
  return config;
}

/** The browser harness fails a test on a warning that starts this way. */
export function deprecated(message: string): void {
  console.warn(`Deprecated in v${host.generation}: ${message}`);
}
