import { t } from "../../i18n.ts";
import { affected, stored, type Editable } from "./editing.ts";

export interface Option {
  value: string;
  label: string;
}

export const optionsOf = (values: readonly string[], prefix: string): Option[] =>
  values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));

/** Builds contexts of templates/parts/field.hbs. Each shows the stored value, with what effects make of it beside. */
export function fieldsOf(document: Editable) {
  const field = (name: string, label = name) => {
    const path = `system.${name}`;
    return { path, label: t(`Field.${label}`), value: stored(document, path), affected: affected(document, path) };
  };
  return {
    number: (name: string, label?: string) => ({ ...field(name, label), numeric: true }),
    text: (name: string, required = false) => ({ ...field(name), required }),
    flag: (name: string, label?: string) => ({ ...field(name, label), flag: true }),
    select: (name: string, options: Option[]) => {
      const common = field(name);
      return { ...common, options: options.map((option) => ({ ...option, selected: option.value === common.value })) };
    },
  };
}

export function enrich(html: string, document: Actor.Implementation | Item.Implementation, secrets = document.isOwner) {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { relativeTo: document, secrets });
}

/** The context of templates/parts/prose.hbs. */
export async function proseOf(document: Actor.Implementation | Item.Implementation, name: string, editable: boolean) {
  const path = `system.${name}`;
  const source = String(stored(document, path));
  const html = source && (await enrich(source, document));
  return { path, label: t(`Field.${name}`), source, html, editable, uuid: document.uuid };
}

/** A text for everyone, then the GM's notes, which never reach a player's page. */
export function textsOf(document: Actor.Implementation | Item.Implementation, name: string, editable: boolean) {
  const names = game.user.isGM ? [name, "gmNotes"] : [name];
  return Promise.all(names.map((each) => proseOf(document, each, editable)));
}
