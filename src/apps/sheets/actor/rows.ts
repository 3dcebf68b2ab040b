import { CARRIED, isItem, spareRounds } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { PSI_COSTS, SENSES } from "../../../rules/abilities.ts";
import { optionsOf } from "../../window/fields.ts";
import { stored } from "../editing.ts";
import { factsOf } from "../facts.ts";
import { enrich, fieldsOf } from "../fields.ts";

export const ITEM_TYPES = [...CARRIED, "specialty", "role", "ability"] as const;
export type OwnedItem = Item.OfType<(typeof ITEM_TYPES)[number]>;

const SECONDS_PER_MINUTE = 60;
/** More rounds than this are drawn as one bar. */
const MOST_TICKS = 20;

const button = (action: string, label = action, more = {}) => ({ action, label: t(`Sheet.${label}`), ...more });

function gaugeOf(item: OwnedItem, name: string, { value, max }: { value: number; max: number }, loose = false) {
  const path = `system.${name}.value`;
  const fill = Math.round((100 * Math.min(value, max)) / Math.max(max, 1));
  const ticks = max > MOST_TICKS ? 1 : max;
  return { path, label: t(`Field.${name}.value`), value: stored(item, path), max, loose, fill, ticks };
}

const usesOf = (item: Item.OfType<"gear" | "ability">) =>
  item.system.uses.max > 0 && gaugeOf(item, "uses", item.system.uses);

function firearmControls(gun: Item.OfType<"firearm">) {
  const { loaded } = gun.system;
  const empty = loaded.value === 0;
  return {
    gauge: gaugeOf(gun, "loaded", loaded),
    note: t("Sheet.spare", { rounds: spareRounds(gun) }),
    buttons: [button("reload", "reload", { primary: empty }), button("attack", "attack", { primary: !empty })],
  };
}

function armorControls(armor: Item.OfType<"armor">) {
  const { durability, equipped, layered } = armor.system;
  return {
    gauge: !layered && gaugeOf(armor, "durability", durability),
    note: equipped && t("Sheet.worn"),
    buttons: [
      ...(durability.value < durability.max ? [button("repair")] : []),
      button("equip", equipped ? "takeOff" : "wear"),
    ],
  };
}

function gearControls(gear: Item.OfType<"gear">) {
  const { effect, equipped } = gear.system;
  const gauge = usesOf(gear);
  if (effect === "light")
    return { note: equipped && t("Sheet.lit"), buttons: [button("equip", equipped ? "switchOff" : "switchOn")] };
  if (effect === "boost")
    return { note: equipped && t("Sheet.worn"), buttons: [button("equip", equipped ? "takeOff" : "wear")] };
  return { gauge, buttons: effect === "none" || effect === "storage" ? [] : [button("useGear", "use")] };
}

function abilityControls(ability: Item.OfType<"ability">) {
  const { effect, until, running } = ability.system;
  const gauge = usesOf(ability);
  if (effect === "psi") {
    const minutes = Math.ceil(((until ?? 0) - game.time.worldTime) / SECONDS_PER_MINUTE);
    const buttons = PSI_COSTS.map((cost) => button("useAbility", `cost.${cost}`, { cost }));
    return { gauge, note: running && t("Sheet.minutesLeft", { minutes }), buttons };
  }
  const sense =
    effect === "cognitohazard" && fieldsOf(ability).select("sense", optionsOf(SENSES, "Sense"), { of: ability.name });
  // These two are offered where they apply: on a kit, and beside Dodge.
  const passive = effect === "medic" || effect === "acidSweat";
  return { gauge, sense, buttons: passive ? [] : [button("useAbility", "use")] };
}

function controlsOf(item: unknown) {
  if (isItem(item, "firearm")) return firearmControls(item);
  if (isItem(item, "melee")) return { buttons: [button("attack", "attack", { primary: true })] };
  if (isItem(item, "armor")) return armorControls(item);
  if (isItem(item, "gear")) return gearControls(item);
  if (isItem(item, "ability")) return abilityControls(item);
  if (isItem(item, "specialty")) return { buttons: [button("checkSpecialty", "roll")] };
  if (isItem(item, "ammunition"))
    return { gauge: gaugeOf(item, "rounds", item.system.rounds, item.system.loose), buttons: [] };
  return { buttons: [] };
}

async function detailsOf(item: OwnedItem) {
  const { description, gmNotes } = item.system;
  return {
    description: await enrich(description, item),
    gmNotes: game.user.isGM && (await enrich(gmNotes, item)),
    carried: isItem(item, ...CARRIED),
  };
}

/** Contexts of templates/actor/row.hbs, by name. Only an expanded row pays for its description. */
export function rowsOf(items: OwnedItem[], expanded: ReadonlySet<string>) {
  const sorted = items.toSorted((a, b) => a.name.localeCompare(b.name));
  return Promise.all(
    sorted.map(async (item) => ({
      id: item.id,
      name: item.name,
      img: CSS.escape(item.img ?? ""),
      facts: factsOf(item),
      details: item.id !== null && expanded.has(item.id) && (await detailsOf(item)),
      ...controlsOf(item),
    })),
  );
}
