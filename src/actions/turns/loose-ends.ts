import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { allCreatures, creatureAt, documentAt, faceOf, whisperIf } from "../../data/lookup.ts";
import type { Deed } from "../../rules/combat/resolve.ts";
import { isKeptFrom } from "../../rules/creature/conditions.ts";
import { hasLost } from "../../rules/powers/power.ts";
import { isWritten } from "../../writer/apply.ts";
import { issue } from "../../writer/cards.ts";
import { enqueue, holdClaim } from "../../writer/queue.ts";
import { act } from "../play.ts";
import { creaturesOn } from "../space/areas.ts";
import type { Token } from "../space/measure.ts";
import { combatIn, fightOf, isMarkedDefeated } from "./turn.ts";

// What Foundry's own controls leave unfinished: a stream, a grip or a turn whose owner is marked dead, stunned or deleted.

export interface Standing {
  actor: CreatureActor;
  token: Token | null;
  /** Who is told. By default it is the GMs alone if the token is hidden. */
  whisper?: string[];
}

const happen = (kind: string, { actor, token, whisper = whisperIf(token?.hidden) }: Standing, deed: Deed) =>
  issue(foundry.utils.randomID(), { kind, actor, token, whisper }, (ledger, dice) =>
    act({ ledger, dice, actor, token }, deed),
  );

/** For a queued job. */
export async function endBrokenStream(standing: Standing): Promise<void> {
  if (standing.actor.system.stream) await happen("stopStream", standing, { type: "checkStream" });
}

/** For a queued job. Frees those on a scene whose holder has fallen, gone or been parted from them. */
export async function releaseGrips(scene: Scene.Implementation | null | undefined): Promise<void> {
  for (const held of creaturesOn(scene?.tokens ?? []))
    if (held.actor.system.conditions.some(({ grip }) => grip)) await happen("cure", held, { type: "moved" });
}

/** Runs a job for a creature that is still there when its turn in the queue comes, with the token that it fights from. */
function followUp(candidate: unknown, job: (standing: Standing) => Promise<unknown>): void {
  if (!isCreature(candidate)) return;
  enqueue(async () => {
    const actor = creatureAt(candidate.uuid);
    if (actor) await job({ actor, token: fightOf(actor, null)?.combatant.token ?? faceOf(actor) });
  });
}

async function stopIfHelpless(standing: Standing): Promise<void> {
  const { actor, token } = standing;
  if (!actor.system.down && !isKeptFrom(actor.system, "noAction") && !isMarkedDefeated(actor, token)) return;
  await endBrokenStream(standing);
  await releaseGrips(token?.parent);
}

async function letGoIfMaimed({ actor: { system }, token }: Standing): Promise<void> {
  if (system.powers.some(({ part }) => hasLost(system, part))) await releaseGrips(token?.parent);
}

/** Whoever is in no fight any more stops firing, and the turn that they were in is over. */
async function leaveFight(standing: Standing): Promise<void> {
  const { actor } = standing;
  if (fightOf(actor, null)) return actor.system.stream?.firedIn ? endBrokenStream(standing) : undefined;
  if (actor.system.stream)
    await happen("stopStream", standing, { type: "impact", impact: { type: "endStream", reason: "combatOver" } });
  if (actor.system.conditions.length > 0) await happen("turn", standing, { type: "turnEnd" });
}

function onDeleteCombat(combat: Combat.Implementation): void {
  const fighting = combat.started ? combat.combatants.map(({ actor }) => actor) : [];
  // A combatant may have been deleted with no writer there to see it.
  const stranded = allCreatures().filter(({ system: { stream } }) => stream?.firedIn && !combatIn(stream.firedIn));
  for (const actor of new Set([...fighting, ...stranded])) followUp(actor, leaveFight);
}

function onDeleteToken({ actorLink, actor, parent }: Token): void {
  enqueue(() => releaseGrips(parent));
  if (actorLink) followUp(actor, leaveFight);
}

/** The tracker's skull sets two marks, and the token's clears only one of them. */
async function clearDefeat({ actor }: Standing): Promise<void> {
  for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    const isMarked = () => combatant.defeated && combatant.actor?.uuid === actor.uuid && !actor.system.isDead;
    if (isMarked()) await holdClaim();
    if (isMarked()) await combatant.update({ defeated: false });
  }
}

export function registerLooseEnds(): void {
  Hooks.on("createActiveEffect", ({ parent }) => followUp(parent, stopIfHelpless));
  Hooks.on("updateActiveEffect", ({ parent }, changed) => {
    if ("disabled" in changed) followUp(parent, stopIfHelpless);
  });
  Hooks.on("deleteActiveEffect", ({ parent, statuses }) => {
    if (statuses.has("dead")) followUp(parent, clearDefeat);
  });
  Hooks.on("updateActor", (actor, changed) => {
    if (isWritten(changed)) return;
    followUp(actor, stopIfHelpless);
    followUp(actor, letGoIfMaimed);
  });
  Hooks.on("updateCombatant", ({ actor }, { defeated }) => {
    if (defeated) followUp(actor, stopIfHelpless);
  });
  Hooks.on("deleteItem", (item) => {
    const actor: unknown = item.parent;
    if (isCreature(actor) && actor.system.stream && !documentAt(actor.system.stream.weapon))
      followUp(actor, endBrokenStream);
  });
  Hooks.on("deleteCombatant", ({ actor, parent }) => {
    if (parent?.started) followUp(actor, leaveFight);
  });
  Hooks.on("deleteCombat", onDeleteCombat);
  Hooks.on("deleteToken", onDeleteToken);
}
