import { SQUARE_FEET } from "../basics.ts";
import type { Fighter } from "../combat/fighter.ts";
import type { Order } from "../combat/resolve.ts";
import { gaugeOf, isHalved, landingPart, mainPart } from "../creature/body.ts";
import { conditionRule, hasCondition, type Condition } from "../creature/conditions.ts";
import { meeting } from "../creature/harm.ts";
import { layoutOf, type Part } from "../creature/parts.ts";
import { parseAmount, type Amount } from "../dice/amount.ts";
import type { Power, PowerOutcome } from "../powers/power.ts";

// Rough prices in hit points, by which a contestant chooses what to do. What then happens is the resolver's business.

/** Something that could be done with a turn. */
export interface Plan {
  worth: number;
  order: Order;
}

export const better = (one: Plan | null, other: Plan | null): Plan | null =>
  !one || (other && other.worth > one.worth) ? other : one;

/** Those of a condition are for each turn of it. */
export const PRICES = { sanity: 0.25, squareMoved: 0.5, penaltyDie: 0.5, pinned: 1, noDodge: 1, noAction: 4 } as const;
/** Nobody plans more turns ahead than this. */
const HORIZON = 3;

function meanOf(amount: Amount = 0): number {
  if (typeof amount === "number") return amount;
  const read = parseAmount(amount);
  return read ? read.sign * ((read.dice.count * (read.dice.faces + 1)) / 2 + read.dice.flat) : 0;
}

/** What is still to be suffered from a condition. One that helps has a negative burden. */
export function burdenOf(bearer: Fighter, { key, turns }: Pick<Condition, "key" | "turns">): number {
  const rule = conditionRule(key);
  if (!rule) return 0;
  const { tick, dice = {} } = rule;
  let each = tick ? meanOf(tick.amount) * (bearer.resistances[tick.kind ?? "physical"] ?? 1) : 0;
  for (const bonus of Object.values(dice)) each -= bonus * PRICES.penaltyDie;
  for (const ban of ["pinned", "noDodge", "noAction"] as const) if (rule[ban]) each += PRICES[ban];
  // The count is 0 during its last turn.
  return each * Math.min(HORIZON, Math.max(turns ?? HORIZON, tick ? 0 : 1));
}

/** The vital part that is nearest to giving out, if any is at half or less. Healing is kept for this. */
export function failingPart(fighter: Fighter): Part | null {
  let worst: Part | null = null;
  for (const part of layoutOf(fighter).vitals) {
    const gauge = gaugeOf(fighter, part);
    if (isHalved(gauge) && (!worst || gauge.value < gaugeOf(fighter, worst).value)) worst = part;
  }
  return worst;
}

const namedPart = ({ part }: PowerOutcome): Part | null => (part && part !== "random" ? part : null);

/** The harm that each kind of outcome would do to a target. Help is negative, and other kinds count for nothing. */
const HARMS: Partial<Record<string, (target: Fighter, outcome: PowerOutcome) => number>> = {
  damage(target, outcome) {
    const part = landingPart(target, namedPart(outcome) ?? mainPart(target));
    const { damage, absorbed } = meeting(target, part, Math.ceil(meanOf(outcome.amount)), outcome);
    return damage - absorbed;
  },
  heal(target, outcome) {
    const part = failingPart(target);
    if (!part || (namedPart(outcome) ?? part) !== part) return 0;
    const { value, max } = gaugeOf(target, part);
    return -Math.min(max - value, meanOf(outcome.amount));
  },
  sanity({ sanity: { value, max } }, { amount }) {
    return Math.max(value - max, Math.min(value, -meanOf(amount))) * PRICES.sanity;
  },
  condition: (target, { key = "", turns = null }) => (hasCondition(target, key) ? 0 : burdenOf(target, { key, turns })),
  cure(target, { key }) {
    let relief = 0;
    for (const condition of target.conditions) if (condition.key === key) relief += burdenOf(target, condition);
    return -relief;
  },
  push: (_target, { amount }) => (Math.abs(meanOf(amount)) / SQUARE_FEET) * PRICES.squareMoved,
};

export const hasWorth = ({ outcomes }: Power): boolean => outcomes.some(({ type }) => HARMS[type]);

/** The harm that a power would do to a target who does not resist. `feet` is how far apart they stand. */
export function harmOf({ outcomes }: Power, target: Fighter, feet: number): number {
  let harm = 0;
  for (const outcome of outcomes) {
    const pullsNowhere = outcome.type === "push" && feet <= SQUARE_FEET && meanOf(outcome.amount) < 0;
    if (!pullsNowhere) harm += HARMS[outcome.type]?.(target, outcome) ?? 0;
  }
  return harm;
}
