import * as v from "valibot";
import { isItem, itemsOf, type CreatureActor } from "../data/guards.ts";
import { creatureAt } from "../data/lookup.ts";
import { Refusal } from "../i18n.ts";
import { RISKY_DIE, riskyHandDamage } from "../rules/abilities.ts";
import { restore } from "../rules/basics.ts";
import { HANDS, type Part } from "../rules/creature/body.ts";
import { displacedBy } from "../rules/creature/harm.ts";
import { defineAction, type Job } from "../writer/actions.ts";
import { gainAdrenaline } from "./adrenaline.ts";
import { inflict, mend } from "./harm.ts";
import { about, carried, mustBeUp, ownerOf, spendUse } from "./needs.ts";
import { reachFor } from "./reach.ts";
import { changeSanity } from "./sanity.ts";
import { BodyPart } from "./schemas.ts";
import { spendAction } from "./turn.ts";

const GearOrder = v.object({ item: v.string(), patient: v.string(), part: v.nullable(BodyPart), risky: v.boolean() });
type GearJob = Job<v.InferOutput<typeof GearOrder>>;

export const isMedic = (actor: CreatureActor): boolean =>
  itemsOf(actor, "ability").some(({ system }) => system.effect === "medic");

async function treat(job: GearJob, { system }: Item.OfType<"gear">): Promise<void> {
  const { actor, ledger, cup, payload } = job;
  const patient = creatureAt(payload.patient);
  if (!patient) throw new Refusal("targetGone");
  if (!payload.part) throw new Refusal("choosePart");
  if (patient.uuid !== actor.uuid && !isMedic(actor)) throw new Refusal("notMedic");
  if (payload.risky && !(isMedic(actor) && system.kit)) throw new Refusal("notRisky");
  if (patient.system.dead) throw new Refusal("dead");
  reachFor(ledger, actor, patient);

  const face = payload.risky ? await cup.die("risky", RISKY_DIE) : 0;
  if (payload.risky) ledger.note("risky", { values: { face } });
  mend({ ledger, cup, actor: patient }, payload.part, system.amount + face);
  const amount = riskyHandDamage(face);
  if (amount > 0) for (const part of HANDS) await inflict(job, { part, amount, ignoreArmor: true });
}

async function takeEffect(job: GearJob, item: Item.OfType<"gear">): Promise<void> {
  const { actor } = job;
  const { effect, amount } = item.system;
  if (effect === "heal") await treat(job, item);
  if (effect === "sanity") {
    if (actor.system.sanity.value >= actor.system.sanity.max) throw new Refusal("sanityFull");
    await changeSanity(job, amount);
  }
  if (effect === "adrenaline") gainAdrenaline(job, amount);
}

const requestUse = defineAction({
  kind: "gear",
  payload: GearOrder,
  async plan(job) {
    const { actor, ledger, payload } = job;
    mustBeUp(actor);
    const item = carried(actor, payload.item, "gear");
    ledger.note("used", { subject: about(actor), values: { item: item.name } });
    if (item.system.consumed) ledger.deleteItem(actor, item);
    else spendUse(ledger.gauge(item, "uses"), item);
    await takeEffect(job, item);
    spendAction(ledger, actor);
  },
});

export async function useGear(
  item: Item.Implementation,
  options: { patient?: CreatureActor; part?: Part; risky?: boolean } = {},
) {
  const actor = ownerOf(item);
  const { patient = actor, part = null, risky = false } = options;
  const order = { item: item.uuid, patient: patient.uuid, part, risky };
  return requestUse(order, { actor, roll: (cup) => cup.dice("risky", Number(risky), RISKY_DIE) });
}

/** Wears or removes armor, or switches a light. It is the owner's own business, and needs no GM. */
export async function toggleEquipped(item: Item.Implementation): Promise<void> {
  const actor = ownerOf(item);
  const toggled = carried(actor, item.uuid, "armor", "gear");
  const equipped = !toggled.system.equipped;
  const worn = actor.system.worn.map(({ id, system }) => ({ id, ...system.armor }));
  const displaced =
    equipped && isItem(toggled, "armor") ? displacedBy({ id: toggled.id, ...toggled.system.armor }, worn) : [];
  await actor.updateEmbeddedDocuments("Item", [
    { _id: toggled.id, system: { equipped } },
    ...displaced.map(({ id }) => ({ _id: id, system: { equipped: false } })),
  ]);
}

const requestRepair = defineAction({
  kind: "repair",
  payload: v.object({ item: v.string() }),
  plan({ actor, payload, ledger }) {
    mustBeUp(actor);
    const armor = carried(actor, payload.item, "armor");
    const values = { item: armor.name };
    if (restore(ledger.gauge(armor, "durability"), Infinity) === 0) throw new Refusal("notDamaged", values);
    ledger.note("repaired", { subject: about(actor), values });
    spendAction(ledger, actor);
  },
});

export const repair = async (armor: Item.Implementation) =>
  requestRepair({ item: armor.uuid }, { actor: ownerOf(armor) });
