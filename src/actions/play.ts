import { leavesQuestions } from "../data/cards.ts";
import type { CreatureActor } from "../data/guards.ts";
import { documentAt } from "../data/lookup.ts";
import { cardAt, type Entry } from "../data/messages.ts";
import type { GameEvent } from "../rules/combat/events.ts";
import { refiled } from "../rules/combat/filing.ts";
import { Log } from "../rules/combat/log.ts";
import { resolve, type Deed, type Order, type Result } from "../rules/combat/resolve.ts";
import { Dice } from "../writer/dice.ts";
import { Ledger } from "../writer/ledger.ts";
import { saveFighter } from "./fighters.ts";
import type { Token } from "./space/measure.ts";
import { Stage } from "./stage.ts";

/** What planning needs of the writer. */
export interface Planning {
  ledger: Ledger;
  dice: Dice;
}

export interface Acting extends Planning {
  actor: CreatureActor;
  token: Token | null;
}

/** Has the resolver carry out an order, and plans the writes that make it so. */
export async function play({ ledger, dice }: Planning, orderOn: (stage: Stage) => Order): Promise<Result> {
  const stage = new Stage(ledger);
  const result = await dice.run(resolve(orderOn(stage), stage));
  if (result.attack) ledger.keep("attack", result.attack);
  if (result.volley) ledger.keep("volley", result.volley);
  for (const loaded of stage.loaded.values()) await saveFighter(ledger, loaded);
  useUp(ledger, result.events);
  file(ledger, stage.log);
  return result;
}

export const act = (job: Acting, deed: Deed): Promise<Result> =>
  play(job, (stage) => ({ ...deed, who: stage.enter(job.actor, job.token) }));

function useUp(ledger: Ledger, events: readonly GameEvent[]): void {
  for (const event of events) {
    const item = event.type === "consumed" && documentAt(event.item);
    ledger.scope = event.scope;
    if (item instanceof Item && item.parent) ledger.remove(item.parent, item);
  }
  ledger.scope = "";
}

function file(ledger: Ledger, log: Log): void {
  const filed = refiled(ledger, log);
  // What was only worked out again is not news, and so gets no receipt.
  const fresh = new Set(log.events.map(({ serial }) => serial).filter((serial) => !log.withdrawn.has(serial)));
  const isNews = ({ serial = 0 }: Entry) => fresh.has(serial);
  const entries = filed.entries.map((entry) => (isNews(entry) ? { ...entry, receipt: ledger.receipt } : entry));
  // An undone card still shows what it had done.
  ledger.entries = ledger.state === "undone" ? [...ledger.entries, ...entries.filter(isNews)] : entries;
  ledger.history = filed.history;

  for (const id of log.revised) {
    const card = cardAt(id);
    if (!card) continue;
    const { entries, history } = refiled(card.system, log, id);
    const state = leavesQuestions(card.system.kind, card.system.facts, entries) ? "waiting" : "applied";
    ledger.put(card, { "system.entries": entries, "system.history": history, "system.state": state });
  }
}
