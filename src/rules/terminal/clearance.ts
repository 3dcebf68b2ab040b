import { mayRead } from "../creature/access.ts";
import { succeeds, type RollChoices } from "../dice/check.ts";
import { Refusal } from "../refusal.ts";
import { plain } from "../spelling.ts";
import { CLEARANCES, type Attempt, type Clearance, type Listed, type Operator, type Terminal } from "./terminal.ts";

export const BREAK_IN = { attribute: "intelligence", specialty: "computer-science" } as const;

/** What an operator may do on one terminal, and why. */
export interface Standing {
  access: Clearance;
  by: "role" | "keycard" | "password";
  /** Its name, if it is a keycard that counts. */
  keycard: string;
  brokeIn: boolean;
}

const heightOf = (access: Clearance): number => CLEARANCES.indexOf(access);

export const highestOf = (accesses: readonly Clearance[]): Clearance =>
  CLEARANCES.findLast((access) => accesses.includes(access)) ?? "none";

export const passwordsLike = ({ passwords }: Terminal, typed: string) =>
  passwords.filter(({ word }) => word !== "" && plain(word) === plain(typed));

/** The best of role, keycards and passwords, and one level more after breaking in. */
export function standingOf(terminal: Terminal, { access, keycards, passwords, attempt }: Operator): Standing {
  const offers = [
    ...keycards.map((card) => ({ access: card.access, by: "keycard" as const, keycard: card.name })),
    ...passwords
      .flatMap((typed) => passwordsLike(terminal, typed))
      .map((known) => ({ access: known.access, by: "password" as const, keycard: "" })),
  ];
  let best: Omit<Standing, "brokeIn"> = { access, by: "role", keycard: "" };
  for (const offer of offers) if (heightOf(offer.access) > heightOf(best.access)) best = offer;
  const brokeIn = attempt?.outcome === "in";
  return { ...best, brokeIn, access: (brokeIn && CLEARANCES[heightOf(best.access) + 1]) || best.access };
}

export function isOpenTo(terminal: Terminal, operator: Operator, { access }: Pick<Listed, "access">): boolean {
  return !terminal.locked && (access === "none" || mayRead([standingOf(terminal, operator).access], [access]));
}

export function mustBeUnlocked({ locked }: Terminal): void {
  if (locked) throw new Refusal("terminalLocked");
}

/** The screen asks this before it sends a command, and the writer asks it again. */
export function mustBeRunnable<Wired extends Terminal>(
  terminal: Wired,
  operator: Operator,
  id: string,
): Wired["commands"][number] {
  mustBeUnlocked(terminal);
  const command = terminal.commands.find((one) => one.id === id);
  if (!command) throw new Refusal("commandGone");
  if (!isOpenTo(terminal, operator, command)) throw new Refusal("commandDenied", { name: command.name });
  if (command.once && terminal.spent[id]) throw new Refusal("commandSpent", { name: command.name });
  return command;
}

/** The key of the reason why an operator cannot break in, or push a failure. */
export function breakInProblem(terminal: Terminal, operator: Operator, pushed: boolean): string | null {
  const outcome = operator.attempt?.outcome;
  if (terminal.locked) return "terminalLocked";
  if (terminal.breakIn === null) return "cannotBreakIn";
  if (outcome === "in") return "alreadyIn";
  if (standingOf(terminal, operator).access === "alpha") return "highestAccess";
  if (!outcome) return pushed ? "nothingToPush" : null;
  if (outcome === "caught" || !terminal.mayPush) return "noMoreTries";
  return pushed ? null : "mustPush";
}

/** The roll that a try or its push calls for. Adrenaline bought dice for the first roll only. */
export function breakInRoll(terminal: Terminal, operator: Operator, first: RollChoices | null) {
  const problem = breakInProblem(terminal, operator, first === null);
  const choices = first ?? (operator.attempt && { ...operator.attempt.choices, adrenaline: 0 });
  if (problem || !choices || terminal.breakIn === null) throw new Refusal(problem ?? "cannotBreakIn");
  return {
    targetNumber: terminal.breakIn,
    choices: { ...choices, specialty: choices.specialty ?? BREAK_IN.specialty },
  };
}

export function breakInOutcome(total: number, targetNumber: number, pushed: boolean): Attempt["outcome"] {
  if (succeeds(total, targetNumber)) return "in";
  return pushed ? "caught" : "failed";
}
