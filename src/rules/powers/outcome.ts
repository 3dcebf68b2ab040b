import type { Fight } from "../combat/fight.ts";
import type { Fighter } from "../combat/fighter.ts";
import type { Part } from "../creature/parts.ts";
import type { Impact } from "../creature/impact.ts";
import type { Cast, PowerOutcome, PowerTrigger } from "./power.ts";

/** One outcome as it reaches one target, with its amount rolled and its part settled. */
export interface Reaching {
  outcome: PowerOutcome;
  amount: number;
  part: Part;
  bearer: Fighter;
  target: Fighter;
  cast: Cast;
  fight: Fight;
}

export interface OutcomeKind {
  /** Words, or their key in a language file. */
  name: string;
  /** How it is read back, with `{amount}` and the like in it. Ours have their own, in `lang/`. */
  sentence?: string;
  /**
   * Each field that the editor offers, with the value that a new outcome starts with. It knows `amount`, `part`, `kind`,
   * `key` (a condition), `turns` and `attribute`. Any other gets a box for text, a number or a tick, to suit its value.
   */
  fields: Record<string, string | number | boolean | null>;
  /** Whether the other fields leave this one with no effect. */
  ignores?(outcome: PowerOutcome, field: string): boolean;
  /** The only triggers that it works with. */
  triggers?: readonly PowerTrigger[];
  /** A negative amount does the opposite. */
  signed?: boolean;
  /** It is not something that happens, but something that is so: the rules look for it where it matters. */
  passive?: boolean;
  /** The part that it goes to when none was named, hit or chosen. It may be `random`. */
  part?(target: Fighter, outcome: PowerOutcome): Part;
  /** The same, as the editor and the sentence put it. */
  usualPart?: "random" | "worst";
  /** The key of a refusal, if it would do nothing at all. */
  pointless?(target: Fighter, part: Part | null, outcome: PowerOutcome): string | null;
  /** What is done to the target. */
  apply?(reaching: Reaching): Impact[];
}
