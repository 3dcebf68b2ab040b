import { Refusal, t } from "../i18n.ts";
import { ATTRIBUTES } from "../rules/basics.ts";
import { readWithin } from "../rules/numbers.ts";
import { checkPartCount } from "./anatomy.ts";
import { boundsIn, fieldBelow } from "./schema.ts";

const labelAt = (path: string[]): string =>
  path.map((key) => (ATTRIBUTES.some((known) => known === key) ? t(`Attribute.${key}`) : key)).join(" › ");

function checkNumbers(field: unknown, value: unknown, path: string[]): void {
  const bounds = boundsIn(field, Infinity);
  if (bounds && typeof value === "number") {
    const read = readWithin(value.toLocaleString("en", { maximumFractionDigits: 2 }), bounds);
    const { min, max } = bounds;
    if (typeof read === "string") throw new Refusal(read, { field: labelAt(path), typed: value, min, max });
  } else if (field && typeof value === "object" && value !== null) {
    for (const [key, inner] of Object.entries(value))
      checkNumbers(fieldBelow(field, key, value), inner, [...path, key]);
  }
}

/** Foundry would quietly move an imported number to within its limits. This refuses the file, and names the number. */
export function checkImported(kind: "Actor" | "Item", source: unknown): void {
  const { name, type, system, items }: Record<string, unknown> = Object(source);
  const model: unknown = foundry.utils.getProperty(CONFIG[kind].dataModels, String(type));
  checkNumbers(Object(model).schema, system, [String(name)]);
  if (kind === "Actor") checkPartCount(system);
  if (Array.isArray(items)) for (const item of items) checkImported("Item", item);
}
