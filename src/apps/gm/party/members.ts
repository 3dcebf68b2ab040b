import { byName } from "../../../data/catalogue.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { allCharacters, tokenOf } from "../../../data/lookup.ts";

/** The players' characters, then the others on this scene. While there are none of either, every character. */
export function partyMembers(): CreatureActor[] {
  const characters = allCharacters().sort(byName);
  const members = [
    ...characters.filter((actor) => actor.hasPlayerOwner),
    ...characters.filter((actor) => !actor.hasPlayerOwner && tokenOf(actor)),
  ];
  return members.length > 0 ? members : characters;
}
