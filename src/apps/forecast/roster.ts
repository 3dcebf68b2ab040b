import type { Token } from "../../actions/space/measure.ts";
import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { selectedTokens } from "../../data/lookup.ts";
import { phantomOf } from "../../data/phantoms.ts";
import type { Side } from "../../rules/forecast/setup.ts";

export interface Candidate {
  id: string;
  token: Token;
  actor: CreatureActor;
  side: Side;
}

function sideOf(token: Token): Side | null {
  if (phantomOf(token)) return null;
  const { disposition } = token;
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  return disposition === FRIENDLY ? "party" : disposition === NEUTRAL ? null : "enemies";
}

/** Everyone on a scene who has a side and is still standing. */
export function candidatesOn(scene: Scene.Implementation | undefined): Candidate[] {
  return (scene?.tokens.contents ?? []).flatMap((token) => {
    const actor: unknown = token.actor;
    const side = sideOf(token);
    return token.id && side && isCreature(actor) && !actor.system.down ? { id: token.id, token, actor, side } : [];
  });
}

/** A scene holds several encounters, so each side is its selected tokens, else those in combat, else those revealed. */
export function likelyFighters(candidates: readonly Candidate[]): Candidate[] {
  const selected = selectedTokens();
  const clues = [
    ({ id }: Candidate) => selected.some((token) => token.id === id),
    ({ token }: Candidate) => token.inCombat,
    ({ token }: Candidate) => !token.hidden,
  ];
  return candidates.filter((candidate) =>
    clues.find((clue) => candidates.some((other) => other.side === candidate.side && clue(other)))?.(candidate),
  );
}
