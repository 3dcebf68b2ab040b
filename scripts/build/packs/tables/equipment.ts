import { readPower } from "../../../../src/rules/powers/power.ts";
import { describePower } from "../../../../src/rules/powers/sentence.ts";
import { asData, asList, asText, type Data } from "../../../../table/common/objects.ts";
import { english, inEnglish } from "../words.ts";
import type { Shelf, Table } from "./shelf.ts";

const texts = (list: unknown): string[] => (Array.isArray(list) ? list.map(asText) : []);
const most = (gauge: unknown): string => asText(asData(gauge).max);
const notes = (...parts: unknown[]): string => parts.filter((part) => typeof part === "string").join("; ");

const PURPOSES: Record<string, string> = {
  ranged: "ranged attacks",
  melee: "melee attacks",
  dodge: "dodges",
  psychosis: "checks against psychosis",
  initiative: "initiative",
};

function powersIn({ powers }: Data): string {
  const read = asList(powers).flatMap((power) => readPower(power) ?? []);
  return read.map((power) => describePower(power, { words: inEnglish })).join(" ");
}

function firearms(shelf: Shelf): Table {
  const ammunition = new Map(shelf("ammunition").map(({ link, system }) => [system.key, link]));
  return [
    ["Firearm", "Damage", "Fire", "Range (ft)", "Holds", "Takes", "Size"],
    ...shelf("firearm").map(({ link, system }) => [
      link,
      asText(system.damage),
      notes(
        system.mode === "selective" ? "single or stream" : system.mode,
        Number(system.radius) > 0 && `${asText(system.radius)} ft`,
        system.pistol && "pistol",
      ),
      `${asText(asData(system.range).min)}–${most(system.range)}`,
      most(system.loaded),
      ammunition.get(system.ammunition) ?? "",
      asText(system.size),
    ]),
  ];
}

function roles(shelf: Shelf): Table {
  const granted = (role: Data, ...types: string[]) => {
    const links = new Map(shelf(...types).map(({ uuid, link }) => [uuid, link]));
    const grants = asList(role.grants).map(({ options }) => texts(options).flatMap((uuid) => links.get(uuid) ?? []));
    return grants.flatMap((options) => (options.length ? [options.join(" or ")] : [])).join(", ");
  };
  return [
    ["Role", "Access", "Specialties", "Ability", "Starts with"],
    ...shelf("role").map(({ link, system }) => [
      link,
      english(`Access.${asText(system.access)}`),
      granted(system, "specialty") || `any ${asText(system.freeSpecialties)}`,
      granted(system, "ability") || "none",
      granted(system, "firearm", "melee", "armor", "gear") || "nothing",
    ]),
  ];
}

function gear(items: ReturnType<Shelf>): Table {
  return [
    ["Item", "Effect", "Size"],
    ...items.map(({ link, system }) => [
      link,
      notes(
        powersIn(system).replace(/\.$/, "") || null,
        system.access !== "none" && `Gives ${english(`Access.${asText(system.access)}`)} access at terminals and locks`,
        system.consumed && "used up",
        most(system.uses) !== "0" && `${most(system.uses)} per rest`,
      ),
      asText(system.size),
    ]),
  ];
}

/** The tables that are drawn from the item packs. */
export const EQUIPMENT_TABLES: Record<string, (shelf: Shelf) => Table> = {
  firearms,
  roles,
  melee: (shelf) => [
    ["Weapon", "Damage", "Size"],
    ...shelf("melee").map(({ link, system }) => [link, asText(system.damage).replace("-", "–"), asText(system.size)]),
  ],
  armor: (shelf) => [
    ["Armor", "Covers", "Reduction", "Hits", "Weight", "Also"],
    ...shelf("armor").map(({ link, system }) => [
      link,
      texts(system.covers)
        .map((part) => english(`Part.${part}`).toLowerCase())
        .join(", "),
      asText(system.reduction),
      system.layered ? "never wears" : most(system.durability),
      asText(system.size),
      notes(
        Number(system.extraMagazines) > 0 && `holds ${asText(system.extraMagazines)} more magazines`,
        system.nightVision && "sees in the dark",
      ),
    ]),
  ],
  gear: (shelf) => gear(shelf("gear").filter(({ ours }) => !ours)),
  supplies: (shelf) => gear(shelf("gear").filter(({ ours }) => ours)),
  specialties: (shelf) => [
    ["Specialty", "Preselected for"],
    ...shelf("specialty").map(({ link, system }) => [link, PURPOSES[asText(system.purpose)] ?? ""]),
  ],
  abilities: (shelf) => [
    ["Ability", "Effect"],
    ...shelf("ability").map(({ link, system }) => [link, powersIn(system) || "A natural weapon."]),
  ],
};
