import * as v from "valibot";
import { copyData, itemAt } from "../../data/catalogue.ts";
import { isItem, itemsOf, type CreatureActor } from "../../data/guards.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/basics.ts";
import { AWARD_KINDS, makingWay, mustBeRaisable, type AwardKind } from "../../rules/campaign/awards.ts";
import { defineAction, type Job } from "../../writer/actions.ts";
import { Words } from "../schemas.ts";

/** A character's awards, the earliest first. */
export const awardsOf = ({ system }: CreatureActor) =>
  Object.entries(system.awards)
    .map(([id, award]) => ({ id, ...award }))
    .filter(({ state }) => state !== "withdrawn")
    .sort((a, b) => a.order - b.order);

export const openAwards = (actor: CreatureActor) => awardsOf(actor).filter(({ state }) => state === "open");

export const knownSpecialties = (actor: CreatureActor) =>
  itemsOf(actor, "specialty").map((item) => ({ item, key: item.system.key, name: item.name }));

const fieldsAt = (id: string, values: object) =>
  Object.fromEntries(Object.entries(values).map(([field, value]) => [`system.awards.${id}.${field}`, value]));

const Award = v.object({ kind: v.picklist(AWARD_KINDS), reason: Words });
export type Award = v.InferOutput<typeof Award>;

const requestAward = defineAction({
  kind: "award",
  gmOnly: true,
  payload: Award,
  plan({ actor, payload, ledger }) {
    if (actor.type !== "character" || actor.system.isDead) throw new Refusal("notAwardable", { name: actor.name });
    const [id, order] = [foundry.utils.randomID(), Object.keys(actor.system.awards).length];
    const unspent = { attribute: "", specialty: "", replaced: "" };
    // An undo goes back to the first of these, and is refused once the award has been spent.
    ledger.put(actor, fieldsAt(id, { ...payload, ...unspent, order, state: "withdrawn" }));
    ledger.strict = true;
    ledger.set(actor, fieldsAt(id, { state: "open" }));
    ledger.keep("award", { id });
    ledger.note(`awarded.${payload.kind}`, { subject: subjectOf(actor) });
    if (payload.reason) ledger.note("awardedFor", { values: { reason: payload.reason }, aside: true });
  },
});

export const award = (actor: CreatureActor, given: Award) => requestAward(given, { actor });

const Gain = v.variant("type", [
  v.object({ type: v.literal("attribute"), attribute: v.picklist(ATTRIBUTES) }),
  /** `givenUp` is the key of the specialty that makes way, if one must. */
  v.object({ type: v.literal("specialty"), uuid: v.string(), givenUp: v.string() }),
  v.object({ type: v.literal("nothing") }),
]);
export type Gain = v.InferOutput<typeof Gain>;

function raise({ actor, ledger }: Job<unknown>, kind: AwardKind, attribute: Attribute) {
  const { attributes } = actor.system.toObject();
  mustBeRaisable(kind, attributes, attribute);
  ledger.add(actor, `system.attributes.${attribute}`, 1, false);
  const [terms, values] = [{ attribute: `Attribute.${attribute}` }, { score: attributes[attribute] + 1 }];
  ledger.note("raised", { subject: subjectOf(actor), terms, values });
  return { state: "taken", attribute };
}

async function learn({ actor, author, ledger }: Job<unknown>, kind: AwardKind, uuid: string, givenUp: string) {
  const item = await itemAt(uuid);
  const specialty: unknown = item;
  const isOffered = item && !item.parent && (item.pack || item.testUserPermission(author, "LIMITED"));
  if (!isOffered || !isItem(specialty, "specialty")) throw new Refusal("noLongerThere");
  const leaving = makingWay(kind, knownSpecialties(actor), { key: specialty.system.key, name: item.name }, givenUp);
  // What was earned stays through a change of role.
  ledger.create(actor, copyData(item, { flags: { terminals: { grantedBy: "" } } }));
  if (leaving) ledger.remove(actor, leaving.item);
  const values = { specialty: item.name, replaced: leaving?.name ?? "" };
  ledger.note(leaving ? "swapped" : "learned", { subject: subjectOf(actor), values });
  return { state: "taken", ...values };
}

async function gainOf(job: Job<unknown>, kind: AwardKind, gain: Gain): Promise<object> {
  if (gain.type === "attribute") return raise(job, kind, gain.attribute);
  if (gain.type === "specialty") return learn(job, kind, gain.uuid, gain.givenUp);
  job.ledger.note("declined", { subject: subjectOf(job.actor) });
  return { state: "declined" };
}

const requestGain = defineAction({
  kind: "gain",
  payload: v.object({ id: v.string(), gain: Gain }),
  async plan(job) {
    const { actor, payload, ledger } = job;
    const open = openAwards(actor).find(({ id }) => id === payload.id);
    if (!open) throw new Refusal("awardSpent");
    // A specialty that has since been swapped away cannot be taken back, while a point always can.
    ledger.strict = payload.gain.type === "specialty";
    ledger.set(actor, fieldsAt(open.id, await gainOf(job, open.kind, payload.gain)));
  },
});

export const spendAward = (actor: CreatureActor, id: string, gain: Gain) => requestGain({ id, gain }, { actor });
