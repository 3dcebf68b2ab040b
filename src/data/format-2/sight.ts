import * as v from "valibot";
import { tidyFeet } from "../../rules/combat/geometry.ts";

const [OLD_FEET, NEW_FEET] = [30, 5];

const Sighted = v.looseObject({ sight: v.looseObject({ range: v.unknown(), visionMode: v.unknown() }) });
const Loans = v.array(v.looseObject({ path: v.string(), own: v.unknown() }));
const Lending = v.looseObject({ flags: v.looseObject({ terminals: v.looseObject({ vision: Loans }) }) });

/** Format 1 gave every creature's token 30 ft of sight in the dark. Any other range, or a vision mode, is the GM's. */
export function shortenSightInDark(token: Record<string, unknown>, type: string, unit: number): void {
  if ((type !== "character" && type !== "npc") || !v.is(Sighted, token)) return;
  // While a helmet or the cone setting has a field, the token's own value waits in the loan.
  const loans = v.is(Lending, token) ? token.flags.terminals.vision : [];
  const [range, mode] = ["sight.range", "sight.visionMode"].map((field) => loans.find(({ path }) => path === field));
  const own = range ? range.own : token.sight.range;
  // A token that came with its scene kept the 30, whatever the scene's unit.
  const wasDefault = own === OLD_FEET || own === tidyFeet(OLD_FEET / unit);
  if (!wasDefault || (mode ? mode.own : token.sight.visionMode) !== "basic") return;
  if (range) range.own = tidyFeet(NEW_FEET / unit);
  else token.sight.range = tidyFeet(NEW_FEET / unit);
}
