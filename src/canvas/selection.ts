import { isCreature, type CreatureActor } from "../data/guards.ts";
import { playedCharacters, selectedTokens } from "../data/lookup.ts";
import { Refusal } from "../i18n.ts";

/** Whom a click in a journal or the chat acts for: the selected tokens, or else this user's one character. */
export function actingCreatures(): CreatureActor[] {
  const actors: unknown[] = selectedTokens().map(({ actor }) => actor);
  const selected = [...new Set(actors.filter(isCreature))];
  if (selected.length > 0) return selected;
  const played = game.user.isGM && !game.user.character ? [] : playedCharacters();
  if (played.length !== 1) throw new Refusal(game.user.isGM ? "selectTokens" : "selectCharacter");
  return played;
}
