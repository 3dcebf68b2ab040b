import * as v from "valibot";
import { CARRIED, isCreature, isItem, itemsOf, type CreatureActor } from "../../data/guards.ts";
import { creatureAt, faceOf, tokenOf } from "../../data/lookup.ts";
import { subjectOf, type Subject } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import { mustBeAble } from "../../rules/combat/fighter.ts";
import { defineAction } from "../../writer/actions.ts";
import { about, carried, ownerOf } from "../needs.ts";
import { act } from "../play.ts";
import { centreOf, sceneOf, type Token } from "../space/measure.ts";
import { blocked } from "../space/walls.ts";
import { rehearse } from "../stage.ts";

/** A weapon with no size is part of its owner, as a tongue or a claw is. */
const isLoose = (item: unknown): boolean => !(isItem(item, "melee", "firearm") && item.system.size === "none");
const canBeLooted = (actor: CreatureActor): boolean => actor.type === "npc" && actor.system.down;

function seesBody(actor: CreatureActor, body: Token): boolean {
  const looter = tokenOf(actor, sceneOf(body));
  return looter?.parent === body.parent && !body.hidden && !blocked(looter, centreOf(looter), centreOf(body), "sight");
}

const requestTransfer = defineAction({
  kind: "transfer",
  payload: v.object({ item: v.string(), from: v.string(), to: v.string() }),
  async plan(job) {
    const { actor, payload, ledger } = job;
    const [from, to] = [creatureAt(payload.from), creatureAt(payload.to)];
    if (!from || !to) throw new Refusal("targetGone");
    if (from.uuid === to.uuid) throw new Refusal("alreadyCarried");
    const looting = from.uuid !== actor.uuid;
    if (looting && !(to.uuid === actor.uuid && canBeLooted(from))) throw new Refusal("cannotLoot");
    const body = faceOf(from);
    if (looting && body && !seesBody(actor, body)) throw new Refusal("bodyUnseen");
    if (looting) mustBeAble(rehearse(actor, null).fighter);
    const item = carried(from, payload.item, ...CARRIED);
    if (!isLoose(item)) throw new Refusal("wrongItem", { item: item.name });

    ledger.strict = true;
    ledger.moveItem(item, from, to);
    ledger.strict = false;
    ledger.note("gaveUp", { subject: about(from), values: { item: item.name } });
    ledger.note("received", { subject: about(to), values: { item: item.name } });
    await act(job, { type: "reach", other: (looting ? from : to).uuid });
    const impact = { type: "endStream", reason: "weaponGone" } as const;
    if (from.system.stream?.weapon === item.uuid)
      await act({ ledger, dice: job.dice, actor: from, token: body }, { type: "impact", impact });
  },
});

/** Hands over one's own item, or loots another's from a downed NPC. */
export async function giveItem(item: Item.Implementation, recipient: CreatureActor) {
  const from = ownerOf(item);
  return requestTransfer(
    { item: item.uuid, from: from.uuid, to: recipient.uuid },
    { actor: from.isOwner ? from : recipient },
  );
}

/** The downed NPCs in this actor's line of sight, with what can be taken from each. */
export function lootable(
  actor: CreatureActor,
): { actor: CreatureActor; subject: Subject; items: Item.Implementation[] }[] {
  return (tokenOf(actor)?.parent?.tokens.contents ?? []).flatMap((token) => {
    const body: unknown = token.actor;
    if (!isCreature(body) || body.uuid === actor.uuid || !canBeLooted(body)) return [];
    const items = itemsOf(body, ...CARRIED).filter(isLoose);
    const seen = items.length > 0 && seesBody(actor, token);
    return seen ? [{ actor: body, subject: subjectOf(body, token), items }] : [];
  });
}
