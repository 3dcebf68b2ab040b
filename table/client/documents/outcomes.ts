import { embeddedField } from "../../common/hierarchy.ts";
import { asList, asText, type Data } from "../../common/objects.ts";
import type { Outcome } from "../../common/protocol.ts";
import { configOf } from "../../data/host.ts";
import { worldCollection } from "../game.ts";
import { Hooks, logErrors } from "../hooks.ts";
import { ClientDocument } from "./client-document.ts";
import { refreshTokenActors, TokenDocument } from "./token.ts";
import { resolveUuid } from "./uuid.ts";

const ancestors = (document: ClientDocument | null): ClientDocument[] =>
  document ? [document, ...ancestors(document.parent)] : [];

function storeAtTop({ action, documentName, entries, results }: Outcome): void {
  const collection = worldCollection(documentName);
  if (action === "delete") for (const { _id } of entries) collection?.delete(asText(_id));
  for (const source of results) {
    const present = collection?.get(asText(source._id));
    if (present) present.replaceSource(source);
    else collection?.load(source);
  }
}

function storeEmbedded({ action, documentName, entries, results }: Outcome, parent: ClientDocument): void {
  const field = embeddedField(parent.documentName, documentName);
  const sources = new Map(asList(parent._source[field]).map((source) => [source._id, source]));
  if (action === "delete") for (const { _id } of entries) sources.delete(_id);
  for (const source of results) sources.set(source._id, configOf(documentName).documentClass.sourceFrom(source));
  parent._source[field] = [...sources.values()];
  // A scene derives nothing from what is placed on it, and preparing all its tokens on each move would be slow.
  if (parent.documentName === "Scene") parent.syncEmbedded(field);
  else ancestors(parent).at(-1)?.reset();
}

function store(outcome: Outcome, parent: ClientDocument | null): void {
  const token = ancestors(parent).find((document) => document instanceof TokenDocument);
  if (token) {
    token._source.delta = outcome.delta;
    token.reset();
  } else if (parent) storeEmbedded(outcome, parent);
  else storeAtTop(outcome);

  const root = ancestors(parent).at(-1);
  if ((root ?? outcome).documentName === "Actor") {
    refreshTokenActors(root ? [root.id] : outcome.entries.map(({ _id }) => _id));
  }
}

/** What a token on view animates. The hooks of its update still read the old values (core issues 11122 and 11398). */
const poseOf = ({ x, y, elevation, rotation }: TokenDocument) => ({ x, y, elevation, rotation });
const isOnView = (document: unknown): document is TokenDocument =>
  document instanceof TokenDocument && document.rendered;

/** Applies a write that the server has stored, then runs the _on methods and hooks, as every client does. */
export function applyOutcome(outcome: Outcome): ClientDocument[] {
  const { action, documentName, parentUuid, entries, results, userId } = outcome;
  const found = parentUuid ? resolveUuid(parentUuid) : null;
  const parent = found instanceof ClientDocument ? found : null;
  if (parentUuid && !parent) return [];
  const find = ({ _id }: Data) =>
    parent ? parent.child(documentName, asText(_id)) : worldCollection(documentName)?.get(asText(_id));

  const before = action === "delete" ? entries.map(find) : undefined;
  const moving = action === "update" ? entries.map(find).filter(isOnView) : [];
  const starts = moving.map(poseOf);
  store(outcome, parent);
  const ends = moving.map(poseOf);
  moving.forEach((token, index) => Object.assign(token, starts[index]));
  const touched = before ?? entries.map(find);
  const options = { ...outcome.options, parent };

  touched.forEach((document, index) => {
    if (!document) return;
    const data = (action === "create" ? results : entries)[index] ?? {};
    if (action === "delete") logErrors(() => document._onDelete(options, userId));
    else logErrors(() => document[action === "create" ? "_onCreate" : "_onUpdate"](data, options, userId));
    Hooks.callAll(action + documentName, document, ...(action === "update" ? [data] : []), options, userId);
  });

  moving.forEach((token, index) => Object.assign(token, ends[index]));
  for (const token of moving) Hooks.callAll("table.tokenArrived", token, entries[touched.indexOf(token)]);

  const documents = touched.filter((document) => document !== undefined);
  if (!parent || parent instanceof TokenDocument) return documents;
  const field = embeddedField(parent.documentName, documentName);
  const method = ({ create: "Create", update: "Update", delete: "Delete" } as const)[action];
  const data = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  for (const ancestor of ancestors(parent)) {
    logErrors(() => ancestor[`_on${method}DescendantDocuments`](parent, field, documents, data, options, userId));
    if (outcome.options.render !== false) ancestor.render(false, { renderContext: action + field });
  }
  return documents;
}
