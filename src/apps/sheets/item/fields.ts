import { catalogued } from "../../../data/catalogue.ts";
import { isItem, type OurItem, type WeaponItem } from "../../../data/guards.ts";
import { hasSense, listedPowers } from "../../../data/powers.ts";
import { t } from "../../../i18n.ts";
import { ACCESS_LEVELS } from "../../../rules/basics.ts";
import { FIRE_MODES } from "../../../rules/combat/weapon.ts";
import { SIZES } from "../../../rules/creature/carrying.ts";
import { DAMAGE_KINDS } from "../../../rules/creature/harm.ts";
import { PURPOSES } from "../../../rules/dice/check.ts";
import { SENSES } from "../../../rules/powers/power.ts";
import { optionsIn, optionsOf, type Field, type Option } from "../../window/fields.ts";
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

function damageFields(weapon: WeaponItem) {
  const { number, damage, select } = fieldsOf(weapon);
  const { damageKind } = weapon.system;
  const kinds = optionsIn({ ...DAMAGE_KINDS, [damageKind]: DAMAGE_KINDS[damageKind] ?? { name: damageKind } });
  return [damage("damage"), select("damageKind", kinds), number("piercing")];
}

async function firearmFields(gun: Item.OfType<"firearm">) {
  const { number, flag, select } = fieldsOf(gun);
  const { natural, mode, chainFire } = gun.system;
  const rounds = natural
    ? []
    : [
        number("loaded.value"),
        number("loaded.max"),
        select("ammunition", await ammunitionOptions(gun)),
        select("size", optionsOf(SIZES, "Size")),
      ];
  return [
    ...damageFields(gun),
    flag("natural"),
    number("range.min"),
    number("range.max"),
    ...rounds,
    flag("pistol"),
    (!natural || chainFire) && flag("chainFire"),
    select("mode", optionsOf(FIRE_MODES, "FireMode"), { hint: t("Sheet.modeHint") }),
    mode === "explosive" && number("radius"),
  ];
}

/** Uses are spent only by a power that costs them. Gear or an ability with no powers may count them by hand. */
function usesFields(item: OurItem) {
  const [{ number }, powers] = [fieldsOf(item), listedPowers(item)];
  const typed: unknown = item;
  const byHand = powers.length === 0 && (isItem(typed, "ability") || (isItem(typed, "gear") && !typed.system.consumed));
  const counted = byHand || item.system.uses.max > 0 || powers.some(({ cost }) => cost.uses > 0);
  return counted ? [number("uses.value"), number("uses.max")] : [];
}

async function fieldsByType(item: Item.Implementation): Promise<(Field | false)[]> {
  const { number, flag, select } = fieldsOf(item);
  const typed: unknown = item;
  if (isItem(typed, "firearm")) return firearmFields(typed);
  if (isItem(typed, "gear")) {
    const levels = [{ value: "none", label: t("Size.none") }, ...optionsOf(ACCESS_LEVELS, "Access")];
    const keycard = select("access", levels, { label: t("Field.keycard"), hint: t("Terminal.hint.keycard") });
    return [select("size", optionsOf(SIZES, "Size")), flag("consumed"), keycard];
  }
  if (isItem(typed, "ability")) return [hasSense(typed) && select("sense", optionsOf(SENSES, "Sense"))];
  if (isItem(typed, "melee"))
    return [
      ...damageFields(typed),
      number("reach"),
      select("size", optionsOf(SIZES, "Size"), { hint: t("Sheet.naturalHint") }),
    ];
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
export const itemFields = async (item: OurItem) =>
  [
    ...(await fieldsByType(item)),
    ...usesFields(item),
    isItem(item, "firearm", "melee") && fieldsOf(item).sound("sound"),
  ].filter(Boolean);
