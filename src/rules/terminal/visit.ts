// One character's dealings with one terminal: what is on their screen, what they have read, and the passwords that they know.
import * as v from "valibot";
import { plain } from "../spelling.ts";
import { isOpenTo, mustBeUnlocked, passwordsLike, standingOf } from "./clearance.ts";
import type { Intent } from "./shell.ts";
import { TERMINAL_LIMITS, type Operator, type Terminal } from "./terminal.ts";

const words = v.array(v.string());

/** Files and commands are kept by id, so that a screen shows them only for as long as its operator is cleared. */
const Reply = v.variant("type", [
  v.object({ type: v.picklist(["help", "ls", "whoami"]) }),
  v.object({ type: v.picklist(["read", "ran"]), id: v.string() }),
  v.object({
    type: v.picklist(["note", "refusal"]),
    key: v.string(),
    values: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
    /** Files and commands to offer. */
    ids: v.optional(words),
  }),
]);
export type Reply = v.InferOutput<typeof Reply>;

const Exchange = v.object({ number: v.number(), typed: v.string(), reply: Reply });
export type Exchange = v.InferOutput<typeof Exchange>;

const Visit = v.object({
  exchanges: v.fallback(v.array(Exchange), []),
  /** The numbers of the last line that was typed, and of the first that is still on the screen. */
  last: v.fallback(v.number(), 0),
  first: v.fallback(v.number(), 0),
  read: v.fallback(words, []),
  passwords: v.fallback(words, []),
  /** What the GM has said as the machine. Only the GM writes these, and only the operator the rest, so no write is lost. */
  answers: v.fallback(v.array(v.object({ id: v.string(), after: v.number(), text: v.string() })), []),
});
export type Visit = v.InferOutput<typeof Visit>;

/** A player can edit what is stored, so whatever does not read is left out. */
export const readVisit = (stored: unknown): Visit => v.parse(Visit, { ...Object(stored) });

export const note = (key: string, values = {}): Reply => ({ type: "note", key, values });

export function withExchange({ exchanges, last, first }: Visit, typed: string, reply: Reply): Partial<Visit> {
  const number = last + 1;
  return {
    exchanges: [...exchanges, { number, typed, reply }].slice(-TERMINAL_LIMITS.remembered),
    last: number,
    first: Math.max(first, number + 1 - TERMINAL_LIMITS.remembered),
  };
}

export const cleared = ({ last }: Visit): Partial<Visit> => ({ exchanges: [], last: last + 1, first: last + 1 });

/** What a terminal does by itself. The rest needs dice, or changes the world. */
export type LocalIntent = Intent & { verb: "help" | "ls" | "whoami" | "read" | "password" | "say" | "unclear" };

export interface Response {
  reply: Reply;
  learnt?: Partial<Pick<Visit, "read" | "passwords">>;
}

function tryPassword(terminal: Terminal, operator: Operator, typed: string): Response {
  if (!typed) return { reply: note("whichPassword") };
  if (passwordsLike(terminal, typed).length === 0) return { reply: { type: "refusal", key: "wrongPassword" } };
  const passwords = [...new Set([...operator.passwords, plain(typed)])];
  const gains = standingOf(terminal, { ...operator, passwords }).access !== standingOf(terminal, operator).access;
  return { reply: note(gains ? "accepted" : "nothingGained"), learnt: { passwords } };
}

function openFile(terminal: Terminal, operator: Operator, { read }: Visit, id: string): Response {
  const file = terminal.files.find((one) => one.id === id);
  if (!file) return { reply: note("noSuch") };
  if (!isOpenTo(terminal, operator, file))
    return { reply: { type: "refusal", key: "fileDenied", values: { name: file.name } } };
  return { reply: { type: "read", id }, learnt: { read: [...new Set([...read, id])] } };
}

/** A locked terminal still listens, and the GM may still answer. */
export function respond(terminal: Terminal, operator: Operator, visit: Visit, intent: LocalIntent): Response {
  if (intent.verb === "say") return { reply: note(intent.words ? "sent" : "sayWhat") };
  if (intent.verb === "help") return { reply: { type: "help" } };
  mustBeUnlocked(terminal);
  switch (intent.verb) {
    case "read":
      return openFile(terminal, operator, visit, intent.id);
    case "password":
      return tryPassword(terminal, operator, intent.words);
    case "unclear": {
      const { why, meant, ids } = intent;
      return { reply: { type: "note", key: meant ? "meant" : why, values: { verb: meant ?? "" }, ids } };
    }
    default:
      return { reply: { type: intent.verb } };
  }
}
