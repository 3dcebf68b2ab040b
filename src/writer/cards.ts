import { leavesQuestions } from "../data/cards.ts";
import { tokenOf } from "../data/lookup.ts";
import { cardAt, isCard, type Card } from "../data/messages.ts";
import { publicName, subjectOf } from "../data/subject.ts";
import { finish } from "./apply.ts";
import { Dice } from "./dice.ts";
import { Ledger } from "./ledger.ts";
import { nextSerial } from "./progress.ts";
import { holdClaim } from "./queue.ts";
import { backlog } from "./waiting.ts";

/** The id of the one card that a key may ever have. Check that it is free: Foundry may replace a message that has it. */
export function cardIdFor(key: string): string {
  const half = (seed: number) => {
    let hash = seed;
    for (const letter of key) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) ^ (hash >>> 15);
    return (hash >>> 0).toString(16).padStart(8, "0");
  };
  return half(0x811c9dc5) + half(0x2f4a6b1d);
}

/** A message's header is the same for all viewers, so it never holds a concealed name. */
export function speakerOf(actor: Actor.Implementation | null, token = actor && tokenOf(actor)) {
  if (!actor) return { alias: game.system.title };
  return { alias: publicName(subjectOf(actor, token)), actor: actor.id };
}

export interface Heading {
  id: string;
  actor: Actor.Implementation | null;
  token?: TokenDocument.Implementation | null;
  /** Its rolls were shown before, so they neither sound nor, with Dice So Nice, tumble again. */
  replay?: boolean;
  whisper?: string[];
  blind?: boolean;
}

function planOf({ kind, facts, entries, history, standing, planned, receipt, state, requests }: Ledger) {
  return {
    facts: { ...facts },
    requests,
    entries,
    history,
    changes: standing,
    step: { serial: nextSerial(), receipt, changes: planned },
    state: state === "applied" && leavesQuestions(kind, facts, entries) ? ("waiting" as const) : state,
  };
}

/** Creates a card, complete and with its plan, and then carries that out. */
export async function writeCard(
  { id, actor, token, replay = false, ...heading }: Heading,
  ledger: Ledger,
  rolls: Roll[] = [],
): Promise<void> {
  await holdClaim();
  // Anyone can work out a card's id, and post a message of their own there first.
  if (!cardAt(id)) await game.messages.get(id)?.delete();
  await holdClaim();
  const card: unknown = await ChatMessage.create(
    {
      _id: id,
      type: "card",
      speaker: speakerOf(actor, token),
      ...heading,
      rolls,
      ...(replay && { sound: null }),
      flags: { "dice-so-nice": { skip: replay } },
      system: { kind: ledger.kind, actor: actor?.uuid ?? "", ...planOf(ledger) },
    },
    { keepId: true },
  ).catch((error: unknown) => {
    // A writer that had been given up for lost can still get there first. Its card is the one that counts.
    if (!cardAt(id)) throw error;
    return cardAt(id);
  });
  await holdClaim();
  if (isCard(card)) await finish(card);
}

/** Stores a further plan on a card, then carries it out. */
export async function amendCard(card: Card, ledger: Ledger): Promise<void> {
  await holdClaim();
  await card.update({ system: planOf(ledger) });
  await holdClaim();
  await finish(card);
  if (!ledger.planned.some(({ uuid }) => uuid.startsWith("ChatMessage."))) return;
  // A plan that rewrote later cards holds a copy of each.
  await holdClaim();
  if (cardAt(card.id ?? "")) await card.update({ system: { step: { changes: [] } } });
}

/** A plan that a fault cut short is carried out before any other is made. */
export async function finishBacklog(): Promise<void> {
  for (const card of backlog().filter(isCard)) await finish(card);
}

/** For a queued job that no one requested, such as a turn's start. It happens once per key, and only if it says something. */
export async function issue(
  key: string,
  { kind, ...heading }: Omit<Heading, "id"> & { kind: string },
  plan: (ledger: Ledger, dice: Dice) => unknown,
): Promise<Card | null> {
  const id = cardIdFor(key);
  if (cardAt(id)) return null;
  await finishBacklog();
  const [ledger, dice] = [new Ledger(kind), new Dice(true)];
  await plan(ledger, dice);
  if (ledger.entries.length > 0) await writeCard({ id, ...heading }, ledger, dice.rolls);
  return cardAt(id);
}
