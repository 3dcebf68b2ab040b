import { Refusal, t } from "../../i18n.ts";
import { readNumber } from "../../rules/numbers.ts";
import { giveOrder, rename, setNumbers } from "./directing.ts";
import type { Tunnel } from "./model.ts";
import { SETTINGS, withMultiplier, withSetting } from "./rules/numbers.ts";

/** What people type around the number, in a field for a die or a multiplier. */
const DRESSING: [RegExp, RegExp][] = [
  [/Die$/, /^1? ?d/i],
  [/^(multiplier|burst|surge)$/, /^[x×*]|[x×]$/i],
];

function numberIn(field: string, typed: string): number | null {
  const dressing = DRESSING.find(([fields]) => fields.test(field))?.[1] ?? "";
  const value = readNumber(typed.replace(dressing, ""))?.number ?? null;
  if (typed && !Number.isInteger(value)) throw new Refusal("tunnel.notNumber", { typed: typed.slice(0, 40) });
  // A penalty is taken off whether or not it is typed with its minus.
  return value && (field === "weight" || field === "towing") ? Math.abs(value) : value;
}

function store(tunnel: Tunnel, { diver, field = "", face, target = "" }: DOMStringMap, value: number | null) {
  if (diver) return giveOrder(tunnel, { order: "edit", target: diver, detail: field, value });
  if (face) return setNumbers(tunnel, (position) => withMultiplier(position, Number(face), value));
  const setting = SETTINGS.find((name) => name === field);
  if (setting) return setNumbers(tunnel, (position) => withSetting(position, setting, value));
  return giveOrder(tunnel, { order: "progress", target, value });
}

function labelOf({ diver, field, face = "" }: DOMStringMap): string {
  return t(diver ? `Tunnel.${field}` : `Tunnel.Number.${field}`, { face });
}

/** Stores what the GM typed in a field. By the time of a refusal the focus has moved on, so it names the field. */
export async function edit(tunnel: Tunnel, about: DOMStringMap, typed: string): Promise<unknown> {
  if (about.field === "name") return rename(tunnel, typed);
  try {
    return await store(tunnel, about, numberIn(about.field ?? "", typed));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal("tunnel.inField", { field: labelOf(about), reason: error.message });
  }
}
