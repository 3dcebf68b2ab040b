import { isItem, isOurItem, type WeaponItem } from "../../data/guards.ts";
import { damageKindName } from "../../data/naming.ts";
import { listedPowers } from "../../data/powers.ts";
import { t } from "../../i18n.ts";
import { leastDamage, mostDamage } from "../../rules/dice/damage.ts";
import { withSign } from "../dice.ts";
import { namedSentence } from "../powers/words.ts";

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

function damageFacts({ system: { damageKind, piercing } }: WeaponItem, damage: string): Fact[] {
  const kind = damageKindName(damageKind).toLowerCase();
  return [
    t(damageKind === "physical" ? "Fact.damage" : "Fact.damageOfKind", { damage, kind }),
    piercing > 0 && t("Fact.piercing", { piercing }),
  ];
}

function ownFacts(item: unknown): Fact[] {
  if (isItem(item, "firearm")) {
    const { damage, range, mode, radius } = item.system;
    const manner = mode === "explosive" ? t("Fact.radius", { radius }) : t(`FireMode.${mode}`);
    return [...damageFacts(item, damage), t("Fact.range", { ...range }), mode !== "single" && manner];
  }
  if (isItem(item, "melee")) {
    const { damage, reach } = item.system.weapon;
    const span = new Set([leastDamage(damage), mostDamage(damage)]);
    return [...damageFacts(item, [...span].join("–")), t("Fact.reach", { reach })];
  }
  if (isItem(item, "armor")) return armorFacts(item);
  if (isItem(item, "gear")) {
    const { consumed, access } = item.system;
    return [consumed && t("Fact.consumed"), access !== "none" && t("Fact.keycard", { access: t(`Access.${access}`) })];
  }
  if (isItem(item, "ammunition")) return [t(item.system.loose ? "Field.loose" : "Fact.magazine")];
  if (isItem(item, "role")) return [t("Fact.access", { access: t(`Access.${item.system.access}`) })];
  if (isItem(item, "specialty")) {
    const { modifier, purpose } = item.system;
    return [withSign(modifier), purpose !== "none" && t(`SpecialtyUse.${purpose}`)];
  }
  return [];
}

/** An item's numbers in one line. */
export function numbersOf(item: unknown): string {
  const heavy = isItem(item, "firearm", "melee", "armor", "gear") && item.system.size === "heavy";
  return [...ownFacts(item), heavy && t("Size.heavy")].filter(Boolean).join(" · ");
}

/** Its numbers, and then its powers. */
export function statisticsOf(item: unknown): string {
  const powers = isOurItem(item) ? listedPowers(item).map(namedSentence) : [];
  return [numbersOf(item), ...powers].filter(Boolean).join("\n");
}
