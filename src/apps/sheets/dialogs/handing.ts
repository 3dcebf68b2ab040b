import { giveItem, lootable } from "../../../actions/items/transfer.ts";
import { isCreature, type CreatureActor } from "../../../data/guards.ts";
import { nameFor } from "../../../data/naming.ts";
import { Refusal, t } from "../../../i18n.ts";
import { ask } from "../../dialogs/ask.ts";
import { statisticsOf } from "../facts.ts";
import { pick } from "./questions.ts";

export async function give(actor: CreatureActor, item: Item.Implementation): Promise<unknown> {
  const everyone: unknown[] = game.actors.contents;
  const others = everyone
    .filter(isCreature)
    .filter(
      (other) => other.type === "character" && other.uuid !== actor.uuid && (other.hasPlayerOwner || other.visible),
    );
  if (others.length === 0) throw new Refusal("nobodyToGive");
  const choices = others.map(({ uuid, name, img }) => ({ value: uuid, name, img }));
  const chosen = await pick(t("Sheet.give"), t("Sheet.giveHint", { item: item.name }), choices);
  const recipient = others.find(({ uuid }) => uuid === chosen);
  return recipient && giveItem(item, recipient);
}

export async function loot(actor: CreatureActor): Promise<void> {
  const bodies = lootable(actor);
  if (bodies.length === 0) throw new Refusal("nothingToLoot");
  const groups = bodies.map(({ subject, items }) => ({
    name: nameFor(subject),
    choices: items.map((item) => ({ value: item.uuid, name: item.name, img: item.img, facts: statisticsOf(item) })),
  }));
  const answer = await ask({
    title: t("Sheet.loot"),
    template: "actor/dialogs/loot",
    context: { groups },
    buttons: ["Sheet.take"],
    check({ ticked }) {
      if (!ticked("item")) throw new Refusal("nothingTicked");
    },
  });
  const wanted = answer?.all("item") ?? [];
  for (const item of bodies.flatMap(({ items }) => items)) if (wanted.includes(item.uuid)) await giveItem(item, actor);
}
