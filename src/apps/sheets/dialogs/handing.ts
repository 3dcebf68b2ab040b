import { findsFor, searcherFor } from "../../../actions/items/searching.ts";
import { giveItem } from "../../../actions/items/transfer.ts";
import { isContainer, type CreatureActor } from "../../../data/guards.ts";
import { allCharacters } from "../../../data/lookup.ts";
import { Refusal, t } from "../../../i18n.ts";
import { pick } from "../../dialogs/pick.ts";

/** Offers the other characters, and any open container within reach. */
export async function give(actor: CreatureActor, item: Item.Implementation): Promise<unknown> {
  const characters = allCharacters().filter(
    (other) => other.uuid !== actor.uuid && (other.hasPlayerOwner || other.visible),
  );
  const containers = findsFor(searcherFor(actor))
    .map(({ holder }) => holder)
    .filter((holder) => isContainer(holder) && !holder.system.locked);
  const others = [...characters.filter(({ system }) => !system.isDead), ...containers];
  if (others.length === 0) throw new Refusal("nobodyToGive");
  const choices = others.map(({ uuid, name, img }) => ({ value: uuid, name, img }));
  const chosen = await pick(t("Sheet.give"), t("Sheet.giveHint", { item: item.name }), choices);
  const recipient = others.find(({ uuid }) => uuid === chosen);
  return recipient && giveItem(item, recipient);
}
