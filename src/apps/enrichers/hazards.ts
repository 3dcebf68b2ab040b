import { cure, inflict } from "../../actions/creature/conditions.ts";
import { damage, heal } from "../../actions/creature/harm.ts";
import { rehearse } from "../../actions/stage.ts";
import { partCalled, partName } from "../../data/anatomy.ts";
import { conditionName } from "../../data/conditions.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { damageKindName } from "../../data/naming.ts";
import { listOf, Refusal, t } from "../../i18n.ts";
import { rollLocation } from "../../rules/combat/suffer.ts";
import { CONDITIONS, isPerPart } from "../../rules/creature/conditions.ts";
import { DAMAGE_KINDS } from "../../rules/creature/harm.ts";
import { isStandardPart, PARTS, type Part } from "../../rules/creature/parts.ts";
import { amountText } from "../../rules/dice/amount.ts";
import { worstPart } from "../../rules/powers/outcomes/heal.ts";
import { POWER_LIMITS } from "../../rules/powers/power.ts";
import { amountFrom } from "../sheets/editing.ts";
import { forEachActing, rolledCommand, rollInChat, type InlineCommand } from "./acting.ts";
import { aroundAmount, readKey, takeNamed } from "./reading.ts";

// The commands that do something to a body.

/** A standard part's key, `random`, or the name of a part that only some creatures have. */
type Where = string;

const IGNORING_ARMOR = /\bignor\w* ?armou?r\b/i;
const LEADING_WORDS = /^(?:(?:to|on|in|from|the|a) )+/i;

/** Null if there are no words. Any other than a standard part needs `to` or the like, so that a typo is not taken for one. */
function whereFrom(words: string, refusal = "unknownPart"): Where | null {
  const name = words.replace(LEADING_WORDS, "");
  const where = readKey(name.replace(/ part$/i, ""), [...PARTS, "random"]) ?? (name === words ? null : name);
  if (words && !where) throw new Refusal(refusal, { words });
  return where;
}

function placeName(where: Where): string {
  if (where === "random") return t("Inline.random");
  return isStandardPart(where) ? partName(where) : where;
}

async function settle(actor: CreatureActor, where: Where, flavor: string): Promise<Part> {
  if (where === "random") return (await rollInChat(actor, rollLocation(actor.system.creature), flavor)).part;
  return partOn(actor, where);
}

const partOn = ({ system }: CreatureActor, where: Where): Part => partCalled(system, where) || where;

export function harm(words: string): InlineCommand {
  const [before, typed, after] = aroundAmount(words);
  const amount = amountFrom(typed, t("Field.damage"), false);
  const [kind, rest] = takeNamed(`${before} ${after}`.replace(IGNORING_ARMOR, ""), DAMAGE_KINDS);
  const cranial = readKey(rest, ["cranial"]) !== null;
  const part = cranial ? "head" : (whereFrom(rest, "unknownWords") ?? "torso");
  const ignoreArmor = cranial || IGNORING_ARMOR.test(words);

  const kindName = kind && damageKindName(kind).toLowerCase();
  const formula = kindName ? t("Inline.ofKind", { formula: amountText(amount), kind: kindName }) : amountText(amount);
  const dealt = t(cranial ? "Inline.cranial" : "Inline.damage", { formula, part: placeName(part) });
  const label = ignoreArmor && !cranial ? t("Inline.ignoringArmor", { damage: dealt }) : dealt;
  return rolledCommand("droplet", label, amount, (actor, total) =>
    damage(actor, { part: partOn(actor, part), amount: total, ignoreArmor, ...(kind && { kind }) }),
  );
}

export function healing(words: string): InlineCommand {
  const [before, typed, after] = aroundAmount(words);
  const [amount, where] = [amountFrom(typed, t("Title.heal"), false), whereFrom(`${before} ${after}`.trim())];
  const label = t("Inline.heal", { amount: amountText(amount), part: where ? placeName(where) : t("Inline.worst") });
  return rolledCommand("kit-medical", label, amount, async (actor, total) => {
    const part = where ? await settle(actor, where, label) : worstPart(rehearse(actor).fighter);
    return heal(actor, { part, amount: total });
  });
}

function conditionFrom(words: string): [key: string, rest: string] {
  const [key, rest] = takeNamed(words, CONDITIONS);
  const known = listOf(Object.keys(CONDITIONS).map((one) => conditionName({ key: one, part: null })));
  if (!key) throw new Refusal("unknownCondition", { words: rest, known });
  return [key, rest];
}

export function condition(words: string): InlineCommand {
  const [before, typed, after] = aroundAmount(words.replace(/ (?:for|turns?)\b/gi, ""));
  const [key, rest] = conditionFrom(`${before} ${after}`);
  const turns = typed ? amountFrom(typed, t("Inline.turnsField"), false, POWER_LIMITS.turns) : 0;
  const named = whereFrom(rest);
  const where = isPerPart(key) ? named : null;

  const plain = conditionName({ key, part: null });
  const name = where ? t("Condition.inPart", { name: plain, part: placeName(where) }) : plain;
  const label = turns
    ? t(turns === 1 ? "Inline.oneTurn" : "Inline.turns", { condition: name, turns: amountText(turns) })
    : name;
  return rolledCommand("biohazard", label, turns, async (actor, total) =>
    inflict(actor, {
      condition: key,
      turns: turns ? Math.max(1, total) : null,
      part: where && (await settle(actor, where, label)),
    }),
  );
}

export function curing(words: string): InlineCommand | null {
  const [key, rest] = conditionFrom(words);
  if (rest) return null;
  const label = t("Inline.cure", { condition: conditionName({ key, part: null }) });
  return { icon: "syringe", label, run: () => forEachActing((actor) => cure(actor, key)) };
}
