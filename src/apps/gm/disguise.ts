import { setRevealed } from "../../actions/creature/reveal.ts";
import { isRevealed, SEEMING_SIDES } from "../../data/disguise.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { ask } from "../dialogs/ask.ts";

const BROWSE = "browse";

/** Its own, the one that it wears now, and that of anyone in the world. */
function picturesFor({ system: { disguise } }: CreatureActor) {
  const labels = new Map([["", t("Disguise.ownPicture")]]);
  for (const { name, prototypeToken } of game.actors) {
    const picture = prototypeToken.texture.src;
    if (picture && !labels.has(picture)) labels.set(picture, name);
  }
  if (!labels.has(disguise.picture)) labels.set(disguise.picture, disguise.picture.replace(/.*\//, ""));
  labels.set(BROWSE, t("Disguise.browse"));
  return Array.from(labels, ([picture, label]) => ({ picture, label, selected: picture === disguise.picture }));
}

export async function editDisguise(actor: CreatureActor): Promise<void> {
  const { disguise } = actor.system;
  const sides = SEEMING_SIDES.map((side) => ({
    side,
    label: t(`Disguise.Side.${side}`),
    selected: side === disguise.side,
  }));
  const answer = await ask({
    title: t("Disguise.title", { name: actor.name }),
    template: "gm/disguise",
    context: { name: disguise.name, pictures: picturesFor(actor), sides },
    buttons: ["Disguise.save"],
  });
  if (!answer) return;
  const [name, picture] = [answer.text("name"), answer.text("picture")];
  const side = SEEMING_SIDES.find((one) => one === answer.text("side")) ?? "own";
  if (isRevealed(actor.uuid)) await setRevealed([actor.uuid], false);
  await actor.update({ system: { disguise: { name, side, ...(picture !== BROWSE && { picture }) } } });
  if (picture !== BROWSE) return;
  const callback = (path: string) => void actor.update({ system: { disguise: { picture: path } } });
  const picker = new foundry.applications.apps.FilePicker.implementation({ type: "image", callback });
  await picker.render({ force: true });
}
