import type { Attribute } from "../basics.ts";
import type { Effect, Impact } from "../creature/impact.ts";
import type { Reading, State, Subject } from "../creature/state.ts";
import type { PoolResult } from "../dice/rolling.ts";
import type { Cast, HeldPower } from "../powers/power.ts";
import type { Point } from "./geometry.ts";
import type { DodgeResult } from "./weapon.ts";

/** Things that are pointed out, and change nothing. */
export type Warning =
  | "beyondReach"
  | "cornered"
  | "damageCancelled"
  | "firedTwice"
  | "restInFight"
  | "ruinedGrip"
  | "victimGone"
  | "wallOverruled"
  | "wasted";

/** A power that is on its way to one target, and waits: for them to resist, or for the GM to say if they perceive it. */
export interface Question {
  type: "asked";
  asks: "resist" | "sense";
  token: string;
  cast: Cast;
}

export type Happening =
  | Effect
  | Question
  | { type: "warning"; warning: Warning }
  | { type: "hit" }
  | { type: "missed" }
  /** It is `unseen` if the roll was private. */
  | { type: "dodged"; result: DodgeResult; unseen?: boolean }
  /** By a dodge, or by a push of so many `feet`. */
  | { type: "moved"; feet: number | null }
  | { type: "checked"; attribute: Attribute; roll: PoolResult; targetNumber: number | null }
  /** `face` is the d6, or null when the fear is present. */
  | { type: "psychosis"; face: number | null; stirs: boolean }
  /** One that is `released` is a terminal's, and not its subject's own. */
  | { type: "power"; power: HeldPower; point: Point | null; released?: boolean }
  | { type: "rolled"; amount: string; faces: number[]; total: number }
  | { type: "consumed"; item: string }
  | { type: "spared" }
  | { type: "lockTried"; container: string; way: "item" | "access" | "force"; opened: boolean }
  | { type: "roundPassed" }
  | { type: "improvised"; amount: number }
  | { type: "otherAction"; text: string }
  /** What an undo could not put back. */
  | { type: "inexact"; path: string; amount: number };

/** Where an event or a step belongs. */
export interface Filing {
  /** Counts up through the whole world. A step's events share its serial. */
  serial: number;
  /** The part of its card, so that one victim can be corrected alone. */
  scope: string;
  /** The fall that set it off, if one did. It goes when that does. */
  cause?: string;
  /** Its card, if that is not the one being written. */
  card?: string;
}

/** The writer turns events into changes, a card into sentences, the map into feedback, and the forecast into counts. */
export type GameEvent = Happening & Filing & { subject: Subject; unseen?: boolean };

/** What a hit can do to a creature that sets off something else. */
export type Fall = "down" | "kill" | "maim";

/** An impact as its card remembers it: enough to take it back, or to work it out again. */
export interface Step extends Filing {
  uuid: string;
  token: string;
  impact: Impact;
  /** Its place in time. That is its serial, unless it is a correction of an earlier step. */
  at: number;
  before: Partial<State>;
  /** The values that it changed, by their keys. */
  after: [string, Reading][];
  falls: Fall[];
}

export const causeOf = (serial: number, fall: Fall): string => `${serial} ${fall}`;
