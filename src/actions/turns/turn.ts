import type { CreatureActor } from "../../data/guards.ts";
import { ownToken } from "../../data/lookup.ts";
import { actsWith } from "../../documents/combat.ts";
import type { Fighter } from "../../rules/combat/fighter.ts";
import { Ledger } from "../../writer/ledger.ts";
import type { Token } from "../space/measure.ts";

const ACTED = "flags.terminals.acted";

/** Foundry can leave a combatant behind when its token is deleted. Its `actor` is then the one in the sidebar. */
export const isOrphan = ({ tokenId, token }: Combatant.Implementation): boolean => Boolean(tokenId) && !token;

/** An actor's place in a fight that has begun: that of its token, or with none that of any of its tokens. */
export function fightOf(actor: Actor.Implementation, token: Token | null = ownToken(actor)) {
  const isIt = (entry: Combatant.Implementation) =>
    token && entry.token ? entry.token.uuid === token.uuid : entry.actor?.uuid === actor.uuid && !isOrphan(entry);
  const places = game.combats.contents.flatMap((combat) => {
    const combatant = combat.started && combat.combatants.find(isIt);
    return combatant ? { combat, combatant } : [];
  });
  return places.find(({ combat }) => combat.active) ?? places[0] ?? null;
}

/** A Move is marked apart from other actions, so that either can be undone and leave the other. */
export const hasActed = (combatant: Combatant.Implementation): boolean =>
  (["acted", "moved"] as const).some((mark) => combatant.getFlag("terminals", mark) === combatant.parent?.round);

/** Marked with the tracker's skull. */
export const isMarkedDefeated = (actor: CreatureActor, token: Token | null): boolean =>
  fightOf(actor, token)?.combatant.defeated ?? false;

export const roundName = ({ id }: Combat.Implementation, round: number): string => `${id} ${round}`;

/** The fight that a round's name belongs to. */
export const combatIn = (round: string) => game.combats.get(round.split(" ")[0] ?? "");

export const isPresentRound = (round: string): boolean =>
  game.combats.some((combat) => roundName(combat, combat.round) === round);

/** Names the present round of the actor's fight, or is `""` outside one. */
export function roundKey(actor: CreatureActor, token?: Token | null): string {
  const combat = fightOf(actor, token)?.combat;
  return combat ? roundName(combat, combat.round) : "";
}

export function turnOf(actor: CreatureActor, token: Token | null): Pick<Fighter, "turn" | "acted"> {
  const fight = fightOf(actor, token);
  if (!fight) return { turn: null, acted: "" };
  const { combat, combatant } = fight;
  const acted = combatant.getFlag("terminals", "acted");
  const moved = combatant.getFlag("terminals", "moved") === combat.round;
  return {
    turn: { round: roundName(combat, combat.round), own: actsWith(combatant, combat.combatant), moved },
    acted: acted ? roundName(combat, acted) : "",
  };
}

export function saveActed(ledger: Ledger, actor: CreatureActor, token: Token | null, round: string): void {
  const combatant = fightOf(actor, token)?.combatant;
  if (combatant) ledger.put(combatant, { [ACTED]: Number(round.split(" ")[1]) || null });
}
