import { recordOf } from "../../../rules/basics.ts";
import { Illegal, mustBeWithin, type Position } from "./dive.ts";
import { countIn, EVENTS, springs, STANDARD_STEPS, stepsOf, withCount, type Counter } from "./steps.ts";
import { MOST_TIMES, NUMBER_NAMES, NUMBERS, type NumberName, type Numbers } from "./tables.ts";

// How the GM's edits change a tunnel's numbers. Each gives back only what it changes.

export const STANDARD: Numbers = {
  ...recordOf(NUMBER_NAMES, (name) => NUMBERS[name][0]),
  current: [3, 2, 2, 2, 2, 1, 1, 1, 0, -1],
  steps: [...STANDARD_STEPS],
};

const COUNT = { min: 0, max: 20 };
const MULTIPLIER = { min: -MOST_TIMES, max: MOST_TIMES };
const MOST_STEPS = 99;

const rangeOf = (name: NumberName) => ({ min: NUMBERS[name][1], max: NUMBERS[name][2] });

/** The last three are not stored, but read from the two tables. */
export type Setting = NumberName | "secondDie" | "trapCount" | "floodCount";

export const TOPICS = {
  breath: ["hp", "breathDie", "drowning"],
  swimming: ["exitPerDiver", "exit", "weight", "towing", "burstFaces", "burst", "moveDie", "secondDie"],
  chamber: ["search", "collect", "checkDie", "collectDie", "perPoint", "firstFinds", "extraFind"],
  approach: ["trapCount", "trap", "surge", "floodCount"],
} satisfies Record<string, Setting[]>;

export const SETTINGS: readonly Setting[] = Object.values(TOPICS).flat();
const isStored = (setting: Setting): setting is NumberName => Object.hasOwn(NUMBERS, setting);
const counterOf = (setting: Setting): Counter => (setting === "trapCount" ? "trap" : "flood");

/** A table that is stored empty is the standard one. */
export const inForce = (stored: Numbers): Numbers => ({
  ...stored,
  current: stored.current.length > 0 ? stored.current : STANDARD.current,
  steps: stored.steps.length > 0 ? stored.steps : STANDARD.steps,
});

export function settingOf(numbers: Numbers, setting: Setting): number {
  if (isStored(setting)) return numbers[setting];
  return setting === "secondDie" ? numbers.current.length : countIn(numbers.steps, counterOf(setting));
}

/** Steps that have been played must stay as they were, or a trap could spring twice, or never. */
function withSteps({ dive, numbers }: Position, steps: string[]): Partial<Numbers> {
  if (steps.length > MOST_STEPS) throw new Illegal("tooManySteps", { limit: MOST_STEPS });
  const played = dive.phase === "approach" ? Math.min(dive.round, numbers.steps.length - 1) : 0;
  const past = (events: string[]) =>
    String(stepsOf(events).flatMap((step, index) => (index < played ? [events[index], springs(step)] : [])));
  if (steps.length <= played || past(steps) !== past(numbers.steps)) throw new Illegal("stepPlayed");
  return { steps };
}

/** Null is the standard value. */
export function withSetting(position: Position, setting: Setting, typed: number | null): Partial<Numbers> {
  const { current, steps } = position.numbers;
  const value = typed ?? settingOf(STANDARD, setting);
  if (isStored(setting)) return { [setting]: mustBeWithin(value, rangeOf(setting)) };
  if (setting !== "secondDie")
    return withSteps(position, withCount(steps, counterOf(setting), mustBeWithin(value, COUNT)));
  const length = mustBeWithin(value, rangeOf("moveDie"));
  return { current: Array.from({ length }, (_, index) => current[index] ?? standardMultiplier(index + 1)) };
}

/** A face past the standard die's last keeps the first die as it is. */
export const standardMultiplier = (face: number): number => STANDARD.current[face - 1] ?? 1;

export function withMultiplier({ numbers }: Position, face: number, typed: number | null): Partial<Numbers> {
  if (numbers.current[face - 1] === undefined) throw new Illegal("noSuchFace");
  return { current: numbers.current.with(face - 1, mustBeWithin(typed ?? standardMultiplier(face), MULTIPLIER)) };
}

/** Null removes the step. The last is always the one at which the tunnel fills. */
export function withEvent(position: Position, step: number, event: string | null): Partial<Numbers> {
  const { steps } = position.numbers;
  if (!(step >= 1 && step < steps.length) || (event !== null && !EVENTS.includes(event)))
    throw new Illegal("noSuchStep");
  return withSteps(position, event === null ? steps.toSpliced(step - 1, 1) : steps.with(step - 1, event));
}

export const withAnotherStep = (position: Position): Partial<Numbers> =>
  withSteps(position, position.numbers.steps.toSpliced(-1, 0, "quiet"));

/** The standard value of everything under a topic. */
export function standardOf(topic: string): Partial<Numbers> {
  const settings: Setting[] = Object.entries(TOPICS).find(([name]) => name === topic)?.[1] ?? [];
  return {
    ...Object.fromEntries(settings.filter(isStored).map((name) => [name, STANDARD[name]])),
    ...(topic === "swimming" && { current: STANDARD.current }),
    ...(topic === "approach" && { steps: STANDARD.steps }),
  };
}

export function withStandard(position: Position, topic: string): Partial<Numbers> {
  const standard = standardOf(topic);
  return { ...standard, ...(standard.steps && withSteps(position, standard.steps)) };
}
