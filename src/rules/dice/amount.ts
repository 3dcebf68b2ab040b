import { Refusal } from "../refusal.ts";
import { damageFormula, parseDamage, type Damage } from "./damage.ts";
import { rollDamage, type Rolling } from "./rolling.ts";

/** A whole number or a dice formula, which may be negative: `4`, `"-2"`, `"1d4"` or `"-2d6"`. */
export type Amount = number | string;

/** `dice` is its size, whatever its sign. */
type Parsed = Readonly<{ sign: 1 | -1; dice: Readonly<Damage> }>;

function parse(amount: Amount): Parsed | null {
  const [, mark = "", rest = ""] = /^\s*([+\p{Pd}−]?)(.*)$/su.exec(String(amount)) ?? [];
  const dice = parseDamage(rest);
  if (!dice) return null;
  if (mark === "" || mark === "+") return { sign: 1, dice };
  // The minus of "-1d4 + 1" belongs to the dice alone.
  return { sign: -1, dice: /d/i.test(rest) ? { ...dice, flat: 0 - dice.flat } : dice };
}

/** How much it is, without its sign. A span such as `2-5` stays as it was written. */
export function amountText(amount: Amount): string {
  const [read, unsigned] = [parseAmount(amount), String(amount).replace(/^\s*[+\p{Pd}−]\s*/u, "")];
  return read && /d/i.test(unsigned) ? damageFormula(read.dice) : unsigned;
}

const parsed = new Map<Amount, Parsed>();

/** Null if it cannot be read. A forecast asks for the same few thousands of times, so they are remembered. */
export function parseAmount(amount: Amount): Parsed | null {
  const found = parsed.get(amount) ?? parse(amount);
  if (found) parsed.set(amount, found);
  return found;
}

export function* rollAmount(amount: Amount = 0, name = ""): Rolling<{ faces: number[]; total: number }> {
  if (typeof amount === "number") return { faces: [], total: amount };
  const read = parseAmount(amount);
  if (!read) throw new Refusal("badValue", { field: "amount", value: amount });
  const { faces, total } = yield* rollDamage(read.dice, name);
  return { faces, total: read.sign < 0 ? 0 - total : total };
}
