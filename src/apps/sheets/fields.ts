import { boundsIn, fieldBelow } from "../../data/schema.ts";
import { t } from "../../i18n.ts";
import {
  flagField,
  numberField,
  selectField,
  textField,
  type FieldConfig,
  type NumberConfig,
  type Option,
  type TextConfig,
} from "../window/fields.ts";
import { stored, type Editable } from "./editing.ts";

/** The limits of the number at a path below `system`. */
function boundsAt({ system, _source }: Editable, path: string) {
  let field: unknown = system instanceof foundry.abstract.DataModel ? system.schema : null;
  let holder: unknown = Object(_source).system;
  for (const key of path.split(".")) [field, holder] = [fieldBelow(field, key, holder), Object(holder)[key]];
  return { ...boundsIn(field), optional: Object(field).nullable === true };
}

type More<Config> = Partial<Omit<Config, "name">>;

/**
 * Makes the fields of a document, each named by its path below `system`, such as `range.min` or `powers.0.radius`.
 * The label is `Field.` and that path without its indices, unless one is given. A number's limits are the schema's.
 * Each shows the stored value, with what Active Effects make of it beside.
 */
export function fieldsOf(document: Editable) {
  const common = (path: string, { label }: More<FieldConfig>) => {
    const name = `system.${path}`;
    const [value, now]: unknown[] = [stored(document, name), foundry.utils.getProperty(document, name)];
    const changed = now !== value && (typeof now === "number" || typeof now === "string");
    return {
      name,
      label: label ?? t(`Field.${path.replace(/\.\d+\b/g, "")}`),
      value: typeof value === "number" || typeof value === "string" ? `${value}` : "",
      ...(changed && { affected: `${now}` }),
    };
  };
  const text = (path: string, more: More<TextConfig> = {}) => textField({ ...common(path, more), ...more });
  return {
    text,
    /** A whole number or a dice formula. */
    damage: (path: string, more: More<TextConfig> = {}) =>
      text(path, { required: true, dataset: { damage: "" }, ...more }),
    sound: (path: string, more: More<TextConfig> = {}) =>
      text(path, { label: t("Field.sound"), hint: t("Sound.hint"), dataset: { sound: "" }, ...more }),
    /** With `overflows`, a gauge's value may pass its maximum. */
    number: (path: string, { overflows, ...more }: More<NumberConfig> & { overflows?: boolean } = {}) =>
      numberField({
        ...common(path, more),
        ...boundsAt(document, path),
        ...(overflows && { dataset: { overflows: "" } }),
        ...more,
      }),
    flag: (path: string, more: More<FieldConfig> = {}) =>
      flagField({ ...common(path, more), value: stored(document, `system.${path}`) === true, ...more }),
    select: (path: string, options: Option[], more: More<FieldConfig> = {}) =>
      selectField({ ...common(path, more), options, ...more }),
  };
}

type Described = Actor.Implementation | Item.Implementation | JournalEntryPage.Implementation;

export function enrich(html: string, document: Described) {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    relativeTo: document,
    secrets: document.isOwner,
  });
}

/** The context of templates/parts/prose.hbs. */
export async function proseOf(document: Described, name: string, editable: boolean, label = t(`Field.${name}`)) {
  const path = `system.${name}`;
  const source = String(stored(document, path));
  const html = source && (await enrich(source, document));
  return { path, label, source, html, editable, uuid: document.uuid };
}

/** A text for everyone, then the GM's notes, which never reach a player's page. */
export function textsOf(document: Actor.Implementation | Item.Implementation, name: string, editable: boolean) {
  const names = game.user.isGM ? [name, "gmNotes"] : [name];
  return Promise.all(names.map((each) => proseOf(document, each, editable)));
}
