import { SQUARE_FEET } from "../basics.ts";
import { conditionRule } from "../creature/conditions.ts";
import { DAMAGE_KINDS } from "../creature/harm.ts";
import { isStandardPart, nameFromKey, type Part } from "../creature/parts.ts";
import { parseAmount, type Amount } from "../dice/amount.ts";
import type { Values } from "../refusal.ts";
import { kindOf } from "./outcomes.ts";
import type { HeldPower, Power, PowerOutcome } from "./power.ts";

/** Gives the words for a key in a language file. A text that is no key is its own words. */
export type Words = (key: string, values?: Values) => string;

const size = (amount: Amount = 0): string => String(amount).replace(/^\s*[+\p{Pd}−]\s*/u, "");
const isLoss = ({ amount = 0 }: PowerOutcome): boolean => parseAmount(amount)?.sign === -1;

const partWords = (part: Part, words: Words): string =>
  (isStandardPart(part) ? words(`TERMINALS.Part.${part}`) : nameFromKey(part)).toLowerCase();

function clauseOf(outcome: PowerOutcome, words: Words): string {
  const kind = kindOf(outcome);
  if (!kind) return words("TERMINALS.Power.unknown", { type: outcome.type });
  const { type, part = "", key = "", turns, attribute = "agility", backfire, kit } = outcome;
  const say = (name: string, values?: Values) => words(`TERMINALS.Power.${name}`, values);
  const partName = partWords(part, words);
  const damageKind = outcome.kind && outcome.kind !== "physical" && (DAMAGE_KINDS[outcome.kind]?.name ?? outcome.kind);
  const values = {
    amount: size(outcome.amount),
    kind: damageKind ? ` ${words(damageKind).toLowerCase()}` : "",
    part: part === "random" ? say("randomPart") : part ? say("namedPart", { part: partName }) : "",
    armor: outcome.ignoreArmor ? say("ignoringArmor") : "",
    condition: words(conditionRule(key)?.name ?? key).toLowerCase(),
    turns: turns ? say(turns === 1 ? "forOneTurn" : "forTurns", { turns }) : "",
    attribute: words(`TERMINALS.Attribute.${attribute}`),
    backfire: Number(backfire) || 0,
    kit: kit ? say("asKit") : "",
  };
  return words(
    kind.sentence ?? `TERMINALS.Outcome.${type}.${isLoss(outcome) && kind.signed ? "loses" : "does"}`,
    values,
  );
}

function whoOf({ target, trigger, radius, range, bySense }: Power, sense: string, words: Words): string {
  const say = (name: string, values?: Values) => words(`TERMINALS.Power.who.${name}`, values);
  if (target === "self") return say("self");
  if (target === "other")
    return trigger === "use" ? say("chosen", { range: Math.max(range, SQUARE_FEET) }) : say(trigger);
  const everyone = say(trigger === "use" && range > 0 ? "thrown" : "around", { radius, range });
  return bySense
    ? say("perceiving", { everyone, sense: words(`TERMINALS.Sense.${sense || "sight"}`).toLowerCase() })
    : everyone;
}

/** A power read back as one sentence. `sense` is its item's. */
export function describePower(power: Power & Pick<HeldPower, "partName">, words: Words, sense = ""): string {
  const { trigger, cost, when, unless, part, resist, outcomes, free, meleeOnly } = power;
  const say = (name: string, values?: Values) => words(`TERMINALS.Power.${name}`, values);
  const condition = (key: string) => ({ condition: words(conditionRule(key)?.name ?? key).toLowerCase() });
  const joined = (parts: string[]) =>
    parts.length > 1
      ? say("and", { first: parts.slice(0, -1).join(", "), last: parts.at(-1) ?? "" })
      : (parts[0] ?? "");
  const costs = (["adrenaline", "sanity", "uses"] as const)
    .filter((currency) => cost[currency] > 0)
    .map((currency) => say(`cost.${currency}`, { amount: cost[currency] }));
  const occasion = [
    say(`when.${trigger === "use" && free ? "free" : trigger}`) + (meleeOnly ? say("inMelee") : ""),
    costs.length > 0 && say("for", { costs: joined(costs) }),
    when && say("onlyWhile", condition(when)),
    unless && say("notWhile", condition(unless)),
    part && say("withPart", { part: power.partName ?? partWords(part, words) }),
  ].filter(Boolean);
  if (outcomes.length === 0) return say("nothing", { occasion: occasion.join(", ") });
  return say("sentence", {
    occasion: occasion.join(", "),
    who: whoOf(power, sense, words),
    what: joined(outcomes.map((outcome) => clauseOf(outcome, words))),
    resist: resist
      ? say("resist", { attribute: words(`TERMINALS.Attribute.${resist.attribute}`), number: resist.targetNumber })
      : "",
  });
}
