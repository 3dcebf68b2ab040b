const WHOLE = /^([+-]?) ?(\d+)(?:[.,]0*)?(?: ?(?:ft\.?|feet))?$/;

/** Reads a whole number as people type it: `7`, ` +2`, `− 3`, `30 ft`. Anything else is null. */
export function readWhole(typed: string): { number: number; signed: boolean } | null {
  const plain = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .trim();
  const [, sign, digits] = WHOLE.exec(plain) ?? [];
  return digits ? { number: Number(`${sign}${digits}`), signed: sign !== "" } : null;
}
