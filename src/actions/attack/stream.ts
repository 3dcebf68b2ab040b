import type { CreatureActor } from "../../data/guards.ts";
import { creatureAt, ownToken, tokenAt } from "../../data/lookup.ts";
import { Refusal } from "../../i18n.ts";
import { defineAction } from "../../writer/actions.ts";
import { carried } from "../items/carried.ts";
import { act } from "../play.ts";
import { Nothing } from "../schemas.ts";
import type { Token } from "../space/measure.ts";
import { combatIn } from "../turns/turn.ts";
import { aim } from "./aim.ts";
import { attack } from "./attack.ts";
import { AttackOrder } from "./order.ts";

/** The token that is firing: the one on its target's scene, or in the fight where it last fired. */
function firingToken(actor: CreatureActor): Token | null {
  const { target = "", firedIn = "" } = actor.system.stream ?? {};
  const combatant = combatIn(firedIn)?.combatants.find((one) => one.actor?.uuid === actor.uuid);
  return ownToken(actor, tokenAt(target)?.parent ?? combatant?.token?.parent);
}

/** The stream's next attack. On the map it is measured afresh, cover and darkness too. */
export function nextInStream(actor: CreatureActor, token: Token | null = firingToken(actor)): AttackOrder {
  const { stream } = actor.system;
  if (!stream) throw new Refusal("noStream");
  const targetToken = tokenAt(stream.target);
  const target = targetToken ?? creatureAt(stream.target);
  if (stream.target && !target) throw new Refusal("streamTargetGone");
  const order = aim({ actor, token, weapon: carried(actor, stream.weapon, "firearm"), target, point: stream.point });
  const { distance, cover, dark } = order.typed ? stream : order;
  return { ...order, target: stream.target, distance, cover, dark, continues: true };
}

export const continueStream = async (actor: CreatureActor) => attack(actor, nextInStream(actor));

const requestStop = defineAction({
  kind: "stopStream",
  payload: Nothing,
  plan: (job) => act(job, { type: "stopStream" }),
});

export const stopStream = (actor: CreatureActor) => requestStop({}, { actor, token: firingToken(actor) });
