import { usablePowers } from "../../../actions/items/powers.ts";
import { byName } from "../../../data/catalogue.ts";
import { CARRIED, isItem, spareRounds, type OurItem } from "../../../data/guards.ts";
import { hasOutcome, hasSense, hasTrigger, minutesLeft } from "../../../data/powers.ts";
import { t } from "../../../i18n.ts";
import { SENSES } from "../../../rules/powers/power.ts";
import { powerName } from "../../powers/words.ts";
import { optionsOf } from "../../window/fields.ts";
import { stored } from "../editing.ts";
import { statisticsOf } from "../facts.ts";
import { enrich, fieldsOf } from "../fields.ts";

/** More rounds than this are drawn as one bar. */
const MOST_TICKS = 20;

const button = (action: string, label = action, more = {}) => ({ action, label: t(`Sheet.${label}`), ...more });

function gaugeOf(item: OurItem, name: string, { value, max }: { value: number; max: number }, loose = false) {
  const path = `system.${name}.value`;
  const fill = Math.round((100 * Math.min(value, max)) / Math.max(max, 1));
  const ticks = max > MOST_TICKS ? 1 : max;
  return { path, label: t(`Field.${name}.value`), value: stored(item, path), max, loose, fill, ticks };
}

const usesOf = (item: OurItem) => item.system.uses.max > 0 && gaugeOf(item, "uses", item.system.uses);

function firearmControls(gun: Item.OfType<"firearm">) {
  const { loaded, natural } = gun.system;
  if (natural) return { buttons: [button("attack", "attack", { primary: true })] };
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

/** A power that has a name of its own is a button by that name. */
const useButtons = (item: OurItem) =>
  usablePowers(item).map((power, index) => ({
    action: "use",
    label: power.name ? powerName(power) : t("Sheet.use"),
    power: `${index}`,
  }));

function gearControls(gear: Item.OfType<"gear">) {
  const { equipped } = gear.system;
  const [on, off, note] = hasOutcome(gear, "light") ? ["switchOn", "switchOff", "lit"] : ["wear", "takeOff", "worn"];
  const buttons = hasTrigger(gear, "equipped") ? [button("equip", equipped ? off : on)] : [];
  return { note: equipped && t(`Sheet.${note}`), buttons };
}

function abilityControls(ability: Item.OfType<"ability">) {
  const sense =
    hasSense(ability) && fieldsOf(ability).select("sense", optionsOf(SENSES, "Sense"), { of: ability.name });
  return { sense, buttons: [] };
}

function withPowers(item: OurItem) {
  const [controls, minutes] = [controlsOf(item), minutesLeft(item.system)];
  return {
    ...controls,
    gauges: [usesOf(item), "gauge" in controls && controls.gauge].filter(Boolean),
    ...(minutes > 0 && { note: t("Sheet.minutesLeft", { minutes }) }),
    buttons: [...useButtons(item), ...(minutes > 0 && game.user.isGM ? [button("endTime")] : []), ...controls.buttons],
  };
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

async function detailsOf(item: OurItem) {
  const { description, gmNotes } = item.system;
  return {
    description: await enrich(description, item),
    gmNotes: game.user.isGM && (await enrich(gmNotes, item)),
    carried: isItem(item, ...CARRIED),
  };
}

/** Contexts of templates/actor/row.hbs, by name. Only an expanded row pays for its description. */
export function rowsOf(items: OurItem[], expanded: ReadonlySet<string>) {
  const sorted = items.toSorted(byName);
  return Promise.all(
    sorted.map(async (item) => ({
      id: item.id,
      name: item.name,
      img: CSS.escape(item.img ?? ""),
      facts: statisticsOf(item),
      details: item.id !== null && expanded.has(item.id) && (await detailsOf(item)),
      ...withPowers(item),
    })),
  );
}
