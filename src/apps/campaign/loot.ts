import { contentsOf, findsFor, searcherFor } from "../../actions/items/searching.ts";
import { takeItems } from "../../actions/items/transfer.ts";
import { byName } from "../../data/catalogue.ts";
import { isContainer, isItem, type CreatureActor, type Holder } from "../../data/guards.ts";
import { nameFor } from "../../data/naming.ts";
import { Refusal, t } from "../../i18n.ts";
import { ask } from "../dialogs/ask.ts";
import { statisticsOf } from "../sheets/facts.ts";
import { lockView, promptUnlock } from "./locks.ts";

function roundsIn(item: unknown): string | false {
  if (isItem(item, "firearm")) return t("Container.rounds", { ...item.system.loaded });
  if (!isItem(item, "ammunition")) return false;
  return t(item.system.loose ? "Container.looseRounds" : "Container.rounds", { ...item.system.rounds });
}

/** What is to be had from a body or a container, by name. */
export const findRows = (holder: Holder) =>
  contentsOf(holder)
    .sort(byName)
    .map((item) => ({
      id: item.id,
      uuid: item.uuid,
      name: item.name,
      img: item.img,
      facts: [roundsIn(item), statisticsOf(item)].filter(Boolean).join(" · "),
    }));

/** Offers all that a creature can take from where it stands. */
export async function loot(actor: CreatureActor): Promise<unknown> {
  const groups = findsFor(searcherFor(actor))
    .map(({ holder, subject }) => {
      const lock = isContainer(holder) && holder.system.locked && lockView(holder, actor);
      const name = isContainer(holder) ? subject.name : nameFor(subject);
      return { holder, uuid: holder.uuid, name, lock, rows: lock ? [] : findRows(holder) };
    })
    .filter(({ lock, rows }) => lock || rows.length > 0);
  if (groups.length === 0) throw new Refusal("nothingToLoot");
  const answer = await ask({
    title: t("Sheet.loot"),
    template: "campaign/loot",
    context: { groups },
    buttons: groups.some(({ lock }) => !lock) ? ["Sheet.take"] : [],
    check({ action, ticked }) {
      if (action !== "choose" && !ticked("item")) throw new Refusal("nothingTicked");
    },
  });
  if (!answer) return;
  for (const { holder, rows } of groups) {
    const wanted = rows.filter(({ uuid }) => answer.all("item").includes(uuid));
    if (wanted.length > 0) await takeItems(actor, holder, wanted);
  }
  const chosen = groups.find(({ uuid }) => uuid === answer.button.dataset.value)?.holder;
  return isContainer(chosen) && promptUnlock(actor, chosen);
}
