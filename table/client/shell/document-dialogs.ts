import type { DocumentName } from "../../common/hierarchy.ts";
import { asData, asText, mapValues } from "../../common/objects.ts";
import { host } from "../../data/host.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { selectOptions } from "../apps/form-inputs.ts";
import { Actor } from "../documents/actor.ts";
import { ClientDocument, documentClass } from "../documents/client-document.ts";
import { Scene } from "../documents/scene.ts";
import { h } from "../dom.ts";
import { world } from "../game.ts";
import { i18n } from "../i18n.ts";
import { notifications } from "./notifications.ts";

const LEVELS = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };

export const field = (label: string, input: HTMLElement) =>
  h("label", { class: "form-group" }, h("span", {}, label), input);

export async function createDialog(name: DocumentName, parent: ClientDocument | null = null): Promise<void> {
  const types = mapValues(host.manifest.documentTypes?.[name] ?? {}, (_, type) =>
    i18n.localize(`TYPES.${name}.${type}`),
  );
  const content = h(
    "div",
    {},
    field("Name", h("input", { name: "name", autofocus: true })),
    Object.keys(types).length > 0 && field("Type", h("select", { name: "type" }, ...selectOptions(types, {}))),
  );
  const answer = await DialogV2.input({ window: { title: `Create ${name}` }, content, ok: { label: "Create" } });
  if (!answer) return;
  const given = asData(answer);
  // With no name, a document takes its type's (Draw Steel, base-item.mjs).
  const created = await documentClass(name).create(
    {
      ...given,
      name: asText(given.name).trim() || (types[asText(given.type)] ?? name),
    },
    { parent },
  );
  if (created instanceof Scene) await created.view();
  else if (created instanceof ClientDocument) await created.sheet?.render({ force: true });
}

export async function ownershipDialog(document: ClientDocument): Promise<void> {
  const { players } = world.users;
  const rows = players.map((user) => {
    const options = selectOptions(LEVELS, { selected: document.getUserLevel(user) });
    return field(user.name, h("select", { name: user.id, "data-dtype": "Number" }, ...options));
  });
  const ownership = await DialogV2.input({
    window: { title: `Ownership: ${document.name}` },
    content: h("div", {}, ...rows),
  });
  if (!ownership) return;
  await document.update({ ownership });
  const newOwners = players.filter((user) => !user.character && document.testUserPermission(user, "OWNER"));
  if (document instanceof Actor) await Promise.all(newOwners.map((user) => user.update({ character: document.id })));
}

export function importDialog(document: ClientDocument): void {
  const onchange = async () => {
    const text = await input.files?.[0]?.text();
    if (text !== undefined) await document.importFromJSON(text).catch((error) => notifications.error(error));
  };
  const input = h("input", { type: "file", accept: ".json", onchange });
  input.click();
}
