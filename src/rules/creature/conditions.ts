import type { Attribute } from "../basics.ts";
import type { Amount } from "../dice/amount.ts";
import { addDice, type Modifier } from "../dice/pool.ts";
import type { Part } from "./parts.ts";

/** What a condition does. It is plain data, so that a module or a GM can add one. */
export interface ConditionRule {
  /** Words, or their key in a language file. */
  name: string;
  img: string;
  /** Bonus dice by the kind of roll. Negative numbers are penalty dice. */
  dice?: Partial<Record<Attribute | "all" | "attack" | "dodge", number>>;
  noAction?: boolean;
  noDodge?: boolean;
  /** Speed 0, and no dodge step. */
  pinned?: boolean;
  /** Damage at the start of each turn, ignoring armor. One that stays in a `wounded` part ends when that is healed. */
  tick?: { amount: Amount; kind?: string; part: "wounded" | "random" };
  /** It can be ended by an `action`, or by winning a `struggle` with whoever holds the bearer. */
  escape?: "action" | "struggle";
  /** What the button for that says. */
  escapeLabel?: string;
}

export const CONDITIONS: Record<string, ConditionRule> = {
  bleeding: {
    name: "TERMINALS.Condition.bleeding",
    img: "systems/terminals/assets/glyphs/bleeding-wound.svg",
    tick: { amount: 1, part: "wounded" },
  },
  burning: {
    name: "TERMINALS.Condition.burning",
    img: "systems/terminals/assets/glyphs/flame.svg",
    tick: { amount: "1d4", kind: "fire", part: "random" },
    escape: "action",
    escapeLabel: "TERMINALS.Affliction.putOut",
  },
  poisoned: {
    name: "TERMINALS.Condition.poisoned",
    img: "systems/terminals/assets/glyphs/poison-bottle.svg",
    dice: { all: -1 },
  },
  stunned: {
    name: "TERMINALS.Condition.stunned",
    img: "systems/terminals/assets/glyphs/static.svg",
    noAction: true,
    noDodge: true,
  },
  grabbed: {
    name: "TERMINALS.Condition.grabbed",
    img: "systems/terminals/assets/glyphs/grab.svg",
    dice: { dodge: -1 },
    pinned: true,
    escape: "struggle",
  },
  blinded: {
    name: "TERMINALS.Condition.blinded",
    img: "systems/terminals/assets/glyphs/sight-disabled.svg",
    dice: { attack: -2, dodge: -2, perception: -2 },
  },
};

/** Who holds a creature, with which part of their body (if any), and up to how many feet away. */
export interface Grip {
  uuid: string;
  token: string;
  part: string;
  reach: number;
}

/** A condition that a creature has. */
export interface Condition {
  key: string;
  /** How many more of the bearer's turns will begin under it, so 0 during the last. Null lasts until it is ended. */
  turns: number | null;
  /** For one that stays in a wounded part. */
  part: Part | null;
  grip: Grip | null;
}

export interface Afflicted {
  conditions: readonly Condition[];
}

export const conditionRule = (key: string): ConditionRule | undefined =>
  Object.hasOwn(CONDITIONS, key) ? CONDITIONS[key] : undefined;

export const isPerPart = (key: string): boolean => conditionRule(key)?.tick?.part === "wounded";

export const hasCondition = ({ conditions }: Afflicted, key: string): boolean =>
  conditions.some((condition) => condition.key === key);

export const isKeptFrom = ({ conditions }: Afflicted, what: "noAction" | "noDodge" | "pinned"): boolean =>
  conditions.some(({ key }) => conditionRule(key)?.[what]);

export const isSameDose = (a: Pick<Condition, "key" | "part">, b: Pick<Condition, "key" | "part">): boolean =>
  a.key === b.key && a.part === b.part;

/** A second dose keeps the longer duration, and does not add up. */
export function withDose(conditions: readonly Condition[], dose: Condition): Condition[] {
  const had = conditions.find((condition) => isSameDose(condition, dose));
  if (!had) return [...conditions, dose];
  const turns = had.turns === null || dose.turns === null ? null : Math.max(had.turns, dose.turns);
  return conditions.map((condition) => (condition === had ? { ...dose, turns } : condition));
}

/** `roll` is what kind of roll it is, apart from its attribute. */
export function conditionModifiers({ conditions }: Afflicted, attribute: Attribute, roll: "attack" | "dodge" | null) {
  const modifiers: Modifier[] = [];
  for (const key of new Set(conditions.map((condition) => condition.key))) {
    const dice = conditionRule(key)?.dice ?? {};
    addDice(modifiers, `condition:${key}`, (dice.all ?? 0) + (dice[attribute] ?? 0) + ((roll && dice[roll]) ?? 0));
  }
  return modifiers;
}
