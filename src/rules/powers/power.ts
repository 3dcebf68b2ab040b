import * as v from "valibot";
import { ATTRIBUTES, LIMITS, SQUARE_FEET } from "../basics.ts";
import type { Point } from "../combat/geometry.ts";
import { gaugeOf, type Bodied } from "../creature/body.ts";
import { hasCondition, type Afflicted } from "../creature/conditions.ts";
import type { Part } from "../creature/parts.ts";
import { parseAmount } from "../dice/amount.ts";
import { wholeBetween } from "../whole.ts";

/** `always` holds while the item is carried, and `equipped` while it is worn or switched on. */
export const PASSIVE_TRIGGERS = ["always", "equipped"] as const;
export const POWER_TRIGGERS = [
  "use",
  "hit",
  "kill",
  "attacked",
  "struck",
  "turnStart",
  "down",
  ...PASSIVE_TRIGGERS,
] as const;
export type PowerTrigger = (typeof POWER_TRIGGERS)[number];

export const POWER_TARGETS = ["self", "other", "around"] as const;
export const SENSES = ["sight", "hearing", "smell", "taste", "touch"] as const;
export const POWER_LIMITS = { powers: 10, outcomes: 8, turns: 100 } as const;

const whole = wholeBetween(0, LIMITS.amount);
const word = v.nullish(v.string(), "");
const flag = v.nullish(v.boolean(), false);

/** A module's outcome may have any further fields. */
const PowerOutcome = v.looseObject({
  type: v.pipe(v.string(), v.nonEmpty()),
  amount: v.optional(
    v.pipe(
      v.union([v.number(), v.string()]),
      v.check((amount) => parseAmount(amount) !== null),
    ),
  ),
  /** A part's key or `random`. Left out, it is the part that was hit or chosen. */
  part: v.optional(v.string()),
  kind: v.optional(v.string()),
  ignoreArmor: v.optional(v.boolean()),
  key: v.optional(v.string()),
  turns: v.nullish(wholeBetween(1, POWER_LIMITS.turns)),
  attribute: v.optional(v.picklist(ATTRIBUTES)),
});
export type PowerOutcome = v.InferOutput<typeof PowerOutcome>;

const StoredPower = v.object({
  name: word,
  trigger: v.nullish(v.picklist(POWER_TRIGGERS), "use"),
  target: v.nullish(v.picklist(POWER_TARGETS)),
  radius: v.nullish(whole, SQUARE_FEET),
  /** How far off the other, or the middle of the area, may be. */
  range: v.nullish(whole, 0),
  cost: v.nullish(
    v.object({ adrenaline: v.nullish(whole, 0), sanity: v.nullish(whole, 0), uses: v.nullish(whole, 0) }),
    {},
  ),
  when: word,
  unless: word,
  part: word,
  resist: v.nullish(
    v.object({ attribute: v.nullish(v.picklist(ATTRIBUTES), "willpower"), targetNumber: v.nullish(whole, 7) }),
    null,
  ),
  /** Using it takes no action. */
  free: flag,
  meleeOnly: flag,
  /** It travels by the item's sense, past walls, and the GM says who perceives it. */
  bySense: flag,
  /** The path of a file that plays when it is used or set off. */
  sound: word,
  outcomes: v.nullish(v.pipe(v.array(PowerOutcome), v.maxLength(POWER_LIMITS.outcomes)), []),
});
export type StoredPower = v.InferInput<typeof StoredPower>;

/** A power with all of its defaults filled in. */
export type Power = v.InferOutput<typeof StoredPower> & { target: (typeof POWER_TARGETS)[number] };

/** A power with the item that gives it. */
export interface HeldPower extends Power {
  id: string;
  /** What a GM calls those of its bearer's parts that it names. */
  partNames?: Record<Part, string>;
  item: {
    id: string;
    key: string;
    name: string;
    isWeapon: boolean;
    consumed: boolean;
    equipped: boolean;
    sense: string;
  };
}

const AT_OTHERS: readonly PowerTrigger[] = ["hit", "struck", "attacked"];

/** Null if it is not a power at all. */
export function readPower(stored: unknown): Power | null {
  const { success, output } = v.safeParse(StoredPower, stored);
  return success
    ? { ...output, target: output.target ?? (AT_OTHERS.includes(output.trigger) ? "other" : "self") }
    : null;
}

/** The first field that is wrong in a list of powers, as a path such as `0.outcomes.1.amount`. */
export function powersProblem(stored: unknown): { field: string; value: string } | null {
  const [issue] = v.safeParse(v.pipe(v.array(StoredPower), v.maxLength(POWER_LIMITS.powers)), stored).issues ?? [];
  if (!issue) return null;
  return {
    field: v.getDotPath(issue) ?? "",
    value: issue.type === "max_length" ? issue.received : String(issue.input),
  };
}

/** A power on its way to its targets. It is plain data, so that it can wait on a card. */
export interface Cast {
  power: HeldPower;
  bearer: { uuid: string; token: string };
  /** The target's part that was hit or chosen. */
  part: Part | null;
  /** What a push is away from, if that is not the bearer. */
  point: Point | null;
  /** How far its bearer had to reach, if it then waited for an answer. */
  feet?: number;
}

/** `""` is no part, for a power that belongs to none. */
export const hasLost = (bearer: Bodied, part: Part): boolean => part !== "" && gaugeOf(bearer, part).value <= 0;

/** What a power asks of its bearer. */
export type Needs = Partial<Pick<Power, "part" | "when" | "unless">>;

export const conditionsAllow = (bearer: Afflicted, { when, unless }: Needs): boolean =>
  (!when || hasCondition(bearer, when)) && !(unless && hasCondition(bearer, unless));

export const isInForce = (bearer: Bodied & Afflicted, needs: Needs): boolean =>
  !hasLost(bearer, needs.part ?? "") && conditionsAllow(bearer, needs);

export type Bearer = Bodied & Afflicted & { powers: readonly HeldPower[] };

export const powersInForce = (bearer: Bearer): HeldPower[] => bearer.powers.filter((power) => isInForce(bearer, power));
