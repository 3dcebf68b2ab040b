import { partNameOn } from "../../../data/anatomy.ts";
import { isCreature } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { presentParts } from "../../../rules/creature/body.ts";
import { CONDITIONS } from "../../../rules/creature/conditions.ts";
import { PARTS } from "../../../rules/creature/parts.ts";
import {
  flagField,
  numberField,
  optionsIn,
  selectField,
  textField,
  type FieldConfig,
  type NumberConfig,
  type Option,
  type TextConfig,
} from "../../window/fields.ts";

/** The choice that asks for a part which is not in the list. */
export const ANOTHER_PART = "?";

type More<Config> = Partial<Omit<Config, "name" | "value">>;

/** Makes the controls of one power or one outcome. A power leaves its defaults unstored, so each is given its value. */
export function controlsAt(path: string, of: string) {
  const common = (field: string, { label }: More<FieldConfig>) => ({
    name: `${path}.${field}`,
    label: label ?? t(`Editor.field.${field}`),
    of,
  });
  return {
    text: (field: string, value: string | number, more: More<TextConfig> = {}) =>
      textField({ ...common(field, more), value, ...more }),
    number: (field: string, value: string | number | null, more: More<NumberConfig> = {}) =>
      numberField({ ...common(field, more), value, ...more }),
    flag: (field: string, value: boolean, more: More<FieldConfig> = {}) =>
      flagField({ ...common(field, more), value, ...more }),
    /** A stored value that is not on offer, such as a module's, is shown as it is. */
    select: (field: string, value: string, offered: Option[], more: More<FieldConfig> = {}) => {
      const kept = offered.some((option) => option.value === value) ? [] : [{ value, label: value }];
      return selectField({ ...common(field, more), value, options: [...offered, ...kept], ...more });
    },
  };
}

export const option = (value: string, key: string): Option => ({ value, label: t(key) });

export const conditionOptions = (): Option[] => optionsIn(CONDITIONS);

/** The parts of whoever carries an item, or else a person's. One that is stored stays on offer. */
export function partOptions({ parent }: Item.Implementation, ofBearer: boolean, stored: string): Option[] {
  const bearer: unknown = parent;
  const creature = ofBearer && isCreature(bearer) ? bearer.system : null;
  const parts = creature ? presentParts(creature) : PARTS;
  const offered = [...new Set([...parts, stored])].filter((part) => part && part !== "random");
  return [
    ...offered.map((value) => ({ value, label: partNameOn(creature ?? {}, value) })),
    option(ANOTHER_PART, "Editor.anotherPart"),
  ];
}
