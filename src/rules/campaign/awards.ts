import { LIMITS, type Attribute } from "../basics.ts";
import { SPECIALTY_LIMIT } from "../dice/check.ts";
import { Refusal } from "../refusal.ts";

export const AWARD_KINDS = ["either", "attribute", "specialty"] as const;
export type AwardKind = (typeof AWARD_KINDS)[number];

export const allows = (kind: AwardKind, gain: "attribute" | "specialty"): boolean => kind === "either" || kind === gain;

/** The cap on a new character's scores does not hold for what is earned. */
export const canRaise = (score: number): boolean => score < LIMITS.score;

export function mustBeRaisable(kind: AwardKind, scores: Record<Attribute, number>, attribute: Attribute): void {
  if (!allows(kind, "attribute")) throw new Refusal("awardOtherKind");
  if (!canRaise(scores[attribute])) throw new Refusal("scoreAtMost", { most: LIMITS.score });
}

interface Named {
  key: string;
  name: string;
}

/** The same specialty: by its key, or by a name that differs only in case and accents. */
export const isTwin = (a: Named, b: Named): boolean =>
  a.key === b.key || a.name.localeCompare(b.name, undefined, { sensitivity: "base" }) === 0;

export const needsSwap = (known: readonly unknown[]): boolean => known.length >= SPECIALTY_LIMIT;

/** The specialty that makes way for a new one: none while there is room, and otherwise the one with the key `givenUp`. */
export function makingWay<Known extends Named>(
  kind: AwardKind,
  known: readonly Known[],
  wanted: Named,
  givenUp: string,
): Known | null {
  if (!allows(kind, "specialty")) throw new Refusal("awardOtherKind");
  const twin = known.find((one) => isTwin(one, wanted));
  if (twin) throw new Refusal("alreadyKnown", { name: twin.name });
  if (!needsSwap(known)) return null;
  const leaving = known.find(({ key }) => key === givenUp);
  if (!leaving) throw new Refusal("needsSwap", { limit: SPECIALTY_LIMIT });
  return leaving;
}
