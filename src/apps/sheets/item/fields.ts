import { hasSense } from "../../../actions/roles/kit.ts";
import { catalogued } from "../../../data/catalogue.ts";
import { isItem } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { ACCESS_LEVELS } from "../../../rules/basics.ts";
import { FIRE_MODES } from "../../../rules/combat/weapon.ts";
import { SIZES } from "../../../rules/creature/carrying.ts";
import { PURPOSES } from "../../../rules/dice/check.ts";
import { SENSES } from "../../../rules/powers/power.ts";
import { optionsOf, type Field, type Option } from "../../window/fields.ts";
import { fieldsOf } from "../fields.ts";

async function ammunitionOptions(gun: Item.OfType<"firearm">): Promise<Option[]> {
  const carried: unknown[] = gun.parent?.items.contents ?? [];
  const kinds = [...carried.filter((item) => isItem(item, "ammunition")), ...(await catalogued("ammunition"))];
  const names = new Map([
    [gun.system.ammunition, gun.system.ammunition],
    ["", t("Size.none")],
    ...kinds.map(({ name, system }) => [system.key, name] as const),
  ]);
  return Array.from(names, ([value, label]) => ({ value, label }));
}

async function firearmFields(gun: Item.OfType<"firearm">) {
  const { number, damage, flag, select } = fieldsOf(gun);
  return [
    damage("damage"),
    select("mode", optionsOf(FIRE_MODES, "FireMode"), { hint: t("Sheet.modeHint") }),
    number("range.min"),
    number("range.max"),
    number("loaded.value"),
    number("loaded.max"),
    select("ammunition", await ammunitionOptions(gun)),
    select("size", optionsOf(SIZES, "Size")),
    flag("pistol"),
    flag("chainFire"),
    gun.system.mode === "explosive" && number("radius"),
    fieldsOf(gun).sound("sound"),
  ];
}

function gearFields(gear: Item.OfType<"gear">) {
  const { number, flag, select } = fieldsOf(gear);
  const uses = gear.system.consumed ? [] : [number("uses.value"), number("uses.max")];
  return [select("size", optionsOf(SIZES, "Size")), flag("consumed"), ...uses];
}

function abilityFields(ability: Item.OfType<"ability">) {
  const { number, select } = fieldsOf(ability);
  return [number("uses.value"), number("uses.max"), hasSense(ability) && select("sense", optionsOf(SENSES, "Sense"))];
}

async function fieldsByType(item: Item.Implementation): Promise<(Field | false)[]> {
  const { number, damage, flag, select } = fieldsOf(item);
  const typed: unknown = item;
  if (isItem(typed, "firearm")) return firearmFields(typed);
  if (isItem(typed, "gear")) return gearFields(typed);
  if (isItem(typed, "ability")) return abilityFields(typed);
  if (isItem(typed, "melee")) {
    return [damage("damage"), select("size", optionsOf(SIZES, "Size")), number("reach"), fieldsOf(item).sound("sound")];
  }
  if (isItem(typed, "armor")) {
    return [
      number("reduction"),
      select("size", optionsOf(["light", "heavy"], "Size")),
      number("durability.value"),
      number("durability.max"),
      flag("layered"),
      flag("nightVision"),
      number("extraMagazines"),
    ];
  }
  if (isItem(typed, "ammunition")) {
    const { loose } = typed.system;
    return [number("rounds.value", { overflows: loose }), !loose && number("rounds.max"), flag("loose")];
  }
  if (isItem(typed, "role")) return [select("access", optionsOf(ACCESS_LEVELS, "Access")), number("freeSpecialties")];
  return [number("modifier"), select("purpose", optionsOf(["none", ...PURPOSES], "SpecialtyUse"))];
}

/** The fields that matter for an item as it is now set up. */
export const itemFields = async (item: Item.Implementation) => (await fieldsByType(item)).filter(Boolean);
