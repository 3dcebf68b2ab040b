import { ownSpecialties, type Gift, type RoleOffer } from "../../actions/roles/library.ts";
import { isItem, type OurItem } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { ATTRIBUTES } from "../../rules/basics.ts";
import { picked, pointsLeft, spendable } from "../../rules/creature/build.ts";
import { SPECIALTY_LIMIT, TARGET_PRESETS } from "../../rules/dice/check.ts";
import { successChance } from "../../rules/dice/odds.ts";
import { POOL_DIE } from "../../rules/dice/pool.ts";
import { SENSES } from "../../rules/powers/power.ts";
import type { Draft, Step } from "./draft.ts";
import { PORTRAITS } from "./portraits.ts";

const either = (line: Gift[]): string =>
  new Intl.ListFormat(game.i18n.lang, { type: "disjunction" }).format(line.map(({ name }) => name));

const describe = (item: OurItem): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(item.system.description, { secrets: false });

/** Neither a sure thing nor a lost cause is ever the result of rounding. */
const percent = (chance: number): number =>
  chance < 1e-12 || chance > 1 - 1e-12 ? Math.round(chance * 100) : Math.min(99, Math.max(1, Math.round(chance * 100)));

const accessOf = ({ item }: RoleOffer): string => t("Builder.access", { level: t(`Access.${item.system.access}`) });

async function rolePage({ roles, role }: Draft) {
  const linesOf = (wanted: boolean) =>
    role?.lines.filter((line) => line.every(({ type }) => type === "specialty") === wanted).map(either) ?? [];
  const free = role?.freeSpecialties ? [t("Builder.anySpecialties", { count: role.freeSpecialties })] : [];
  return {
    roles: roles.map((offer) => ({ item: offer.item, access: accessOf(offer), checked: offer === role })),
    role: role && {
      name: role.item.name,
      description: await describe(role.item),
      specialties: [...linesOf(true), ...free],
      gifts: linesOf(false),
      missing: role.missing,
    },
  };
}

function attributesPage({ scores, terms }: Draft) {
  return {
    left: pointsLeft(scores, terms),
    points: spendable(terms),
    cap: terms.cap,
    targets: TARGET_PRESETS,
    rows: ATTRIBUTES.map((key) => ({
      key,
      name: t(`Attribute.${key}`),
      use: t(`Builder.use.${key}`),
      score: scores[key],
      odds: TARGET_PRESETS.map((target) => percent(successChance({ plus: scores[key], minus: 0, flat: 0 }, target))),
    })),
    die: POOL_DIE,
  };
}

function statistics(item: OurItem): string {
  if (!isItem(item, "firearm")) return "";
  const { damage, range, loaded } = item.system;
  return t("Builder.firearm", { damage, ...range, holds: loaded.max });
}

function specialtyBoxes({ actor, library, role, specialties }: Draft) {
  const { given, own, all } = specialties;
  const named = [
    ...library.specialties,
    ...ownSpecialties(actor),
    ...(role?.lines.flat() ?? []).map(({ item }) => item),
  ];
  const keys = new Set([...library.specialties.map(({ system }) => system.key), ...given, ...own]);
  return [...keys].map((key) => ({
    key,
    name: named.find((item) => item.type === "specialty" && item.system.key === key)?.name,
    checked: all.includes(key),
    locked: given.includes(key),
  }));
}

async function choicesPage(draft: Draft) {
  const { role, choices, specialties } = draft;
  const lines = role?.lines ?? [];
  const taken = picked(lines, choices);
  const questions = taken.map(async (gift, line) => ({
    line,
    label: game.i18n.localize(`TYPES.Item.${gift.type}`),
    description: await describe(gift.item),
    options: (lines[line] ?? []).map((option) => ({
      item: option.item,
      note: statistics(option.item),
      checked: option === gift,
    })),
  }));
  return {
    needsRole: !role,
    questions: (await Promise.all(questions)).filter(({ options }) => options.length > 1),
    senses: draft.asksSense && SENSES.map((key) => ({ key, name: t(`Sense.${key}`), checked: key === choices.sense })),
    specialties: draft.asksSpecialties && {
      boxes: specialtyBoxes(draft),
      count: specialties.all.length,
      limit: Math.min(SPECIALTY_LIMIT, specialties.all.length - specialties.chosen.length + specialties.allowed),
    },
  };
}

function identityPage({ name, portrait, ownPortrait, role }: Draft) {
  const gallery = Object.entries({ own: ownPortrait, role: role?.item.img, ...PORTRAITS });
  const portraits = gallery
    .filter(([, img], index) => img && gallery.findIndex(([, other]) => other === img) === index)
    .map(([key, img]) => ({ img, name: t(`Builder.portrait.${key}`), checked: img === portrait }));
  return { name, portraits };
}

export const PAGES: Record<Step, (draft: Draft) => object | Promise<object>> = {
  role: rolePage,
  attributes: attributesPage,
  choices: choicesPage,
  identity: identityPage,
};

/** The personnel file beside every page: what Finish would make. */
export function summaryOf(draft: Draft) {
  const { role, kit, scores } = draft;
  const things = kit.map(({ item }) => item).filter(({ type }) => type !== "specialty");
  return {
    name: draft.name,
    img: draft.isNew ? draft.portrait : draft.actor.img,
    role: role && { name: role.item.name, access: accessOf(role) },
    scores: ATTRIBUTES.map((key) => ({ name: t(`Attribute.${key}`), score: scores[key] })),
    specialties: specialtyBoxes(draft).filter(({ checked }) => checked),
    things: [...new Set(things)].map((item) => {
      const count = things.filter((other) => other === item).length;
      return { item, count: count > 1 && count };
    }),
  };
}
