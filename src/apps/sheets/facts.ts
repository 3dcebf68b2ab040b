import { isItem, ITEM_TYPES } from "../../data/guards.ts";
import { powersOn } from "../../data/powers.ts";
import { t } from "../../i18n.ts";
import { leastDamage, mostDamage } from "../../rules/dice/damage.ts";
import { sentenceOf } from "../powers/words.ts";

type Fact = string | false;

function armorFacts({ system }: Item.OfType<"armor">): Fact[] {
  return [
    system.durability.value === 0 && t("Fact.broken"),
    system.reduction > 0 && t("Fact.reduction", { amount: system.reduction }),
    system.covers.map((part) => t(`Part.${part}`)).join(", "),
    system.nightVision && t("Field.nightVision"),
    system.extraMagazines > 0 && t("Fact.magazines", { amount: system.extraMagazines }),
  ];
}

function ownFacts(item: unknown): Fact[] {
  if (isItem(item, "firearm")) {
    const { damage, range, mode, radius } = item.system;
    const manner = mode === "explosive" ? t("Fact.radius", { radius }) : t(`FireMode.${mode}`);
    return [t("Fact.damage", { damage }), t("Fact.range", { ...range }), mode !== "single" && manner];
  }
  if (isItem(item, "melee")) {
    const { damage, reach } = item.system.weapon;
    const span = new Set([leastDamage(damage), mostDamage(damage)]);
    return [t("Fact.damage", { damage: [...span].join("–") }), t("Fact.reach", { reach })];
  }
  if (isItem(item, "armor")) return armorFacts(item);
  if (isItem(item, "gear")) return [item.system.consumed && t("Fact.consumed")];
  if (isItem(item, "ammunition")) return [t(item.system.loose ? "Field.loose" : "Fact.magazine")];
  if (isItem(item, "role")) return [t("Fact.access", { access: t(`Access.${item.system.access}`) })];
  if (isItem(item, "specialty")) {
    const { modifier, purpose } = item.system;
    return [`${modifier < 0 ? "" : "+"}${modifier}`, purpose !== "none" && t(`SpecialtyUse.${purpose}`)];
  }
  return [];
}

/** An item's statistics in one line. */
export function statisticsOf(item: unknown): string {
  const heavy = isItem(item, "firearm", "melee", "armor", "gear") && item.system.size === "heavy";
  const powers = isItem(item, ...ITEM_TYPES) ? powersOn(item).map(sentenceOf) : [];
  return [...ownFacts(item), heavy && t("Size.heavy"), ...powers].filter(Boolean).join(" · ");
}
