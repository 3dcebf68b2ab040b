/** A number as it was typed. A sign can mean "this much more" or "this much less". */
export interface Typed {
  number: number;
  signed: boolean;
}

export interface Bounds {
  min: number;
  max: number;
  fractions?: boolean;
}

export type NumberProblem = "notNumber" | "notWhole" | "outOfBounds";

const NUMBER = /^([+-]?) ?([\d.,' ]*\d)[.,]?(?: ?(?:ft\.?|feet))?$/;
/** Groups of three digits are thousands, whichever mark the writer's country puts between them. */
const GROUPED = /^([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const PLAIN = /^(\d*)()(?:[.,](\d+))?$/;

/** Reads a number as people type it: `7`, ` +2`, `− 3`, `30 ft`, `1,000`, `2.000`, `7,5`. Anything else is null. */
export function readNumber(text: string): Typed | null {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .trim();
  const [, sign = "", digits] = NUMBER.exec(plain) ?? [];
  const [, whole, , fraction = "0"] = (digits && (GROUPED.exec(digits) ?? PLAIN.exec(digits))) || [];
  if (whole === undefined) return null;
  // Adding 0 turns −0 into 0.
  return { number: Number(`${sign}${whole.replace(/\D/g, "")}.${fraction}`) + 0, signed: sign !== "" };
}

/** The number that a text stands for, or why it cannot be used. */
export function readWithin(text: string, { min, max, fractions = false }: Bounds): Typed | NumberProblem {
  const typed = readNumber(text);
  if (!typed) return fractions ? "notNumber" : "notWhole";
  if (!fractions && typed.number !== Math.trunc(typed.number)) return "notWhole";
  return typed.number < min || typed.number > max ? "outOfBounds" : typed;
}
