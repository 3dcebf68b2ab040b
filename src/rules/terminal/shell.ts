// What a terminal makes of a typed line.
import { isTypoOf, plain } from "../spelling.ts";
import { passwordsLike } from "./clearance.ts";
import { listingOf, type Listed, type Terminal } from "./terminal.ts";

export const VERBS = [
  "help",
  "ls",
  "read",
  "run",
  "password",
  "hack",
  "push",
  "say",
  "whoami",
  "clear",
  "logout",
] as const;
export type Verb = (typeof VERBS)[number];

/** The words for each verb, the usual one first. */
export type Vocabulary = Record<Verb, readonly string[]>;

/** A shape for each verb, so that telling the verb tells the shape. */
type Saying<Said extends Verb, More = unknown> = Said extends unknown ? { verb: Said } & More : never;

export type Intent =
  | Saying<Exclude<Verb, "read" | "run" | "password" | "say">>
  | Saying<"read" | "run", { id: string }>
  | Saying<"password" | "say", { words: string }>
  /** The line names nothing, or several things. `ids` and `meant` are what it may have been for. */
  | { verb: "unclear"; why: "which" | "noSuch" | "unknown"; ids: string[]; meant?: Verb };

/** Short words are too like each other to forgive much. */
const isNearly = (typed: string, meant: string): boolean =>
  isTypoOf(typed, meant, Math.min(2, Math.floor(meant.length / 3)));

const idsOf = (entries: readonly Listed[]): string[] => entries.map(({ id }) => id);

function verbWhere(vocabulary: Vocabulary, fits: (word: string) => boolean): Verb | undefined {
  return VERBS.find((verb) => vocabulary[verb].map(plain).some(fits));
}

/** A verb may be two words, as in `break in`. */
function splitVerb(typed: string, vocabulary: Vocabulary): { verb: Verb; words: string } | null {
  const words = typed.trim().split(/\s+/);
  for (const length of [2, 1]) {
    const start = plain(words.slice(0, length).join(""));
    const verb = verbWhere(vocabulary, (word) => word === start);
    if (verb) return { verb, words: words.slice(length).join(" ") };
  }
  return null;
}

/** By the whole name, or else the number in the listing, or else any piece of the name. */
function entriesNamed(terminal: Terminal, among: readonly Listed[], words: string): Listed[] {
  const wanted = plain(words);
  const numbered = /^\d+$/.test(wanted) && listingOf(terminal)[Number(wanted) - 1];
  const tests = [
    ({ name }: Listed) => plain(name) === wanted,
    ({ id }: Listed) => numbered && id === numbered.id,
    ({ name }: Listed) => !numbered && plain(name).includes(wanted),
  ];
  return tests.map((test) => among.filter(test)).find((found) => found.length > 0) ?? [];
}

function suggestions(terminal: Terminal, words: string): string[] {
  const listing = listingOf(terminal);
  const named = entriesNamed(terminal, listing, words);
  const misspelt = ({ name }: Listed) => [name, ...name.split(/\s+/)].some((it) => isNearly(plain(words), plain(it)));
  return idsOf(named.length > 0 ? named : listing.filter(misspelt));
}

function aimedAt(terminal: Terminal, verb: "read" | "run", words: string): Intent {
  const among = verb === "read" ? terminal.files : terminal.commands;
  const [first, ...others] = entriesNamed(terminal, among, words);
  // A bare `run` never picks a command by itself, even the only one.
  if (first && words && others.length === 0) return { verb, id: first.id };
  if (first) return { verb: "unclear", why: "which", ids: idsOf([first, ...others]) };
  return { verb: "unclear", why: "noSuch", ids: suggestions(terminal, words) };
}

/** A whole name or a password needs no verb. A misspelling is never acted on, only asked about. */
export function interpret(terminal: Terminal, typed: string, vocabulary: Vocabulary): Intent {
  const split = splitVerb(typed, vocabulary);
  const isWhole = ({ name }: Listed) => plain(name) === plain(typed);
  if (split?.words !== "") {
    if (terminal.files.some(isWhole)) return aimedAt(terminal, "read", typed);
    if (terminal.commands.some(isWhole)) return aimedAt(terminal, "run", typed);
    if (passwordsLike(terminal, typed).length > 0) return { verb: "password", words: typed.trim() };
  }
  if (split) {
    const { verb, words } = split;
    if (verb === "read" || verb === "run") return aimedAt(terminal, verb, words);
    return verb === "password" || verb === "say" ? { verb, words } : { verb };
  }
  if (/^\s*\d+\s*$/.test(typed)) return aimedAt(terminal, "read", typed);
  const first = plain(typed.trim().split(/\s/)[0] ?? "");
  const meant = verbWhere(vocabulary, (word) => isNearly(first, word));
  return { verb: "unclear", why: "unknown", ids: suggestions(terminal, typed), ...(meant && { meant }) };
}
