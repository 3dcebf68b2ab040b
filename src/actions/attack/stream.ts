import type { CreatureActor } from "../../data/guards.ts";
import { creatureAt, ownToken, tokenAt, tokenOf } from "../../data/lookup.ts";
import { Refusal } from "../../i18n.ts";
import { defineAction } from "../../writer/actions.ts";
import { carried } from "../needs.ts";
import { act } from "../play.ts";
import { Nothing } from "../schemas.ts";
import type { Token } from "../space/measure.ts";
import { aim } from "./aim.ts";
import { attack } from "./attack.ts";
import { AttackOrder } from "./order.ts";

/** The stream's next attack. On the map it is measured afresh, cover and darkness too. */
export function nextInStream(actor: CreatureActor, own: Token | null = ownToken(actor)): AttackOrder {
  const { stream } = actor.system;
  if (!stream) throw new Refusal("noStream");
  const targetToken = tokenAt(stream.target);
  const target = targetToken ?? creatureAt(stream.target);
  if (stream.target && !target) throw new Refusal("streamTargetGone");
  const token = !targetToken?.parent || targetToken.parent === own?.parent ? own : tokenOf(actor, targetToken.parent);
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

export const stopStream = (actor: CreatureActor) => requestStop({}, { actor });
