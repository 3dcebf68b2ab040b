import * as v from "valibot";
import { CARRIED, isContainer, isCreature, isHolder, isItem } from "../../data/guards.ts";
import type { CreatureActor, Holder } from "../../data/guards.ts";
import { documentAt, faceOf } from "../../data/lookup.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import { mustBeAble } from "../../rules/combat/fighter.ts";
import { defineAction, type Job } from "../../writer/actions.ts";
import { act } from "../play.ts";
import { rehearse } from "../stage.ts";
import { canBeSearched, isLoose, obstacleTo } from "./searching.ts";

const MOST_ITEMS = 200;

const Transfer = v.object({
  item: v.union([v.string(), v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MOST_ITEMS))]),
  from: v.string(),
  to: v.string(),
});

function holderAt(uuid: string): Holder {
  const found = documentAt(uuid);
  const holder: unknown = found instanceof TokenDocument ? found.actor : found;
  if (!isHolder(holder)) throw new Refusal("targetGone");
  return holder;
}

/** A GM moves things past locks and walls. */
function mustBeAllowed({ actor, token, author }: Job<unknown>, other: Holder, taking: boolean): void {
  if (taking && !canBeSearched(other)) throw new Refusal("cannotLoot");
  if (author.isGM) return;
  if (actor.system.isDead) throw new Refusal("deadActs");
  if (!taking && isCreature(other)) return;
  const obstacle = obstacleTo({ actor, token, user: author }, other);
  if (obstacle) throw new Refusal(obstacle);
  if (isContainer(other) && other.system.locked) throw new Refusal("containerLocked", { name: subjectOf(other).name });
  mustBeAble(rehearse(actor, null).fighter);
}

/** Those of the items asked for that are still there. Whoever asked first has had the rest. */
function remaining(from: Holder, uuids: ReadonlySet<string>): Item.Implementation[] {
  const items = from.items.filter(({ uuid }) => uuids.has(uuid));
  const fixed = items.find((item) => !isLoose(item) || !isItem(item, ...CARRIED));
  if (fixed) throw new Refusal("wrongItem", { item: fixed.name });
  return items;
}

const requestTransfer = defineAction({
  kind: "transfer",
  payload: Transfer,
  async plan(job) {
    const { actor, payload, ledger } = job;
    const [from, to] = [holderAt(payload.from), holderAt(payload.to)];
    if (from.uuid === to.uuid) throw new Refusal("alreadyCarried");
    const taking = from.uuid !== actor.uuid;
    if (taking && to.uuid !== actor.uuid) throw new Refusal("cannotLoot");
    const other = taking ? from : to;
    mustBeAllowed(job, other, taking);
    const wanted = new Set([payload.item].flat());
    const items = remaining(from, wanted);
    if (items.length === 0) throw new Refusal(taking ? "alreadyTaken" : "itemGone");

    const [giver, taker] = [subjectOf(from), subjectOf(to)];
    if (taking) ledger.kind = "search";
    if (taking) ledger.note(isCreature(from) ? "bodySearched" : "containerSearched", { subject: giver });
    for (const item of items) {
      ledger.strict = true;
      ledger.moveItem(item, from, to);
      ledger.strict = false;
      const values = { item: item.name };
      if (!taking) ledger.note("gaveUp", { subject: giver, values });
      ledger.note(isCreature(to) ? "received" : "stowed", { subject: taker, values });
    }
    if (items.length < wanted.size) ledger.note("someTaken", { tone: "warn" });
    if (isCreature(other)) await act(job, { type: "reach", other: other.uuid });
    const impact = { type: "endStream", reason: "weaponGone" } as const;
    if (isCreature(from) && items.some(({ uuid }) => uuid === from.system.stream?.weapon))
      await act({ ledger, dice: job.dice, actor: from, token: faceOf(from) }, { type: "impact", impact });
  },
});

/** Takes things from a body or out of a container, on one card. */
export const takeItems = (actor: CreatureActor, from: Holder, items: readonly { uuid: string }[]) =>
  requestTransfer({ item: items.map(({ uuid }) => uuid), from: from.uuid, to: actor.uuid }, { actor });

/** Moves an item, as a gift if this user can speak for whoever has it, and otherwise as a find. */
export async function giveItem(item: Item.Implementation, to: Holder) {
  const from: unknown = item.parent;
  if (!isHolder(from)) throw new Refusal("notCarried", { item: item.name });
  const gives = isCreature(from) && from.isOwner && (game.user.isGM || !from.system.isDead);
  const actor = [gives && from, to, from].find(isCreature);
  return requestTransfer({ item: item.uuid, from: from.uuid, to: to.uuid }, { actor });
}
