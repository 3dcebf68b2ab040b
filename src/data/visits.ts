// A visit is kept on the character, whom their player owns. So reading and passwords need no GM, and any seat can draw any screen.
import type { Operator } from "../rules/terminal/terminal.ts";
import { readVisit, type Visit } from "../rules/terminal/visit.ts";
import { itemsOf, type CreatureActor } from "./guards.ts";
import { allCharacters } from "./lookup.ts";
import type { TerminalPage } from "./terminal.ts";

export const VISITS = "flags.terminals.visits";

/** A copied journal keeps the ids of its pages. */
export const visitKey = ({ parent, id }: TerminalPage): string => `${parent?.id}-${id}`;

export const visitOf = (actor: CreatureActor, page: TerminalPage): Visit =>
  readVisit(foundry.utils.getProperty(actor._source, `${VISITS}.${visitKey(page)}`));

/** Null forgets the visit. No sheet shows any of it, so none is redrawn. */
export function saveVisit(actor: CreatureActor, page: TerminalPage, changes: Partial<Visit> | null): Promise<unknown> {
  const update: object = { [`${VISITS}.${visitKey(page)}`]: changes };
  return actor.update(update, { render: false });
}

export function operatorOf(actor: CreatureActor, page: TerminalPage): Operator {
  return {
    access: actor.system.access ?? "none",
    keycards: itemsOf(actor, "gear").map(({ name, system }) => ({ name, access: system.access })),
    passwords: visitOf(actor, page).passwords,
    attempt: page.system.attempts[actor.id ?? ""] ?? null,
  };
}

/** The names of those who have read a file. */
export const readersOf = (page: TerminalPage, id: string): string[] =>
  allCharacters().flatMap((actor) => (visitOf(actor, page).read.includes(id) ? actor.name : []));
