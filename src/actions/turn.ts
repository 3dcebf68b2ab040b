import * as v from "valibot";
import type { CreatureActor } from "../data/guards.ts";
import { defineAction } from "../writer/actions.ts";
import type { Ledger } from "../writer/ledger.ts";
import { about, mustBeUp } from "./needs.ts";
import { Words } from "./schemas.ts";

const ACTED = "flags.terminals.acted";

/** The actor's place in a fight that has begun. */
export function fightOf(actor: Actor.Implementation) {
  for (const combat of game.combats) {
    const combatant = combat.started && combat.combatants.find((entry) => entry.actor?.uuid === actor.uuid);
    if (combatant) return { combat, combatant };
  }
  return null;
}

export function hasActed(combatant: Combatant.Implementation): boolean {
  return combatant.getFlag("terminals", "acted") === combatant.parent?.round;
}

/** Names the present round of the actor's fight, or is `""` outside one. */
export function roundKey(actor: CreatureActor): string {
  const combat = fightOf(actor)?.combat;
  return combat ? `${combat.id} ${combat.round}` : "";
}

/** A second action, or one out of turn, is pointed out but not blocked. */
export function spendAction(ledger: Ledger, actor: CreatureActor): void {
  const fight = fightOf(actor);
  if (!fight) return;
  const { combat, combatant } = fight;
  const warning = hasActed(combatant) ? "secondAction" : combat.combatant?.id === combatant.id ? null : "outOfTurn";
  if (warning) ledger.note(warning, { subject: about(actor), tone: "warn" });
  ledger.set(combatant, { [ACTED]: combat.round });
}

const requestOther = defineAction({
  kind: "other",
  payload: v.object({ text: Words }),
  plan({ actor, payload, ledger }) {
    mustBeUp(actor);
    ledger.note(payload.text ? "other" : "otherUnsaid", { subject: about(actor), values: payload });
    spendAction(ledger, actor);
  },
});

/** Spends the turn's action on something that the rules do not cover, such as a door or a grapple. */
export const otherAction = (actor: CreatureActor, text: string) => requestOther({ text }, { actor });
