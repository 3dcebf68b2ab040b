import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { Refusal } from "../../i18n.ts";

/** The user's character or, with none assigned, all the characters whom they own. */
export function playedCharacters(): CreatureActor[] {
  const assigned: unknown = game.user.character;
  if (isCreature(assigned)) return [assigned];
  const owned: unknown[] = game.actors.filter((actor) => actor.type === "character" && actor.isOwner);
  return owned.filter(isCreature);
}

/** Whom a click in a journal or a chat message acts for. */
export function actingCreatures(): CreatureActor[] {
  const controlled: unknown[] = canvas?.ready ? (canvas.tokens?.controlled.map(({ actor }) => actor) ?? []) : [];
  const selected = [...new Set(controlled.filter(isCreature))];
  if (selected.length > 0) return selected;
  const played = playedCharacters();
  if (played.length !== 1) throw new Refusal(game.user.isGM ? "selectTokens" : "selectCharacter");
  return played;
}
