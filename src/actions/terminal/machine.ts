// What the GM does as the machine. None of it is a result, so none of it needs the writer.
import type { CreatureActor } from "../../data/guards.ts";
import { allCharacters } from "../../data/lookup.ts";
import type { TerminalPage } from "../../data/terminal.ts";
import { saveVisit, visitOf } from "../../data/visits.ts";
import { recordOf } from "../../rules/basics.ts";
import { TERMINAL_LIMITS } from "../../rules/terminal/terminal.ts";

export function answerAs(page: TerminalPage, actor: CreatureActor, text: string): Promise<unknown> {
  const { answers, last } = visitOf(actor, page);
  const answer = { id: foundry.utils.randomID(), after: last, text };
  return saveVisit(actor, page, { answers: [...answers, answer].slice(-TERMINAL_LIMITS.remembered) });
}

export const showScreen = (page: TerminalPage, actor: CreatureActor | null): Promise<unknown> =>
  page.update({ system: { shown: actor?.id ?? "" } });

export const setLocked = (page: TerminalPage, locked: boolean): Promise<unknown> => page.update({ system: { locked } });

/** Makes it as if no one had used it. Doors and lights stay as they are. */
export async function resetTerminal(page: TerminalPage): Promise<void> {
  const emptied = (record: object) => recordOf(Object.keys(record), () => null);
  const { attempts, spent } = page.system;
  await page.update({ system: { locked: false, shown: "", attempts: emptied(attempts), spent: emptied(spent) } });
  for (const actor of allCharacters()) {
    const { last, answers } = visitOf(actor, page);
    if (last > 0 || answers.length > 0) await saveVisit(actor, page, null);
  }
}
