const SENSES = ["sight", "hearing", "voice", "touch", "smell"] as const;
export type Sense = (typeof SENSES)[number];

/** Side 1 is the first diver, the third and so on; side 2 is the second, the fourth and so on. */
const SIDES = [1, 2] as const;

/** What is counted, from 0, over the steps that name it. */
export type Counter = "trap" | "flood";

export type Step =
  | { kind: "lose"; side: number; sense: Sense }
  | { kind: Counter; count: number; of: number }
  | { kind: "regain" | "quiet" };

const LOSSES = new Map<string, Step>(
  SIDES.flatMap((side) => SENSES.map((sense) => [`${sense}${side}`, { kind: "lose", side, sense }])),
);

/** All that can happen at a step. */
export const EVENTS = [...LOSSES.keys(), "regain", "trap", "flood", "quiet"];

export const STANDARD_STEPS: readonly string[] = [
  "sight1",
  "touch2",
  "trap",
  "hearing1",
  "trap",
  "sight2",
  "trap",
  "flood",
  "voice1",
  "flood",
  "smell2",
  "flood",
  "regain",
  "flood",
  "flood",
];

/** The number that a counter reaches over these steps, or -1 if it never starts. */
export const countIn = (events: readonly string[], counter: Counter): number =>
  events.filter((event) => event === counter).length - 1;

export const stepsOf = (events: readonly string[]): Step[] =>
  events.map((event, index) =>
    event === "trap" || event === "flood"
      ? { kind: event, count: countIn(events.slice(0, index + 1), event), of: countIn(events, event) }
      : (LOSSES.get(event) ?? { kind: event === "regain" ? event : "quiet" }),
  );

export const springs = (step: Step): boolean => step.kind === "trap" && step.count === step.of;

/** Adds or removes steps just before the counter's last, so that the other events keep their order. */
export function withCount(events: readonly string[], counter: Counter, count: number): string[] {
  const steps = [...events];
  while (countIn(steps, counter) < count) steps.splice(steps.lastIndexOf(counter), 0, counter);
  while (countIn(steps, counter) > count) steps.splice(steps.lastIndexOf(counter, steps.lastIndexOf(counter) - 1), 1);
  return steps;
}
