import { award, awardsOf, knownSpecialties, openAwards, spendAward } from "../../actions/campaign/awards.ts";
import { loadLibrary } from "../../actions/roles/library.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { listOf, Refusal, t } from "../../i18n.ts";
import { ATTRIBUTES } from "../../rules/basics.ts";
import { allows, AWARD_KINDS, canRaise, isTwin, needsSwap } from "../../rules/campaign/awards.ts";
import { ask } from "../dialogs/ask.ts";
import { confirmLoss } from "../dialogs/confirm.ts";
import { askWhichToGiveUp } from "../sheets/dialogs/adding.ts";
import { optionsOf, selectField, textField } from "../window/fields.ts";

/** For the GM: one award to each of these. */
export async function promptAward(actors: CreatureActor[]): Promise<void> {
  const answer = await ask({
    title: t("Award.give"),
    hint: t("Award.giveHint", { names: listOf(actors.map(({ name }) => name)) }),
    fields: [
      selectField({ name: "kind", label: t("Award.what"), options: optionsOf(AWARD_KINDS, "Award.kind") }),
      textField({ name: "reason", label: t("Award.reason"), maxLength: 200 }),
    ],
    buttons: ["Award.give"],
    width: 440,
  });
  const kind = answer?.choice("kind", AWARD_KINDS);
  if (answer && kind) for (const actor of actors) await award(actor, { kind, reason: answer.text("reason") });
}

function raisesFor({ system }: CreatureActor) {
  const { attributes } = system.toObject();
  return ATTRIBUTES.filter((attribute) => canRaise(attributes[attribute])).map((value) => ({
    value,
    label: t("Award.raise", { attribute: t(`Attribute.${value}`), from: attributes[value], to: attributes[value] + 1 }),
  }));
}

async function unknownTo(actor: CreatureActor) {
  const known = knownSpecialties(actor);
  const { specialties } = await loadLibrary();
  return specialties.filter(
    (item) =>
      (item.pack || item.visible) && !known.some((one) => isTwin(one, { key: item.system.key, name: item.name })),
  );
}

/** For the player: what to spend an award on. With no `id`, it is the earliest that is still open. */
export async function promptGain(actor: CreatureActor, id?: string): Promise<unknown> {
  const open = openAwards(actor).find((one) => one.id === (id ?? one.id));
  if (!open) throw new Refusal("awardSpent");
  const raises = allows(open.kind, "attribute") ? raisesFor(actor) : [];
  const specialties = allows(open.kind, "specialty") ? await unknownTo(actor) : [];
  const answer = await ask({
    title: t("Award.choosing", { name: actor.name }),
    hint: open.reason,
    template: "campaign/gain",
    context: {
      raises,
      specialties: specialties.map(({ uuid, name, img }) => ({ uuid, name, img })),
      swaps: needsSwap(knownSpecialties(actor)),
    },
    width: 480,
  });
  if (!answer) return null;
  const { value } = answer.button.dataset;
  const attribute = ATTRIBUTES.find((key) => key === value);
  if (attribute) return spendAward(actor, open.id, { type: "attribute", attribute });
  const specialty = specialties.find(({ uuid }) => uuid === value);
  if (!specialty)
    return (
      (await confirmLoss("Award.decline", t("Award.declineHint"))) && spendAward(actor, open.id, { type: "nothing" })
    );
  const full = needsSwap(knownSpecialties(actor));
  const givenUp = full ? (await askWhichToGiveUp(actor, specialty.name))?.system.key : "";
  return givenUp !== undefined && spendAward(actor, open.id, { type: "specialty", uuid: specialty.uuid, givenUp });
}

function gainText({ state, kind, attribute, specialty, replaced }: ReturnType<typeof awardsOf>[number]): string {
  if (state === "open") return t(`Award.kind.${kind}`);
  if (state === "declined") return t("Award.declined");
  if (attribute) return t("Award.raised", { attribute: t(`Attribute.${attribute}`) });
  return replaced ? t("Award.swapped", { specialty, replaced }) : specialty;
}

/** The rows of templates/campaign/awards.hbs. */
export const awardRows = (actor: CreatureActor) =>
  awardsOf(actor).map((one) => ({ id: one.id, text: gainText(one), reason: one.reason, open: one.state === "open" }));
