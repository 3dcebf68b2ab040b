import { placePhantom } from "../../../actions/creature/phantoms.ts";
import { pickPhantomPlace } from "../../../canvas/phantoms.ts";
import { isOnView } from "../../../canvas/view.ts";
import { byName, packed } from "../../../data/catalogue.ts";
import { isCreature, type CreatureActor } from "../../../data/guards.ts";
import { allCreatures, creatureAt, tokenOf } from "../../../data/lookup.ts";
import { phantomOf } from "../../../data/phantoms.ts";
import { Refusal, t } from "../../../i18n.ts";
import { ask } from "../../dialogs/ask.ts";
import { selectField } from "../../window/fields.ts";

const optionOf = ({ uuid, name }: CreatureActor) => ({ value: uuid, label: name });

/** The world's NPCs, the bestiary's others, and then the characters. */
async function models(): Promise<CreatureActor[]> {
  const own = allCreatures()
    .filter(({ prototypeToken }) => !phantomOf(prototypeToken))
    .sort(byName);
  const bestiary = (await packed("enemies")).filter(isCreature).sort(byName);
  return [
    ...new Map(own.filter(({ type }) => type === "npc").map((actor) => [actor.name, actor])).values(),
    ...bestiary.filter(({ name }) => !own.some((actor) => actor.name === name)),
    ...own.filter(({ type }) => type === "character"),
  ];
}

/** Asks which of these characters sees a phantom, what it looks like and where it stands. */
export async function promptPhantom(characters: CreatureActor[]): Promise<void> {
  const beholders = characters.filter((actor) => isOnView(tokenOf(actor)));
  if (beholders.length === 0) throw new Refusal("phantomNeedsMap");
  const looks = await models();
  const answer = await ask({
    title: t("Phantom.title"),
    hint: t("Phantom.hint"),
    fields: [
      selectField({ name: "beholder", label: t("Phantom.beholder"), options: beholders.map(optionOf) }),
      selectField({ name: "model", label: t("Phantom.model"), options: looks.map(optionOf) }),
    ],
    buttons: ["Phantom.place"],
  });
  const model = looks.find(({ uuid }) => uuid === answer?.text("model"));
  const beholder = answer && creatureAt(answer.text("beholder"));
  if (!model || !beholder) return;
  const token = tokenOf(beholder);
  if (!isOnView(token)) throw new Refusal("phantomNeedsMap");
  const corner = await pickPhantomPlace(token, model.prototypeToken.width);
  if (corner) await placePhantom(token, model, corner);
}

/** The phantoms on the scene that is on view, for the panel's Dismiss buttons. */
export function phantomRows(): { uuid: string; label: string }[] {
  return (game.scenes.viewed?.tokens.filter((token) => Boolean(phantomOf(token))) ?? []).map((token) => ({
    uuid: token.uuid,
    label: t("Phantom.dismiss", { name: token.name, beholder: creatureAt(phantomOf(token) ?? "")?.name ?? "?" }),
  }));
}
