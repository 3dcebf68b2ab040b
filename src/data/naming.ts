import { t } from "../i18n.ts";
import { DAMAGE_KINDS, type Wound } from "../rules/creature/harm.ts";
import { FEARS } from "../rules/creature/sanity.ts";
import { isRevealed } from "./disguise.ts";
import type { CreatureActor } from "./guards.ts";
import { allCreatures, creatureAt, playedCharacters } from "./lookup.ts";
import { publicName, subjectOf, type Subject } from "./subject.ts";

// What this viewer may be shown. Foundry sends all data to every client, so hidden only ever means not shown.

const FIGURE = "systems/terminals/assets/icons/cowled.svg";

/** The character whose insanity a GM is trying on, on this screen alone. */
let previewed: CreatureActor | null = null;

export const previewedCharacter = (): CreatureActor | null => previewed;

export function previewInsanity(character: CreatureActor | null): void {
  if (character === previewed) return;
  previewed = character;
  Hooks.callAll("terminals.knowledgeChanged");
}

/** An ailment is a player's when it is their character's or, having none assigned, that of all whom they own. */
export function viewerIs(test: (character: CreatureActor) => boolean): boolean {
  const minds = game.user.isGM ? [] : playedCharacters();
  return minds.length > 0 && minds.every(test);
}

export const viewerIsInsane = (): boolean =>
  previewed !== null || viewerIs(({ system }) => system.ailments.includes("insanity"));

const isOwn = (actor: CreatureActor | null): boolean =>
  previewed ? actor === previewed : game.user.isGM || Boolean(actor?.isOwner);

export function mayObserve(uuid: string): boolean {
  const actor = creatureAt(uuid);
  return isOwn(actor) || (!viewerIsInsane() && Boolean(actor?.testUserPermission(game.user, "OBSERVER")));
}

/** A player reads with the access of every character whom they own. The dead count only until there is a living one. */
export function viewerAccesses(): (string | null)[] {
  const characters = allCreatures().filter(
    (one) => one.isOwner && (one.type === "character" || one === game.user.character),
  );
  const living = characters.filter(({ system }) => !system.isDead);
  return (living.length > 0 ? living : characters).map(({ system }) => system.access);
}

export interface Knowledge {
  name: string;
  /** Shown in place of its own picture, and of its own side. */
  picture?: string;
  side?: "neutral" | "friendly";
  /** It looks like every other creature: no side, bars, icons or states. */
  faceless: boolean;
  /** Where it is hurt, and roughly how badly. For the numbers, ask `mayObserve`. */
  wounds: boolean;
}

/** What this viewer may know of a creature. Every sheet, card, list and overlay asks here. */
export function knowledgeOf(subject: Subject): Knowledge {
  const actor = creatureAt(subject.uuid);
  const truth = { name: subject.name, faceless: false, wounds: true };
  if (isOwn(actor)) return truth;
  if (viewerIsInsane()) return { name: t("Card.figure"), picture: FIGURE, faceless: true, wounds: false };
  if (isRevealed(subject.uuid)) return truth;
  const { name = "", picture = "", side = "own" } = actor?.system.disguise ?? {};
  return {
    name: publicName({ ...subject, ...(name && { alias: name }) }),
    ...(picture && { picture }),
    ...(side !== "own" && { side }),
    faceless: false,
    wounds: !subject.concealed || mayObserve(subject.uuid),
  };
}

export const nameFor = (subject: Subject): string => knowledgeOf(subject).name;

/** Its scores, armor and weaknesses would say what it is, so they are kept back while it is unknown or disguised. */
export function isKnown(subject: Subject): boolean {
  const { wounds, picture, side } = knowledgeOf(subject);
  return mayObserve(subject.uuid) || (wounds && !picture && !side);
}

/** What got through; or, of a creature that is not known, what was dealt before its armor and weaknesses. */
export function damageSeen(subject: Subject, { damage, absorbed, doubled, scaled }: Wound): number {
  return isKnown(subject) ? damage - absorbed : (doubled ?? scaled?.from ?? damage);
}

/** Whether this viewer takes the second token for an ally of the first. */
export function seemsAlly(own: TokenDocument.Implementation, other: TokenDocument.Implementation): boolean {
  const { NEUTRAL, FRIENDLY, SECRET } = CONST.TOKEN_DISPOSITIONS;
  const known = other.actor && knowledgeOf(subjectOf(other.actor, other));
  const side = known?.side ? { neutral: NEUTRAL, friendly: FRIENDLY }[known.side] : other.disposition;
  return !known?.faceless && side === own.disposition && side !== SECRET;
}

/** One of the twelve fears in this viewer's language, or the GM's own words. */
export function fearName({ system: { fear } }: CreatureActor): string {
  return FEARS.some((key) => key === fear.name) ? t(`Fear.${fear.name}`) : fear.name;
}

/** A kind that a module added, and that is now unknown, goes by its key. */
export const damageKindName = (kind: string): string => game.i18n.localize(DAMAGE_KINDS[kind]?.name ?? kind);
