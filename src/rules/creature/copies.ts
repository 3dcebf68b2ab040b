const NUMBERED = /^(.*?)(?: \((\d{1,6})\))?$/s;

function split(name: string): { stem: string; number: number } {
  const [, stem = name, number = 1] = NUMBERED.exec(name) ?? [];
  return { stem, number: Number(number) };
}

/** A name that no other copy has: "Guard", then "Guard (2)". It counts on from the highest, so it fills no gap left by the dead. */
export function nameAmong(name: string, taken: readonly string[]): string {
  if (!taken.includes(name)) return name;
  const { stem } = split(name);
  const numbers = taken.map(split).flatMap((other) => (other.stem === stem ? other.number : []));
  return `${stem} (${Math.max(...numbers) + 1})`;
}
