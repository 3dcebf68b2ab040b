import type { Stream } from "../../data/creature.ts";
import { isItem, type CreatureActor } from "../../data/guards.ts";
import { creatureAt, documentAt, tokenAt, tokenOf } from "../../data/lookup.ts";
import { Refusal } from "../../i18n.ts";
import { defineAction } from "../../writer/actions.ts";
import { endStream } from "../harm.ts";
import { carried } from "../needs.ts";
import { Nothing } from "../schemas.ts";
import { fightOf, spendAction } from "../turn.ts";
import { aim } from "./aim.ts";
import { attack } from "./attack.ts";
import type { AttackOrder } from "./order.ts";

function streamOf(actor: CreatureActor): Stream {
  if (!actor.system.stream) throw new Refusal("noStream");
  return actor.system.stream;
}

/** Why a stream cannot go on, if it cannot. */
export function streamFault(actor: CreatureActor): "down" | "weaponGone" | "dry" | "targetGone" | null {
  const stream = streamOf(actor);
  const weapon = documentAt(stream.weapon);
  if (actor.system.down) return "down";
  if (!isItem(weapon, "firearm")) return "weaponGone";
  if (weapon.system.loaded.value === 0) return "dry";
  return stream.target && !creatureAt(stream.target) ? "targetGone" : null;
}

/** The stream's next attack. It is measured afresh, and keeps the last cover and darkness if no one has moved. */
export function nextInStream(actor: CreatureActor): AttackOrder {
  const stream = streamOf(actor);
  const targetToken = tokenAt(stream.target);
  const target = targetToken ?? creatureAt(stream.target);
  if (stream.target && !target) throw new Refusal("streamTargetGone");
  const token = tokenOf(actor, targetToken?.parent ?? fightOf(actor)?.combatant.token?.parent ?? undefined);
  const order = aim({ actor, token, weapon: carried(actor, stream.weapon, "firearm"), target, point: stream.point });
  const { distance, cover, dark } = order.typed || order.distance === stream.distance ? stream : order;
  return { ...order, target: stream.target, distance, cover, dark, continues: true };
}

export const continueStream = async (actor: CreatureActor) => attack(actor, nextInStream(actor));

const requestStop = defineAction({
  kind: "stopStream",
  payload: Nothing,
  plan({ actor, ledger }) {
    const fault = streamFault(actor);
    endStream({ ledger, actor }, fault ?? "stopped");
    if (!fault) spendAction(ledger, actor);
  },
});

export const stopStream = (actor: CreatureActor) => requestStop({}, { actor });
