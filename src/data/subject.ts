import { faceOf } from "./lookup.ts";

import * as v from "valibot";

/** Whom a card speaks of. The name is kept, so that the card still reads after its token is deleted. */
export const Subject = v.object({ uuid: v.string(), name: v.string(), concealed: v.boolean() });
export type Subject = v.InferOutput<typeof Subject>;

export function subjectOf(actor: Actor.Implementation, given?: TokenDocument.Implementation | null): Subject {
  const token = given ?? faceOf(actor);
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const { displayName } = token ?? actor.prototypeToken;
  const unnamed = actor.type === "npc" && !actor.hasPlayerOwner && displayName !== HOVER && displayName !== ALWAYS;
  return { uuid: actor.uuid, name: token?.name || actor.name, concealed: unnamed || Boolean(token?.hidden) };
}
