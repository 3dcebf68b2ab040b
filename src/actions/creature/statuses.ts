import { changesTo } from "../../change-hooks.ts";
import type { CreatureModel } from "../../data/creature.ts";
import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { creatureAt, faceOf, whisperIf } from "../../data/lookup.ts";
import { isSame } from "../../rules/basics.ts";
import { AILMENTS } from "../../rules/creature/sanity.ts";
import { isWritten } from "../../writer/apply.ts";
import { issue } from "../../writer/cards.ts";
import { enqueue, holdClaim } from "../../writer/queue.ts";
import { act } from "../play.ts";

// Token icons only mirror what the data model derives. Nothing reads a rule from them.
const MIRRORS: Record<string, [img: string, holds: (creature: CreatureModel) => boolean]> = {
  down: ["systems/terminals/assets/glyphs/knocked-out-stars.svg", ({ down, isDead }) => down && !isDead],
  dead: ["systems/terminals/assets/glyphs/death-skull.svg", ({ dead }) => dead],
  hands: ["systems/terminals/assets/glyphs/arm-sling.svg", ({ impairments }) => impairments.hands],
  legs: ["systems/terminals/assets/glyphs/broken-bone.svg", ({ impairments }) => impairments.legs],
  stream: ["systems/terminals/assets/glyphs/bullets.svg", ({ stream }) => stream !== null],
  unaware: ["systems/terminals/assets/glyphs/blindfold.svg", ({ unaware }) => unaware],
  fear: ["systems/terminals/assets/glyphs/terror.svg", ({ ailments }) => ailments.includes("fear")],
  psychosis: ["systems/terminals/assets/glyphs/psychic-waves.svg", ({ ailments }) => ailments.includes("psychosis")],
  insanity: ["systems/terminals/assets/glyphs/screaming.svg", ({ ailments }) => ailments.includes("insanity")],
};

/** Prefixed, because Foundry has its own `dead` and `fear`, which stay the GM's to toggle. */
const statusId = (name: string): string => `terminals-${name}`;

export const isMirror = ({ statuses }: ActiveEffect.Implementation): boolean =>
  Object.keys(MIRRORS).some((name) => statuses.has(statusId(name)));

/** An NPC that the GM is still preparing, or is keeping out of sight. */
function isOffstage(actor: CreatureActor): boolean {
  const token = faceOf(actor);
  return actor.type === "npc" && !actor.hasPlayerOwner && !(token?.parent?.active && !token.hidden);
}

/** A Sanity score that was typed in has had no card yet. The icons show what the table was last told. */
function announceEdit(actor: CreatureActor, edited: boolean): Promise<unknown> | undefined {
  const { ailments, fear } = actor.system;
  const had = edited ? AILMENTS.filter((ailment) => actor.statuses.has(statusId(ailment))) : ailments;
  if (isSame(had, ailments) && (fear.name || !ailments.includes("fear"))) return undefined;
  const token = faceOf(actor);
  return issue(
    foundry.utils.randomID(),
    { kind: "sanity", actor, whisper: whisperIf(isOffstage(actor)) },
    (ledger, dice) => act({ ledger, dice, actor, token }, { type: "impact", impact: { type: "sanityEdited", had } }),
  );
}

function mirror(candidate: unknown, edited: boolean): void {
  if (!isCreature(candidate)) return;
  enqueue(async () => {
    const actor = creatureAt(candidate.uuid);
    if (!actor) return;
    await announceEdit(actor, edited);
    for (const [name, [, holds]] of Object.entries(MIRRORS)) {
      const active = holds(actor.system);
      if (active === actor.statuses.has(statusId(name))) continue;
      await holdClaim();
      await actor.toggleStatusEffect(statusId(name), { active, overlay: name === "down" || name === "dead" });
    }
  });
}

export function registerStatuses(): void {
  for (const [name, [img]] of Object.entries(MIRRORS)) {
    CONFIG.statusEffects.push({ id: statusId(name), name: `TERMINALS.Status.${name}`, img, hud: false });
  }
  Hooks.on("createActor", (actor) => mirror(actor, false));
  // Any other edit may arrive between a card's loss of Sanity and its icon, and must not announce that loss again.
  const editsSanity = (changed: object) => !isWritten(changed) && foundry.utils.hasProperty(changed, "system.sanity");
  Hooks.on("updateActor", (actor, changed) => mirror(actor, editsSanity(changed)));
  for (const hook of changesTo("ActiveEffect")) {
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => {
      if (!isMirror(effect)) mirror(effect.parent, false);
    });
  }
  Hooks.on("terminals.writerReady", () => {
    const onStage = game.scenes.active?.tokens.filter((token) => !token.actorLink).map((token) => token.actor) ?? [];
    for (const actor of [...game.actors, ...onStage]) mirror(actor, true);
  });
}
