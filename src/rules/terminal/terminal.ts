// The draft gives each role an access level and stops there. All that a terminal does with it is ours.
import { ACCESS_LEVELS } from "../basics.ts";
import type { RollChoices } from "../dice/check.ts";

export const FILE_KINDS = ["file", "mail", "log"] as const;
export const DOOR_SWITCHES = ["open", "shut", "lock", "unlock"] as const;
export const LIGHT_SWITCHES = ["on", "off", "toggle"] as const;
export type Switching = (typeof DOOR_SWITCHES | typeof LIGHT_SWITCHES)[number];

/** Lowest first. A file that needs `none` is open to all, and gear that carries `none` is no keycard. */
export const CLEARANCES = ["none", ...ACCESS_LEVELS.toReversed()] as const;
export type Clearance = (typeof CLEARANCES)[number];

export const TERMINAL_LIMITS = {
  entries: 60,
  switches: 40,
  name: 60,
  typed: 200,
  answer: 1000,
  remembered: 30,
} as const;

/** A file or a command. */
export interface Listed {
  id: string;
  name: string;
  access: Clearance;
}

interface TerminalFile extends Listed {
  kind: (typeof FILE_KINDS)[number];
}

interface TerminalCommand extends Listed {
  once: boolean;
}

/** One character's try at breaking in. A push rolls the same dice again. */
export interface Attempt {
  outcome: "in" | "failed" | "caught";
  choices: RollChoices;
}

export interface Terminal {
  files: readonly TerminalFile[];
  commands: readonly TerminalCommand[];
  passwords: readonly { word: string; access: Clearance }[];
  /** The number to meet, or null if it cannot be broken into. */
  breakIn: number | null;
  mayPush: boolean;
  locked: boolean;
  /** True by the id of each command that has run and works only once. */
  spent: Record<string, unknown>;
}

/** Whoever is logged in. */
export interface Operator {
  /** Their role's. */
  access: Clearance;
  keycards: readonly { name: string; access: Clearance }[];
  /** Those that they have typed. Each is checked anew, so a password that the GM changes stops working. */
  passwords: readonly string[];
  attempt: Attempt | null;
}

/** In the order in which they are shown and numbered. */
export function listingOf({ files, commands }: Pick<Terminal, "files" | "commands">): Listed[] {
  return [...FILE_KINDS.flatMap((kind) => files.filter((file) => file.kind === kind)), ...commands];
}

export type DoorState = "open" | "shut" | "locked";

/** Shutting a locked door leaves it locked, and unlocking an open one leaves it open. */
export function doorAfter(state: DoorState, to: Switching): DoorState {
  if (to === "open") return "open";
  if (to === "lock") return "locked";
  return (to === "shut" && state === "open") || (to === "unlock" && state === "locked") ? "shut" : state;
}

export const isLitAfter = (lit: boolean, to: Switching): boolean => (to === "toggle" ? !lit : to === "on");
