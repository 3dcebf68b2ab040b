// Reading the words of a command as people type them.

export const bare = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");

/** The key that some words name: `left arm`, `Left-Arm` and `leftArm` are the same. */
export function readKey<Key extends string>(typed: string, keys: readonly Key[]): Key | null {
  return keys.find((key) => bare(key) === bare(typed)) ?? null;
}

/** The words before a number or dice, that amount, and the words after it. With no amount, all come before. */
export function aroundAmount(words: string): [before: string, amount: string, after: string] {
  const [, before = words, amount = "", after = ""] =
    /^(\D*?) ?((?:[+\p{Pd}−] ?)?(?:\bd ?)?\d(?:.*\d)?),? ?(\D*)$/iu.exec(words) ?? [];
  return [before, amount, after];
}

/** Takes out of some words the longest run that names an entry, by its key or its name. Gives that key, and the rest. */
export function takeNamed(words: string, entries: Record<string, { name: string }>): [string | undefined, string] {
  const list = words.split(/[ ,]+/).filter(Boolean);
  const known = Object.entries(entries).map(([key, { name }]) => ({ key, names: [key, game.i18n.localize(name)] }));
  for (let length = list.length; length > 0; length--)
    for (let from = 0; from + length <= list.length; from++) {
      const run = list.slice(from, from + length).join("");
      const found = known.find(({ names }) => readKey(run, names));
      if (found) return [found.key, list.toSpliced(from, length).join(" ")];
    }
  return [undefined, list.join(" ")];
}
