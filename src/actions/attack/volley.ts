import * as v from "valibot";
import { itemsOf, type CreatureActor } from "../../data/guards.ts";
import { creatureAt, tokenOf } from "../../data/lookup.ts";
import { phantomOf } from "../../data/phantoms.ts";
import { Refusal } from "../../i18n.ts";
import { LIMITS } from "../../rules/basics.ts";
import { firstUsable } from "../../rules/combat/volley.ts";
import { mustHavePart } from "../../rules/creature/body.ts";
import type { Part } from "../../rules/creature/parts.ts";
import { authorize, defineAction } from "../../writer/actions.ts";
import { play } from "../play.ts";
import type { Token } from "../space/measure.ts";
import { Stage } from "../stage.ts";
import { aim } from "./aim.ts";
import { announceAttack } from "./announce.ts";
import { AttackOrder } from "./order.ts";

/** An attacker's order, or the key of the reason that it has none. */
const Intent = v.union([v.omit(AttackOrder, ["offer", "ignoreWalls"]), v.picklist(["cancelled", "noDistance"])]);
const Attacker = v.object({ actor: v.string(), token: v.string(), intent: Intent });

// The writer rolls the dice, so that no one is asked to throw two dozen by hand.
const requestVolley = defineAction({
  kind: "volley",
  payload: v.object({ target: v.string(), attackers: v.pipe(v.array(Attacker), v.maxLength(LIMITS.victims)) }),
  plan: (job) =>
    play(job, (stage) => {
      const attackers = job.payload.attackers.flatMap(({ actor, token, intent }) => {
        const who = stage.fighter(actor, token);
        if (!who) return [];
        authorize(job.author, creatureAt(actor));
        return {
          who,
          aim: typeof intent === "string" ? new Refusal(intent) : { ...intent, target: job.payload.target },
        };
      });
      const target = stage.fighter(job.payload.target);
      if (!target) throw new Refusal("targetGone");
      return { type: "volley", target, attackers };
    }),
});

export interface Member {
  actor: CreatureActor;
  token: Token | null;
}

/** With no usable weapon it aims the first anyway, so that the card says what is wrong with it. */
function intentOf(
  stage: Stage,
  { actor, token }: Member,
  target: Token | CreatureActor,
  part?: Part,
): v.InferOutput<typeof Intent> {
  const carried = itemsOf(actor, "firearm", "melee").toSorted((a, b) => a.sort - b.sort);
  const orders = (carried.length > 0 ? carried : [null]).flatMap((weapon) => {
    const order = aim({ actor, token, weapon, target });
    return order.typed && weapon?.type === "firearm" ? [] : { ...order, part: part ?? order.part };
  });
  const usable = firstUsable(stage, stage.enter(actor, token), orders);
  if (!usable) return orders[0] ?? "noDistance";
  return Hooks.call("terminals.preAttack", actor, usable) ? usable : "cancelled";
}

/** Several creatures attack one target on one card, each with its first usable weapon. */
export async function volley(given: Member[], target: Token | CreatureActor, part?: Part) {
  // The card would name a phantom to everyone.
  if (phantomOf(target instanceof TokenDocument ? target : target.token)) throw new Refusal("phantomTarget");
  const real = given.filter(({ token }) => !phantomOf(token));
  const members = real.filter(({ actor }, index) => real.findIndex((one) => one.actor === actor) === index);
  const [first] = members;
  if (!first) throw new Refusal("noAttackers");
  if (members.length > LIMITS.victims)
    throw new Refusal("tooManyAttackers", { count: members.length, limit: LIMITS.victims });
  for (const { actor } of members) authorize(game.user, actor);

  const stage = new Stage();
  const victim = stage.fighter(target.uuid);
  if (victim && part !== undefined) mustHavePart(victim, part);
  const attackers = members.map((member) => ({
    actor: member.actor.uuid,
    token: member.token?.uuid ?? "",
    intent: intentOf(stage, member, target, part),
  }));
  const aimedAt =
    target instanceof TokenDocument ? target : (tokenOf(target, first.token?.parent ?? undefined) ?? target);
  const request = await requestVolley({ target: aimedAt.uuid, attackers }, first);
  for (const [index, { actor }] of members.entries()) {
    const intent = attackers[index]?.intent;
    if (typeof intent === "object") announceAttack(actor, request, intent);
  }
  return request;
}
