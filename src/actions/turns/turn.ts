import type { CreatureActor } from "../../data/guards.ts";
import { ownToken } from "../../data/lookup.ts";
import { shareInitiative } from "../../documents/combat.ts";
import type { Fighter } from "../../rules/combat/fighter.ts";
import { Ledger } from "../../writer/ledger.ts";
import type { Token } from "../space/measure.ts";

const ACTED = "flags.terminals.acted";

/** An actor's place in a fight that has begun: that of its token, or with none that of any of its tokens. */
export function fightOf(actor: Actor.Implementation, token: Token | null = ownToken(actor)) {
  const isIt = (entry: Combatant.Implementation) =>
    token && entry.token ? entry.token.uuid === token.uuid : entry.actor?.uuid === actor.uuid;
  const places = game.combats.contents.flatMap((combat) => {
    const combatant = combat.started && combat.combatants.find(isIt);
    return combatant ? { combat, combatant } : [];
  });
  return places.find(({ combat }) => combat.active) ?? places[0] ?? null;
}

export function hasActed(combatant: Combatant.Implementation): boolean {
  return combatant.getFlag("terminals", "acted") === combatant.parent?.round;
}

export const roundName = ({ id }: Combat.Implementation, round: number): string => `${id} ${round}`;

/** Names the present round of the actor's fight, or is `""` outside one. */
export function roundKey(actor: CreatureActor, token?: Token | null): string {
  const combat = fightOf(actor, token)?.combat;
  return combat ? roundName(combat, combat.round) : "";
}

/** Copies that share an initiative act together. */
const isTurnOf = (one: Combatant.Implementation, current?: Combatant.Implementation | null): boolean =>
  one.id === current?.id || (one.initiative === current?.initiative && shareInitiative(one, current));

export function turnOf(actor: CreatureActor, token: Token | null): Pick<Fighter, "turn" | "acted"> {
  const fight = fightOf(actor, token);
  if (!fight) return { turn: null, acted: "" };
  const { combat, combatant } = fight;
  const acted = combatant.getFlag("terminals", "acted");
  return {
    turn: { round: roundName(combat, combat.round), own: isTurnOf(combatant, combat.combatant) },
    acted: acted ? roundName(combat, acted) : "",
  };
}

export function saveActed(ledger: Ledger, actor: CreatureActor, token: Token | null, round: string): void {
  const combatant = fightOf(actor, token)?.combatant;
  if (combatant) ledger.put(combatant, { [ACTED]: Number(round.split(" ")[1]) || null });
}
