import { levelOf } from "../../compat.ts";
import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { sceneOf, type Token } from "./measure.ts";

export interface Placed {
  token: Token;
  actor: CreatureActor;
}

/** The tokens that are living creatures, hidden ones too. */
export function creaturesOn(tokens: Iterable<Token>): Placed[] {
  return [...tokens].flatMap((token) => {
    const actor: unknown = token.actor;
    return isCreature(actor) && !actor.system.isDead ? [{ token, actor }] : [];
  });
}

/** Those on a token's scene and level. A linked actor counts once. */
export function creaturesWhere(on: Token, holds: (token: Token) => boolean): Placed[] {
  const found = creaturesOn(sceneOf(on).tokens).filter(({ token }) => levelOf(token) === levelOf(on) && holds(token));
  return [...new Map(found.map((placed) => [placed.actor.uuid, placed])).values()];
}
