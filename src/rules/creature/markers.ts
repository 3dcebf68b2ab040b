// The markers around a classified passage: `[[/classified gamma]]` before it, and `[[/classified]]` after.
import { isTypoOf } from "../spelling.ts";
import { isAccessLevel } from "./access.ts";

const WORD = "classified";
/** Anything that starts as a marker might. With its closing brackets missing, the next word is its level. */
const CANDIDATE = /(\[{1,2})\s*([/\\]?)\s*(\p{L}{5,20})(?:([^[\]]{0,40})(\]{1,2})|([\s:=]+\p{L}{1,20})?)/gu;

export interface Marker {
  from: number;
  to: number;
  /** As it was typed, or `""` for a marker that ends a passage. */
  level: string;
  /** The whole marker, if it is not written as it should be. */
  misspelt: string | null;
}

function markerIn(match: RegExpExecArray): Marker | null {
  const [typed, opening, slash, word = "", inside, closing, beside] = match;
  // `[Classified: Gamma]` is a thing that people write.
  if (opening === "[" && !slash) return null;
  const name = word.toLowerCase();
  const glued = name.startsWith(WORD) ? name.slice(WORD.length) : "";
  if (!glued && name !== "classify" && !isTypoOf(name, WORD, 2)) return null;
  const rest = inside ?? beside ?? "";
  const level = isAccessLevel(glued) ? glued : rest.trim().toLowerCase();
  const isExact = opening === "[[" && slash === "/" && name === WORD && closing === "]]";
  return { from: match.index, to: match.index + typed.length, level, misspelt: isExact ? null : typed };
}

/** Where the intent is plain, a slip still counts as a marker. Otherwise it would show everyone the passage. */
export const markersIn = (text: string): Marker[] =>
  [...text.matchAll(CANDIDATE)].flatMap((one) => markerIn(one) ?? []);

/** The level that a marker's passage needs. After a slip it is none that anyone has. */
export const levelAfter = ({ level, misspelt }: Marker): string => (misspelt === null ? level : "");

/** Whether the GM should be told of it. */
export const isFaulty = ({ level, misspelt }: Marker): boolean =>
  misspelt !== null || (level !== "" && !isAccessLevel(level));
