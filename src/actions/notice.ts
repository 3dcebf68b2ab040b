import { authorize } from "../writer/actions.ts";
import { speakerOf } from "../writer/cards.ts";

/** A card that only says something. It changes no document, so any GM posts it without the writer. */
export async function postNotice(
  kind: string,
  facts: object,
  { id, whisper = [] }: { id?: string; whisper?: string[] } = {},
): Promise<void> {
  authorize(game.user, null, true);
  await ChatMessage.create(
    {
      ...(id && { _id: id }),
      type: "card",
      speaker: speakerOf(null),
      whisper,
      system: { kind, state: "applied", facts: { ...facts } },
    },
    { keepId: Boolean(id) },
  );
}
