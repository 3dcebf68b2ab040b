import { creatureAt } from "./lookup.ts";

// A phantom is a token whose flag names the character who imagines it.

/** That character's UUID, for a token or a prototype token. A real creature has none. */
export function phantomOf(token: object | null | undefined): string | undefined {
  const uuid: unknown = token && foundry.utils.getProperty(token, "flags.terminals.phantomOf");
  return typeof uuid === "string" && uuid ? uuid : undefined;
}

/** Whether this user is shown a character's phantoms. Where players share characters, it is the one who plays it. */
export function seesPhantomsOf(uuid: string | undefined): boolean {
  if (!uuid || game.user.isGM) return true;
  const players = game.users.filter(({ isGM, character }) => !isGM && character?.uuid === uuid);
  return players.length > 0 ? players.some(({ isSelf }) => isSelf) : Boolean(creatureAt(uuid)?.isOwner);
}

/** Whether a token is there at all for this user. A phantom fades with the psychosis, though its cards stay. */
export function isThere(token: object | null | undefined): boolean {
  const uuid = phantomOf(token);
  if (!uuid || game.user.isGM) return true;
  return seesPhantomsOf(uuid) && Boolean(creatureAt(uuid)?.system.ailments.includes("psychosis"));
}
