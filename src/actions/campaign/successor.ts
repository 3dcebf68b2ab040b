import type { CreatureActor } from "../../data/guards.ts";
import { creatureAt } from "../../data/lookup.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal, t } from "../../i18n.ts";
import { defineAction } from "../../writer/actions.ts";
import { cardIdFor } from "../../writer/cards.ts";
import { enqueue, holdClaim } from "../../writer/queue.ts";
import { Nothing } from "../schemas.ts";

// Players may not create actors, so the writer makes the blank character that follows a dead one.

/** It follows from the dead one's, so however often it is asked for there is one. */
export const successorId = ({ uuid }: CreatureActor): string => cardIdFor(`successor ${uuid}`);

export const successorOf = (dead: CreatureActor): CreatureActor | null => creatureAt(`Actor.${successorId(dead)}`);

export const isMourned = ({ type, system }: CreatureActor): boolean => type === "character" && system.isDead;

const requestSuccessor = defineAction({
  kind: "successor",
  payload: Nothing,
  plan({ actor, ledger }) {
    if (!isMourned(actor)) throw new Refusal("notDead", { name: actor.name });
    ledger.note("succeeded", { subject: subjectOf(actor) });
  },
});

export const askForSuccessor = (dead: CreatureActor) => requestSuccessor({}, { actor: dead });

/** It has the same owners and folder, and becomes the character of whoever played the dead one. */
async function makeSuccessor(dead: CreatureActor): Promise<void> {
  const [_id, { ownership, folder }] = [successorId(dead), dead.toObject()];
  await holdClaim();
  if (successorOf(dead)) return;
  await Actor.create({ _id, type: "character", name: t("Dying.newName"), ownership, folder }, { keepId: true });
  for (const user of game.users.filter(({ character }) => character?.id === dead.id)) {
    await holdClaim();
    await user.update({ character: _id });
  }
}

export function registerSuccessors(): void {
  Hooks.on("terminals.cardFinished", ({ system }) => {
    const dead = system.kind === "successor" && creatureAt(system.actor);
    if (dead) enqueue(() => makeSuccessor(dead));
  });
}
