import type { CreatureActor } from "../../data/guards.ts";
import { parse } from "../../data/parse.ts";
import { Refusal } from "../../i18n.ts";
import { mustBeLegal } from "../../rules/combat/aim.ts";
import { rollAttack } from "../../rules/combat/attack.ts";
import { authorize, defineAction } from "../../writer/actions.ts";
import { act } from "../play.ts";
import { assumesFeet, prepare } from "./aim.ts";
import { announceAttack } from "./announce.ts";
import { AttackOrder } from "./order.ts";
import { redeemOffer } from "./parting.ts";

const requestAttack = defineAction({
  kind: "attack",
  payload: AttackOrder,
  async plan(job) {
    const { actor, token, author, ledger, payload } = job;
    authorize(author, actor, payload.ignoreWalls);
    if (payload.offer) redeemOffer(job, payload);
    if (assumesFeet(token, payload)) ledger.note("assumedFeet", { tone: "warn" });
    await act(job, { type: "attack", aim: payload });
  },
});

export async function attack(actor: CreatureActor, input: AttackOrder) {
  const order = parse(AttackOrder, input);
  if (!Hooks.call("terminals.preAttack", actor, order)) throw new Refusal("cancelled");
  const shot = prepare(actor, order);
  authorize(game.user, actor, order.ignoreWalls);
  mustBeLegal(shot);
  const request = await requestAttack(order, { actor, token: shot.token, roll: rollAttack(shot) });
  announceAttack(actor, request, order);
  return request;
}
