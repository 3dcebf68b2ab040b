import { isTemporary, TEMPORARY } from "../data/temporary.ts";
import { cardIdFor } from "../writer/cards.ts";
import { holdClaim } from "../writer/queue.ts";
import { expectEach, expectEqual } from "./expect.ts";

/** Whether a message is about the self-test's actors, answers one of its cards, or refuses one of its requests. */
function belongsToTest(message: ChatMessage.Implementation): boolean {
  const field = (name: string) => String(foundry.utils.getProperty(message._source, `system.${name}`));
  // A token's actor has the id of its base at the end of its UUID.
  const actor = game.actors.get(field("actor").split(".").at(-1) ?? "");
  const speaker = game.actors.get(message.speaker.actor ?? "");
  if ([message, actor, speaker, game.messages.get(field("card"))].some(isTemporary)) return true;
  const refuses = ({ id }: ChatMessage.Implementation) => message._id === cardIdFor(`refusal ${id}`);
  return field("kind") === "refusal" && game.messages.filter(isTemporary).some(refuses);
}

/** Keeps the test's messages to this user, whatever the chat mode, until the returned function is called. */
export function keepPrivate(): () => void {
  const hook = Hooks.on("preCreateChatMessage", (message) => {
    const flags = { ...TEMPORARY, "dice-so-nice": { skip: true } };
    const changes: object = { whisper: [game.user.id], blind: false, sound: null, flags };
    if (belongsToTest(message)) message.updateSource(changes);
  });
  return () => Hooks.off("preCreateChatMessage", hook);
}

const idsOf = (documents: { id: string | null }[]): string[] => documents.flatMap(({ id }) => id ?? []);

/** A stream that was still running would be ended with a card, after the cards had been removed. */
async function endCombats(ids: string[]): Promise<void> {
  const streaming = game.actors
    .filter(isTemporary)
    .filter((actor) => foundry.utils.getProperty(actor, "system.stream"));
  for (const actor of streaming) await actor.update({ system: { stream: null } });
  await Combat.deleteDocuments(ids);
}

/** Removes what this run made, and what an interrupted one left. The actors go last, since messages are known by them. */
export async function sweep(): Promise<void> {
  const kinds = [
    ["Combat", () => game.combats.filter(isTemporary), endCombats],
    ["ChatMessage", () => game.messages.filter(belongsToTest), (ids: string[]) => ChatMessage.deleteDocuments(ids)],
    ["Scene", () => game.scenes.filter(isTemporary), (ids: string[]) => Scene.deleteDocuments(ids)],
    ["JournalEntry", () => game.journal.filter(isTemporary), (ids: string[]) => JournalEntry.deleteDocuments(ids)],
    ["Item", () => game.items.filter(isTemporary), (ids: string[]) => Item.deleteDocuments(ids)],
    ["Actor", () => game.actors.filter(isTemporary), (ids: string[]) => Actor.deleteDocuments(ids)],
  ] as const;
  await expectEach(
    kinds,
    ([name]) => name,
    async ([name, find, remove]) => {
      await holdClaim();
      if (find().length > 0) await remove(idsOf(find()));
      expectEqual(`${name}.length`, find().length, 0);
    },
  );
}
