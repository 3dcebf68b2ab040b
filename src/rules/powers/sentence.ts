import { isSame, SQUARE_FEET } from "../basics.ts";
import { conditionRule } from "../creature/conditions.ts";
import { DAMAGE_KINDS } from "../creature/harm.ts";
import { isStandardPart, nameFromKey, type Part } from "../creature/parts.ts";
import { amountText, parseAmount } from "../dice/amount.ts";
import type { Values } from "../refusal.ts";
import type { OutcomeKind } from "./outcome.ts";
import { kindOf, missingFrom } from "./outcomes.ts";
import type { Power, PowerOutcome } from "./power.ts";
import { relevantTo, suitsTrigger, unnamedPart, usesField } from "./relevance.ts";

/** Gives the words for a key in a language file. A text that is no key is its own words. */
type Words = (key: string, values?: Values) => string;

/** What a sentence needs to know beyond the power. */
export interface Wording {
  words: Words;
  /** Its item's. */
  sense?: string;
  /** What a GM calls the bearer's parts. */
  partNames?: Record<Part, string>;
}

const say = ({ words }: Wording, name: string, values?: Values) => words(`TERMINALS.Power.${name}`, values);
const conditionWord = ({ words }: Wording, key: string) => words(conditionRule(key)?.name ?? key).toLowerCase();
const partWord = ({ words, partNames }: Wording, part: Part, ofBearer: boolean) =>
  (
    (ofBearer && partNames?.[part]) ||
    (isStandardPart(part) ? words(`TERMINALS.Part.${part}`) : nameFromKey(part))
  ).toLowerCase();

function joined(wording: Wording, parts: readonly string[]): string {
  const [first, last = ""] = [parts.slice(0, -1).join(", "), parts.at(-1)];
  return first ? say(wording, "and", { first, last }) : last;
}

/** Outcomes that differ only in their part are told once. */
interface Clause {
  kind: OutcomeKind;
  outcome: PowerOutcome;
  parts: string[];
}

function clausesOf({ outcomes, trigger }: Power): Clause[] {
  const clauses: Clause[] = [];
  for (const { part = "", ...outcome } of outcomes) {
    const [kind, last] = [kindOf(outcome), clauses.at(-1)];
    if (!kind || !suitsTrigger(kind, trigger)) continue;
    if (last && usesField(kind, outcome, "part") && isSame(last.outcome, outcome)) last.parts.push(part);
    else clauses.push({ kind, outcome, parts: [part] });
  }
  return clauses;
}

function placeOf(wording: Wording, power: Power, { kind, parts }: Clause): string {
  const places = parts.map((part) =>
    part && part !== "random"
      ? say(wording, "part.named", { part: partWord(wording, part, power.target === "self") })
      : say(wording, `part.${part || unnamedPart(power, kind)}`),
  );
  return places.length > 1 ? say(wording, "part.each", { parts: joined(wording, places) }) : (places[0] ?? "");
}

function tell(wording: Wording, power: Power, clause: Clause): string {
  const [{ words }, { kind, outcome }] = [wording, clause];
  const { type, amount = 0, key = "", turns, attribute = "agility" } = outcome;
  const where = usesField(kind, outcome, "part") ? placeOf(wording, power, clause) : "";
  const damageKind = outcome.kind && outcome.kind !== "physical" && (DAMAGE_KINDS[outcome.kind]?.name ?? outcome.kind);
  const own = Object.entries(kind.fields).map(([field, usual]) => [field, outcome[field] ?? usual ?? ""]);
  const loses = kind.signed && parseAmount(amount)?.sign === -1;
  const keys = `TERMINALS.Outcome.${type}`;
  if (!kind.sentence && kind.name !== `${keys}.name`) return say(wording, "affectedBy", { name: words(kind.name) });
  return words(kind.sentence ?? `${keys}.${loses ? "loses" : "does"}`, {
    ...Object.fromEntries(own),
    amount: amountText(amount),
    kind: damageKind ? ` ${words(damageKind).toLowerCase()}` : "",
    where,
    part: where && say(wording, "toPart", { where }),
    from: where && say(wording, "fromPart", { where }),
    armor: outcome.ignoreArmor ? say(wording, "ignoringArmor") : "",
    condition: conditionWord(wording, key),
    turns: turns ? say(wording, turns === 1 ? "forOneTurn" : "forTurns", { turns }) : "",
    attribute: words(`TERMINALS.Attribute.${attribute}`),
    kit: outcome.kit ? say(wording, "asKit") : "",
  });
}

function reachOf(wording: Wording, { target, trigger, radius, range }: Power): string {
  if (target === "around")
    return say(wording, trigger === "use" && range > 0 ? "who.thrown" : "who.around", { radius, range });
  if (trigger === "use") return say(wording, "who.chosen", { range: Math.max(range, SQUARE_FEET) });
  const who = say(wording, `who.${trigger}`);
  return range > 0 ? say(wording, "who.near", { who, range: Math.max(range, SQUARE_FEET) }) : who;
}

function whoOf(wording: Wording, power: Power): string {
  if (power.target === "self" || !relevantTo(power).happens) return say(wording, "who.self");
  const sense = wording.words(`TERMINALS.Sense.${wording.sense || "sight"}`).toLowerCase();
  const who = reachOf(wording, power);
  return power.bySense ? say(wording, "who.perceiving", { who, sense }) : who;
}

function occasionOf(wording: Wording, power: Power): string {
  const { trigger, cost, when, unless } = power;
  const relevant = relevantTo(power);
  const moment = say(wording, `when.${relevant.free && power.free ? "free" : trigger}`);
  const costs = (["adrenaline", "sanity", "uses"] as const)
    .filter((currency) => relevant.happens && cost[currency] > 0)
    .map((currency) =>
      say(wording, currency === "uses" && cost.uses === 1 ? "cost.use" : `cost.${currency}`, {
        amount: cost[currency],
      }),
    );
  const phrases = [
    moment + (relevant.meleeOnly && power.meleeOnly ? say(wording, "inMelee") : ""),
    when && say(wording, "onlyWhile", { condition: conditionWord(wording, when) }),
    unless && say(wording, "notWhile", { condition: conditionWord(wording, unless) }),
    costs.length > 0 && say(wording, "for", { costs: joined(wording, costs) }),
  ];
  return phrases.filter(Boolean).join(", ");
}

/** What happens, and to whom. A hindrance happens to the attack, and comes first. */
function resultOf(wording: Wording, power: Power, who = whoOf(wording, power)): string {
  const clauses = clausesOf(power);
  const told = (hinders: boolean) =>
    joined(
      wording,
      clauses.filter(({ outcome }) => hinders === (outcome.type === "hinder")).map((one) => tell(wording, power, one)),
    );
  const [hindrance, what, { resist }] = [told(true), told(false), power];
  if (!what) return hindrance || say(wording, "nothing");
  const attribute = resist && relevantTo(power).happens && wording.words(`TERMINALS.Attribute.${resist.attribute}`);
  const result = say(wording, "result", {
    who,
    what,
    resist: attribute ? say(wording, "resist", { attribute, number: resist.targetNumber }) : "",
  });
  return hindrance ? say(wording, "ifItHits", { hindrance, result }) : result;
}

/** What a power does that a terminal releases. It has no bearer, cost or occasion. */
export const describeRelease = (power: Power, wording: Wording): string =>
  resultOf(wording, power, say(wording, "who.reached"));

/** A power read back as one sentence. */
export function describePower(power: Power, wording: Wording): string {
  const missing = missingFrom(power);
  if (missing !== undefined) return say(wording, "inactive", { missing });
  const { part } = power;
  return say(wording, "sentence", {
    occasion: occasionOf(wording, power),
    result: resultOf(wording, power),
    needs: part ? say(wording, "needsPart", { part: partWord(wording, part, true) }) : "",
  });
}
