import { cardAt, isCard, type Card } from "../data/messages.ts";
import { tokenOf } from "../data/lookup.ts";
import { publicName, subjectOf } from "../data/subject.ts";
import { finish } from "./apply.ts";
import { Dice } from "./dice.ts";
import { Ledger } from "./ledger.ts";
import { holdClaim } from "./queue.ts";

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
  kind: string;
  actor: Actor.Implementation | null;
  /** Its rolls were shown before, so they neither sound nor, with Dice So Nice, tumble again. */
  replay?: boolean;
  whisper?: string[];
  blind?: boolean;
}

function planOf({ facts, entries, standing, planned, receipt, state, requests }: Ledger) {
  const outcome = planned.length > 0 ? { state: "waiting" as const } : { state, finished: receipt };
  return {
    facts: { ...facts },
    requests,
    entries,
    changes: standing,
    step: { receipt, changes: planned, state },
    ...outcome,
  };
}

/** Stores a plan on a new card, then carries it out. */
export async function writeCard(
  { id, kind, actor, replay = false, ...heading }: Heading,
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
      speaker: speakerOf(actor),
      ...heading,
      rolls,
      ...(replay && { sound: null }),
      flags: { "dice-so-nice": { skip: replay } },
      system: { kind, actor: actor?.uuid ?? "", ...planOf(ledger) },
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
}

/** For a queued job that no one requested, such as a turn's start. It happens once per key, and only if it says something. */
export async function issue(
  key: string,
  heading: Omit<Heading, "id">,
  plan: (ledger: Ledger, cup: Dice) => Promise<void> | void,
): Promise<void> {
  const id = cardIdFor(key);
  if (cardAt(id)) return;
  const [ledger, cup] = [new Ledger(), new Dice(true)];
  await plan(ledger, cup);
  if (ledger.entries.length > 0) await writeCard({ id, ...heading }, ledger, cup.rolls);
}
