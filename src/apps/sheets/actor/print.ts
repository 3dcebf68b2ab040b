import { partNameOn } from "../../../data/anatomy.ts";
import { CARRIED, isItem, itemsOf, type CreatureActor } from "../../../data/guards.ts";
import { fearName } from "../../../data/naming.ts";
import { listOf, t } from "../../../i18n.ts";
import { ATTRIBUTES, sum } from "../../../rules/basics.ts";
import { planOf, unhurtHuman } from "../../../rules/creature/body-plans.ts";
import { gaugeOf, locationDie, partAt, presentParts } from "../../../rules/creature/body.ts";
import { protectionOf } from "../../../rules/creature/harm.ts";
import { isStandardPart, traitsOf } from "../../../rules/creature/parts.ts";
import { SPECIALTY_LIMIT } from "../../../rules/dice/check.ts";
import { POOL_DIE } from "../../../rules/dice/pool.ts";
import { houseNumbers } from "../../../settings.ts";
import { templatePath } from "../../base.ts";
import { miniFigure } from "../../body/figure.ts";
import { statisticsOf } from "../facts.ts";
import { sanityMarks } from "./vitals.ts";

/** How many lines each list has room for at the usual size. Those that are not filled are left to write on. */
const LINES = { weapons: 5, specialties: SPECIALTY_LIMIT, abilities: 3, carried: 12 };

function rowsOf(items: Item.Implementation[], lines: number) {
  const counts = new Map<string, { name: string; facts: string; count: number }>();
  for (const item of items) {
    const typed: unknown = item;
    const gauge = isItem(typed, "firearm") ? typed.system.loaded : isItem(typed, "ammunition") && typed.system.rounds;
    const facts = [statisticsOf(item), gauge && t("Print.rounds", { rounds: gauge.value })].filter(Boolean).join(" · ");
    const key = `${item.name} ${facts}`;
    counts.set(key, { name: item.name, facts, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  const rows = [...counts.values()].map((row) => ({ ...row, count: row.count > 1 && row.count }));
  return [...rows, ...Array.from({ length: Math.max(0, lines - rows.length) }, () => ({}))];
}

function bodyOf(actor: CreatureActor | null) {
  const anatomy = actor?.system.creature ?? unhurtHuman(houseNumbers().hitPoints);
  const die = locationDie(anatomy);
  const faces = Array.from({ length: die }, (_, index) => index + 1);
  const parts = presentParts(anatomy).map((part) => {
    const own = faces.filter((face) => partAt(anatomy, face) === part);
    const { value, max } = gaugeOf(anatomy, part);
    return {
      name: partNameOn(anatomy, part),
      weak: traitsOf(anatomy, part).weak,
      // Everyone knows it of a head.
      vital: anatomy.oddities?.[part]?.vital,
      faces: own.length > 1 ? `${own[0]}–${own.at(-1)}` : own.join(),
      // The box of an unhurt part is left empty, for a pencil.
      value: value < max ? value : "",
      max,
      armor: protectionOf(anatomy, part).reduction || "",
    };
  });
  const isDrawn = planOf(anatomy) !== null && presentParts(anatomy).every(isStandardPart);
  return { parts, die, figure: isDrawn ? miniFigure(anatomy) : "" };
}

function contextOf(actor: CreatureActor | null) {
  const held = <Type extends Item.SubType>(...types: Type[]) => (actor ? itemsOf(actor, ...types) : []);
  const [house, [role], system] = [houseNumbers(), held("role"), actor?.system];
  const lists = {
    weapons: rowsOf(held("firearm", "melee"), LINES.weapons),
    specialties: rowsOf(held("specialty"), LINES.specialties),
    abilities: rowsOf(held("ability"), LINES.abilities),
    carried: rowsOf(held(...CARRIED.filter((type) => type !== "firearm" && type !== "melee")), LINES.carried),
  };
  const lines = Object.values(lists).flat().length;
  return {
    lang: game.i18n.lang,
    title: actor?.name ?? t("Print.blankTitle"),
    name: actor?.name,
    role: role && listOf([role.name, statisticsOf(role)], " · "),
    speed: system && t("Sheet.feet", { feet: system.speed }),
    fear: actor && system?.ailments.includes("fear") && fearName(actor),
    attributes: ATTRIBUTES.map((key) => ({
      name: t(`Attribute.${key}`),
      use: t(`Builder.use.${key}`),
      score: system?.attributes[key],
    })),
    sanity: { value: system?.sanity.value, max: system?.sanity.max ?? house.sanity, marks: sanityMarks() },
    adrenaline: { value: system?.adrenaline.value, max: system?.adrenaline.max ?? house.adrenaline },
    body: bodyOf(actor),
    lists: Object.entries(lists).map(([key, rows]) => ({ title: t(`Print.${key}`), rows })),
    // A longer inventory is set smaller, so that it stays on the page.
    scale: (sum(Object.values(LINES)) / lines).toFixed(3),
    poolDie: POOL_DIE,
  };
}

/** Saves a character, or with null a blank sheet, as one page of HTML that needs no other file. */
export async function savePrintable(actor: CreatureActor | null): Promise<void> {
  const context = contextOf(actor);
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("print/sheet"), context);
  foundry.utils.saveDataToFile(html, "text/html", `${context.title.replace(/[^\p{L}\p{N}]+/gu, "-")}.html`);
}
