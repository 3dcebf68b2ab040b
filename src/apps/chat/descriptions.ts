import { attacksOn } from "../../actions/attack/blows.ts";
import { isOurItem } from "../../data/guards.ts";
import { documentAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { mayObserve } from "../../data/naming.ts";
import { t } from "../../i18n.ts";
import type { Attack } from "../../rules/combat/attack-record.ts";
import { enrich } from "../sheets/fields.ts";
import type { AddFold, Fold } from "./folds.ts";

/** More would crowd out the result. */
const MOST = 2;

function itemsOn({ system }: Card, attacks: Attack[]): string[] {
  return [
    ...attacks.map(({ weapon }) => weapon.id),
    ...system.entries.flatMap((entry) => (entry.type === "power" ? entry.power.item.id : [])),
    ...system.history.flatMap(({ impact }) =>
      impact.type === "reload" ? impact.gun : impact.type === "repair" ? impact.item : [],
    ),
  ];
}

/** A line that opens for each item that a card tells of, if this viewer may look at its owner's sheet. */
export function descriptionsOn(card: Card, fold: AddFold): Fold[] {
  const folds = new Map<string, Fold>();
  for (const uuid of itemsOn(card, attacksOn(card))) {
    const item = documentAt(uuid);
    if (!isOurItem(item) || !item.system.description || folds.has(item.system.key)) continue;
    if (!item.parent || !mayObserve(item.parent.uuid)) continue;
    const heading = { name: t("Card.about", { item: item.name }) };
    folds.set(
      item.system.key,
      fold(uuid, heading, () => enrich(item.system.description, item)),
    );
  }
  return [...folds.values()].slice(0, MOST);
}
