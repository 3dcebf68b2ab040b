import { partNameOn } from "../../../data/anatomy.ts";
import { isCreature, isItem, type OurItem } from "../../../data/guards.ts";
import { listedPowers } from "../../../data/powers.ts";
import { t } from "../../../i18n.ts";
import { ATTRIBUTES } from "../../../rules/basics.ts";
import { hasPart } from "../../../rules/creature/body.ts";
import { isActive } from "../../../rules/powers/outcomes.ts";
import { POWER_LIMITS, POWER_TARGETS, POWER_TRIGGERS, type HeldPower } from "../../../rules/powers/power.ts";
import { relevantTo } from "../../../rules/powers/relevance.ts";
import { optionsOf, type Option } from "../../window/fields.ts";
import { powerName, sentenceOf } from "../words.ts";
import { conditionOptions, controlsAt, option, partOptions } from "./controls.ts";
import { outcomesOnOffer, outcomeView } from "./outcomes.ts";

type Controls = ReturnType<typeof controlsAt>;

const LONGEST_NAME = 60;

function triggerOptions(item: unknown, power: HeldPower): Option[] {
  const wearable = isItem(item, "gear", "armor") || power.trigger === "equipped";
  return POWER_TRIGGERS.filter((trigger) => trigger !== "equipped" || wearable).map((trigger) => {
    const ofWeapon = power.item.isWeapon && (trigger === "hit" || trigger === "kill");
    return option(trigger, `Editor.${ofWeapon ? "weaponTrigger" : "trigger"}.${trigger}`);
  });
}

/** No one else is involved in the start of a turn. */
const targetOptions = ({ trigger, target }: HeldPower): Option[] =>
  POWER_TARGETS.filter((one) => one !== "other" || trigger !== "turnStart" || target === one).map((one) =>
    option(one, one === "other" ? `Editor.other.${trigger}` : `Editor.target.${one}`),
  );

function mainFields(item: OurItem, power: HeldPower, { text, number, select }: Controls) {
  const { trigger, target, resist } = power;
  const relevant = relevantTo(power);
  const rangeIs = target === "around" ? "thrown" : trigger === "use" ? "reach" : "near";
  const rolls = [option("", "Editor.noRoll"), ...optionsOf(ATTRIBUTES, "Attribute")];
  return [
    text("name", power.name && powerName(power), { placeholder: item.name, maxLength: LONGEST_NAME }),
    select("trigger", trigger, triggerOptions(item, power)),
    relevant.happens && select("target", target, targetOptions(power)),
    relevant.radius && number("radius", power.radius),
    relevant.range && number("range", power.range, { label: t(`Editor.range.${rangeIs}`) }),
    relevant.happens && select("resist.attribute", resist?.attribute ?? "", rolls),
    relevant.happens && resist && number("resist.targetNumber", resist.targetNumber),
  ].filter(Boolean);
}

function limitsOf(item: OurItem, power: HeldPower, { text, number, flag, select }: Controls) {
  const { cost, when, unless, part, free, meleeOnly, bySense } = power;
  const relevant = relevantTo(power);
  // A weapon's own hits are all of one sort.
  const mayBeMelee = relevant.meleeOnly && (meleeOnly || !(power.item.isWeapon && power.trigger === "hit"));
  const conditions = [option("", "Editor.none"), ...conditionOptions()];
  const needs = [
    select("when", when, conditions),
    select("unless", unless, conditions),
    select("part", part, [option("", "Editor.none"), ...partOptions(item, true, part)]),
  ];
  if (!relevant.happens) return needs;
  return [
    ...needs,
    number("cost.uses", cost.uses),
    number("cost.adrenaline", cost.adrenaline),
    number("cost.sanity", cost.sanity),
    relevant.free && flag("free", free),
    mayBeMelee && flag("meleeOnly", meleeOnly),
    (relevant.bySense || bySense) && flag("bySense", bySense),
    text("sound", power.sound, { label: t("Field.sound"), hint: t("Sound.hint"), dataset: { sound: "" } }),
  ].filter(Boolean);
}

function editorOf(item: OurItem, power: HeldPower, index: number) {
  const path = `system.powers.${index}`;
  const controls = controlsAt(path, powerName(power));
  return {
    fields: mainFields(item, power, controls),
    limits: limitsOf(item, power, controls),
    outcomes: power.outcomes.map((outcome, at) => outcomeView(item, power, outcome, `${path}.outcomes.${at}`)),
    count: t("Editor.count", { count: power.outcomes.length, limit: POWER_LIMITS.outcomes }),
    offers: outcomesOnOffer(power),
  };
}

/** An item that is made for one creature and given to another can name a part that is not there. */
function missingPart({ parent }: OurItem, power: HeldPower): string | false {
  if (!isCreature(parent) || !power.part || hasPart(parent.system, power.part)) return false;
  return t("Editor.missingPart", { name: parent.name, part: partNameOn(parent.system, power.part) });
}

/** The context of templates/item/powers.hbs. Only the power at `open` shows its fields. */
export function powersView(item: OurItem, open: number | null) {
  const powers = listedPowers(item).map((power, index) => ({
    index,
    name: powerName(power),
    sentence: sentenceOf(power),
    inactive: !isActive(power),
    warning: missingPart(item, power),
    editor: index === open && editorOf(item, power, index),
  }));
  return { powers, count: t("Editor.count", { count: powers.length, limit: POWER_LIMITS.powers }) };
}
