import { factsOf, type CardKind } from "../data/cards.ts";
import { authorize } from "../writer/actions.ts";
import { speakerOf } from "../writer/cards.ts";

/** A card that only says something. It changes no document, so any GM posts it without the writer. */
export async function postNotice<Kind extends CardKind>(
  kind: Kind,
  given: TerminalsCards[Kind],
  { id, whisper = [] }: { id?: string; whisper?: string[] } = {},
): Promise<void> {
  authorize(game.user, null, true);
  const facts = factsOf({ system: { kind, facts: given } }, kind);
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
