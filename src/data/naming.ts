import { t } from "../i18n.ts";
import { FEARS } from "../rules/creature/sanity.ts";
import type { CreatureActor } from "./guards.ts";
import { creatureAt, playedCharacters } from "./lookup.ts";
import type { Subject } from "./subject.ts";

// What this viewer may be shown. Foundry sends all data to every client, so hidden only ever means not shown.

/** A player is insane when their character is or, having none assigned, when all whom they own are. */
export function viewerIsInsane(): boolean {
  if (game.user.isGM) return false;
  const minds = playedCharacters();
  return minds.length > 0 && minds.every(({ system }) => system.ailments.includes("insanity"));
}

export function mayObserve(uuid: string): boolean {
  const actor = creatureAt(uuid);
  if (game.user.isGM || actor?.isOwner) return true;
  return !viewerIsInsane() && Boolean(actor?.testUserPermission(game.user, "OBSERVER"));
}

export function nameFor({ uuid, name, concealed }: Subject): string {
  if (game.user.isGM || creatureAt(uuid)?.isOwner) return name;
  if (viewerIsInsane()) return t("Card.figure");
  return concealed ? t("Card.unknown") : name;
}

/** One of the twelve fears in this viewer's language, or the GM's own words. */
export function fearName({ system: { fear } }: CreatureActor): string {
  return FEARS.some((key) => key === fear.name) ? t(`Fear.${fear.name}`) : fear.name;
}
