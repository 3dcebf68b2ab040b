import { Refusal } from "../i18n.ts";
import { isCreature, type CreatureActor } from "./guards.ts";

/** The world document with this UUID, or null if it is gone. */
export function documentAt(uuid: string): unknown {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  try {
    return foundry.utils.fromUuidSync(uuid);
  } catch {
    // An unlinked token's actor throws, rather than being absent, once that token is linked.
    return null;
  }
}

export function tokenAt(uuid: string): TokenDocument.Implementation | null {
  const found = documentAt(uuid);
  return found instanceof TokenDocument ? found : null;
}

/** Takes an actor's UUID or a token's. */
export function creatureAt(uuid: string): CreatureActor | null {
  const found = documentAt(uuid);
  const actor: unknown = found instanceof TokenDocument ? found.actor : found;
  return isCreature(actor) ? actor : null;
}

/** An actor's token on one scene: by default the one that this user is looking at, or with none the active one. */
export function tokenOf(
  actor: Actor.Implementation,
  scene: Scene.Implementation | undefined = game.scenes.viewed ?? game.scenes.active,
): TokenDocument.Implementation | null {
  return actor.token ?? scene?.tokens.find((token) => token.actorLink && token.actorId === actor.id) ?? null;
}

/** An actor's tokens on every scene. Foundry's own list can also hold deleted ones, and previews that were never saved. */
export function placedTokens(actor: Actor.Implementation, { linked = false } = {}): TokenDocument.Implementation[] {
  return actor.getDependentTokens({ linked }).filter((token) => token.id && tokenAt(token.uuid) === token);
}

export const selectedTokens = (): TokenDocument.Implementation[] =>
  canvas?.ready ? (canvas.tokens?.controlled.map(({ document }) => document) ?? []) : [];

/**
 * The token that this user means an actor to act from: the selected one, the one on the `scene` where the deed is to be
 * done, one that is in the active fight, or the one in view. It is for the sender of a request. The writer uses the
 * token that the request names.
 */
export function ownToken(
  actor: Actor.Implementation,
  scene?: Scene.Implementation | null,
): TokenDocument.Implementation | null {
  if (actor.token) return actor.token;
  const isOwn = (token?: TokenDocument.Implementation | null) => token?.actor?.uuid === actor.uuid;
  const fighting = game.combats
    .filter(({ started, active }) => started && active)
    .flatMap(({ combatants }) => combatants.map(({ token }) => token).filter(isOwn));
  const inView = tokenOf(actor);
  const likeliest = [
    ...selectedTokens().filter(isOwn),
    ...fighting.filter((token) => token?.parent === inView?.parent),
    ...fighting,
    inView,
  ];
  const onScene = scene && (likeliest.find((token) => token?.parent === scene) ?? tokenOf(actor, scene));
  return onScene ?? likeliest[0] ?? null;
}

/** The token that players know an actor by. The writer may be looking at another scene than theirs. */
export function faceOf(actor: Actor.Implementation): TokenDocument.Implementation | null {
  const staged = tokenOf(actor, game.scenes.active) ?? tokenOf(actor);
  return staged ?? (actor.type === "npc" ? placedTokens(actor, { linked: true })[0] : null) ?? null;
}

export function speakingToken({
  speaker,
}: Pick<ChatMessage.Implementation, "speaker">): TokenDocument.Implementation | null {
  return game.scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "") ?? null;
}

/** The characters and NPCs in the sidebar. */
export function allCreatures(): CreatureActor[] {
  const actors: unknown[] = game.actors.contents;
  return actors.filter(isCreature);
}

export const allCharacters = (): CreatureActor[] => allCreatures().filter(({ type }) => type === "character");

/** This user's character or, with none assigned that is still theirs, all the characters whom they own. */
export function playedCharacters(): CreatureActor[] {
  const assigned: unknown = game.user.character;
  if (isCreature(assigned) && assigned.isOwner) return [assigned];
  return allCharacters().filter(({ isOwner }) => isOwner);
}

/** Whom this user would act as: the creatures of their selected tokens, and then their characters. */
export function actingCreatures(): CreatureActor[] {
  const selected: unknown[] = selectedTokens().map(({ actor }) => actor);
  return [...new Set([...selected.filter(isCreature), ...(game.user.isGM ? [] : playedCharacters())])];
}

/** Whom a click in a journal or the chat acts for: the selected tokens, or else this user's one character. It never guesses. */
export function creaturesMeant(): CreatureActor[] {
  const actors: unknown[] = selectedTokens().map(({ actor }) => actor);
  const selected = [...new Set(actors.filter(isCreature))];
  if (selected.length > 0) return selected;
  const played = game.user.isGM && !game.user.character ? [] : playedCharacters();
  if (played.length !== 1) throw new Refusal(game.user.isGM ? "selectTokens" : "selectCharacter");
  return played;
}

/** Who may read a card about something that is hidden: the GMs. Otherwise it is everyone, which is an empty list. */
export const whisperIf = (hidden: boolean | undefined): string[] =>
  hidden ? game.users.filter((user) => user.isGM).map(({ id }) => id) : [];
