import * as v from "valibot";
import { t } from "../i18n.ts";
import { isRevealed } from "./disguise.ts";
import { isCreature } from "./guards.ts";
import { faceOf } from "./lookup.ts";
import { phantomOf } from "./phantoms.ts";

/** Whom a card speaks of. The name and the alias are kept, so that the card still reads after its token is deleted. */
export const Subject = v.object({
  uuid: v.string(),
  name: v.string(),
  concealed: v.boolean(),
  alias: v.optional(v.string()),
  phantomOf: v.optional(v.string()),
});
export type Subject = v.InferOutput<typeof Subject>;

export function subjectOf(actor: Actor.Implementation, given?: TokenDocument.Implementation | null): Subject {
  const token = given ?? faceOf(actor);
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const { displayName } = token ?? actor.prototypeToken;
  const unnamed = actor.type === "npc" && !actor.hasPlayerOwner && displayName !== HOVER && displayName !== ALWAYS;
  const creature: unknown = actor;
  const alias = isCreature(creature) ? creature.system.disguise.name : "";
  const concealed = Boolean(token?.hidden) || ((unnamed || alias !== "") && !isRevealed(actor.uuid));
  const beholder = phantomOf(token ?? actor.prototypeToken);
  return {
    uuid: actor.uuid,
    name: token?.name || actor.name,
    concealed,
    ...(concealed && alias && { alias }),
    ...(beholder && { phantomOf: beholder }),
  };
}

/** For a text that is stored, and so is the same for every viewer. */
export const publicName = ({ name, concealed, alias }: Subject): string =>
  concealed ? (alias ?? t("Card.unknown")) : name;
